:- module(cluegrid_xor_report,
          [ report_xor_notes/2,
            record_rewrite/2
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2]).
:- autoload(library(listing), [portray_clause/3]).
:- use_module(diagnostics).
:- use_module(host).

/** <module> Telling the user what strict xor did
*/

%!  report_xor_notes(+Item, +Notes) is det.
report_xor_notes(Item, Notes) :-
    forall(( member(Note, Notes),
             note_text(Note, Severity, Culprit, Text)
           ),
           report(Severity, in([Item], Culprit), Text, [])).

note_text(left_alone(cut, Chain), note, Chain,
          "strict xor leaves this ; inclusive, because it contains a cut").
note_text(left_alone(effects, Chain), note, Chain,
          "strict xor leaves this ; inclusive, because it has side effects").
note_text(negated(Chain), warning, Chain,
          "under strict xor this negated ; also holds when several of its branches do; \c
           for \"neither\", negate each branch: \\+ A, \\+ B").
note_text(unbracketed(Goal), warning, Goal,
          "xor binds more tightly than this comparison, so it is not a goal here; \c
           put each of its operands in brackets").

%!  record_rewrite(+Item, @Rewritten) is det.
%   Gives the host the item's text, and that of the term that replaced it.
record_rewrite(Item, Rewritten) :-
    (   Item = item(_, Names, place(File, _, _, Line, Module))
    ->  item_text(Item, Before),
        include(still_unbound, Names, Unbound),
        with_output_to(string(Printed),
                       portray_clause(current_output, Rewritten, [variable_names(Unbound), module(Module)])),
        split_string(Printed, "", "\n", [After]),
        emit_rewrite(File, Line, Before, After)
    ;   true
    ).

still_unbound(_ = Variable) :-
    var(Variable).
