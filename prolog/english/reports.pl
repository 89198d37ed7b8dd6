:- module(cluegrid_english_reports,
          [ clue_text/2,
            both_readings/3,
            note_slips/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../base/diagnostics', [report/4]).
:- use_module(statements, [shortened/3]).

/** <module> What is said of a sentence that was read, in a text or in a facts file
*/

%!  clue_text(+Clue, -Text:string) is det.
clue_text(Clue, Text) :-
    format(string(Text), "~W", [Clue, [quoted(true), spacing(next_argument), priority(999)]]).

%!  both_readings(+Categories, +Readings, -Text:string) is det.
both_readings(Categories, [reading(One, _, Axes), reading(Other, _, OtherAxes)|More], Text) :-
    ( Axes == OtherAxes -> Named = Categories ; Named = [''-[]|Categories] ),      % none is first, so each is named
    shortened(Named, One-Other, First-Second),
    clue_text(First, Left),
    clue_text(Second, Right),
    ( More == [] -> Ending = "" ; Ending = ", among others" ),
    format(string(Text), "this could mean ~w or ~w~w", [Left, Right, Ending]).

%!  note_slips(+Where, +Slips) is det.
note_slips(Where, Slips) :-
    forall(member(Typed-Meant, Slips), report(note, Where, "reading \"~w\" as \"~w\"", [Typed, Meant])).
