:- module(cluegrid_english_passages,
          [ passages/2,
            at_colon/3
          ]).
:- use_module(library(apply), [include/3, maplist/2]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(lexicon, [closed/2]).

/** <module> Cutting a text into sentences and lists, however it is wrapped
*/

%!  passages(+Tokens, -Passages) is det.
%   Each is passage(Marker, Start, Tokens), or lines(Heading, Items) for a list with an item on each line. Marker is
%   `none`, `bullet` or number(N). Start says whether it opens a `paragraph`, a `line` or only a `sentence`.
passages(Tokens, Passages) :-
    without_emphasis(Tokens, Plain),
    passages(paragraph, Passages, Plain, _).

without_emphasis(Tokens, Plain) :-
    (   memberchk(mark(*, _, _, joins), Tokens),
        append(Before, [mark(*, _, End, _), mark(*, End, _, _)|After], Tokens)
    ->  append(Before, Rest, Plain),
        without_emphasis(After, Rest)
    ;   Plain = Tokens
    ).

passages(Start, Passages) -->
    (   [break(Newlines, _, _, _)]
    ->  { ( Newlines > 1 ; Start == paragraph ) -> Next = paragraph ; Next = line },
        passages(Next, Passages)
    ;   \+ [_]
    ->  { Passages = [] }
    ;   ornament
    ->  passages(Start, Passages)
    ;   { Start \== sentence }, list_of_lines(Start, List)
    ->  { Passages = [List|More] },
        passages(sentence, More)
    ;   marker(Marker),
        ( [break(1, _, _, _)] -> [] ; [] ),
        opening_kind(Marker, Kind),
        body(Kind, none, Tokens),
        { Tokens == [] -> Passages = More ; Passages = [passage(Marker, Start, Tokens)|More] },
        passages(sentence, More)
    ).

%   Markdown's headings, quotations and rules.
ornament -->
    [mark(Mark, _, _, Touch)],
    (   { Mark == # }
    ->  \+ ( { Touch == opens }, [word(_, _, _, _)] )
    ;   { Mark == (>) }
    ->  []
    ;   { memberchk(Mark, [-, =, '_', '`']) },
        ( { Touch == closes } -> [] ; \+ \+ [mark(Mark, _, _, _)] )
    ).

marker(Marker) -->
    (   bullet
    ->  ( clue_number(Number) -> { Marker = number(Number) } ; { Marker = bullet } )
    ;   clue_number(Number)
    ->  { Marker = number(Number) }
    ;   { Marker = none }
    ).

bullet -->
    [mark(Mark, _, _, Touch)],
    { memberchk(Mark, [-, *, +, '\u2014']) },
    ( { Touch == apart } -> [] ; { Touch == opens }, \+ \+ ( [word(Word, _, _, _)], { atom(Word) } ) ).
bullet -->
    ( [mark('(', _, _, _)] -> [] ; [] ),
    [word(Letter, _, _, _), mark(')', _, _, closes)],
    { atom(Letter), atom_length(Letter, 1) }.

clue_number(Number) -->
    (   [word(Name, _, _, _)], { memberchk(Name, [clue, hint, rule]) }
    ->  ( [mark(#, _, _, _)] -> [] ; [] ),
        ( [break(1, _, _, _)] -> [] ; [] ),
        [word(Number, _, _, _), mark(Mark, _, _, _)],
        { memberchk(Mark, [:, '.', ')', -]) }
    ;   ( [mark(Opening, _, _, opens)], { memberchk(Opening, ['(', '[', #]) } -> [] ; [] ),
        [word(Number, _, _, _), mark(Mark, _, _, Touch)],
        { memberchk(Mark, ['.', ')', ']']) -> true ; memberchk(Mark-Touch, [(:)-closes, (-)-apart]) }
    ),
    { integer(Number) }.

opening_kind(number(_), clue) --> [].
opening_kind(bullet, marked) --> [].
opening_kind(none, Kind) -->
    (   \+ \+ ( [word(First, _, _, _)], { memberchk(First, [each, every, everyone, everybody, people, they]) } )
    ->  { Kind = description }
    ;   { Kind = prose }
    ).

body(Kind, Previous, Tokens, Text, Rest) :-
    (   Kind \== list, Text = [Token|After], Token = word(_, _, _, _)
    ->  Tokens = [Token|More], body(Kind, Token, More, After, Rest)
    ;   Text = [Token|After]
    ->  step(Token, Kind, Previous, After, Step),
        (   Step == stop
        ->  Tokens = [], Rest = Text
        ;   Step == last
        ->  Tokens = [Token|Closers], closers(Closers, After, Rest)
        ;   Token = break(_, _, _, _)
        ->  Tokens = [Token|More], body(Step, Previous, More, After, Rest)
        ;   Tokens = [Token|More], body(Step, Token, More, After, Rest)
        )
    ;   Tokens = [], Rest = []
    ).

closers([Mark|Marks]) -->
    [Mark],
    { Mark = mark(Character, _, _, Touch), memberchk(Touch, [closes, joins]), sub_atom('.!?)\'"', _, 1, _, Character) },
    !,
    closers(Marks).
closers([]) -->
    [].

%   Step is `stop` before this token, `last` to end with it, or the kind of passage that goes on.
step(word(Word, _, _, _), Kind, Previous, After, Step) :-
    (   (   Word == clues, After = [mark(:, _, _, _)|_]
        ;   Word == 1, Previous = quoted(_, _, _, _), After = [mark('.', _, _, closes)|_]
        )
    ->  Step = stop
    ;   Step = Kind
    ).
step(quoted(_, _, _, Inner), Kind, _, After, Step) :-
    (   Kind \== list, last(Inner, mark(Mark, _, _, _)), memberchk(Mark, ['.', ?]), starts_anew(After)
    ->  Step = last
    ;   Step = Kind
    ).
step(mark(Mark, _, _, Touch), Kind, Previous, After, Step) :-
    (   memberchk(Mark, ['.', ?, !])
    ->  (   ends_sentence(Mark, Touch, Previous, After), \+ ( Kind == list, list_goes_on(After) )
        ->  Step = last
        ;   Step = Kind
        )
    ;   Mark == (:), Touch \== joins, Kind \== clue
    ->  ( marker_ahead(After, _) -> Step = last ; Step = list )
    ;   Kind == list, Previous \== none, Touch \== closes, Touch \== joins,
        (   Mark == #, After \= [word(_, _, _, lower)|_]
        ;   memberchk(Mark, [-, *]), \+ ( Touch == opens, After = [word(Figure, _, _, _)|_], \+ atom(Figure) ),
            heading_ahead(After, wrapped)
        )
    ->  Step = stop
    ;   Step = Kind
    ).
step(break(Newlines, _, _, Percent), Kind, Previous, After, Step) :-
    ( Newlines == 1, is_wrapped(Kind, Previous, Percent, After) -> Step = Kind ; Step = stop ).

%   As after the first dot of "Mk. I, Mk. II".
list_goes_on([word(Word, _, _, _)|Tokens]) :-
    \+ memberchk(Word, [clues, each]),
    (   Tokens = [Next|_], ( Next = break(_, _, _, _) ; Next = mark(',', _, _, _) )
    ;   atom(Word), Tokens = [mark('.', _, _, _)|_]
    ),
    !.

marker_ahead -->
    ( [break(_, _, _, _)] -> [] ; [] ),
    marker(Marker),
    { Marker \== none }.

ends_sentence(Mark, Touch, Previous, After) :-
    \+ After = [mark(',', _, _, _)|_],
    \+ ( Previous = word(no, _, _, upper), After = [word(Number, _, _, _)|_], integer(Number) ),
    (   Mark == '.', Previous = word(Word, _, _, Case), atom(Word), abbreviation(Word, Case, Kind)
    ->  (   Kind == before_name
        ->  marker_ahead(After, _)
        ;   Kind == initial
        ->  After \= [word(_, _, _, _)|_], starts_anew(After)
        ;   Touch == closes, starts_anew(After)
        )
    ;   ( Touch \== joins ; After \= [word(_, _, _, lower)|_] )
    ),
    !.

abbreviation(Word, Case, Kind) :-
    (   ( closed(Word, title) ; memberchk(Word, [st, mt, ft, mk]) ), Case == upper
    ->  Kind = before_name
    ;   memberchk(Word-Case, [v-lower, vs-_])
    ->  Kind = before_name
    ;   atom_length(Word, 1)
    ->  ( Case == upper -> Kind = initial ; Kind = other )
    ;   memberchk(Word, [ ft, in, yd, yds, mi, cm, mm, km, kg, lb, lbs, oz, sq, min, mins, sec, hr, hrs, yr, yrs, no,
                          vol, gal, cu, pt, pts, qt, ct, mo, wk, jr, sr, inc, co, ltd, ave, rd, blvd, jan, feb, mar,
                          apr, jun, jul, aug, sep, sept, oct, nov, dec
                        ]),
        Kind = other
    ).

starts_anew([]).
starts_anew([word(_, _, _, upper)|_]).
starts_anew([break(Newlines, _, _, _)|After]) :-
    ( Newlines > 1 ; starts_anew(After) ; heading_ahead(After, one_line) ),
    !.
starts_anew(After) :-
    marked_line(After).

%   A number at the start of a line may be the end of a wrapped sentence.
marked_line(Tokens) :-
    marker(Marker, Tokens, Rest),
    (   Marker == bullet
    ->  true
    ;   Marker = number(_),
        ( Tokens = [word(clue, _, _, _)|_] -> true ; Rest = [Next|_], opens_sentence(Next) )
    ).

opens_sentence(word(Word, _, _, _)) :- atom(Word).
opens_sentence(quoted(_, _, _, _)).

%   The line break is only where the page ended.
is_wrapped(Kind, Previous, Percent, After) :-
    After = [Next|_],
    (   Kind == list, ( is_separator(Previous) ; Next = mark(',', _, _, _) )
    ->  \+ bullet(After, _), \+ ( Previous = mark(',', _, _, _), heading_ahead(After, one_line) )
    ;   ( marked_line(After) ; Next = mark(#, _, _, _) )
    ->  fail
    ;   heading_ahead(After, one_line)
    ->  ( Kind == marked ; Kind == description, Percent > 85 )
    ;   ( Kind == clue ; Kind == marked )
    ->  true
    ;   Kind == list
    ->  Percent > 85, \+ sentence_ahead(After)
    ;   Next = word(_, _, _, lower)
    ->  Percent > 50, full_stop_ahead(After)
    ;   Percent > 85, full_stop_ahead(After)
    ),
    !.

is_separator(mark(Mark, _, _, _)) :- memberchk(Mark, [',', :, ;]).
is_separator(word(and, _, _, _)).

heading_ahead(Tokens, Lines) :-
    heading_ahead(Tokens, Lines, 16).

heading_ahead([Token|Tokens], Lines, Most) :-
    (   Token = mark(:, _, _, Touch)
    ->  Touch \== joins
    ;   Most > 0,
        (   Token = mark(Mark, _, _, Touch)
        ->  ( memberchk(Mark, ['\'', '(', ')', /, &]) -> true ; Mark == (-), Touch == joins )
        ;   Token = break(Newlines, _, _, _)
        ->  Lines == wrapped, Newlines == 1
        ;   true
        ),
        Fewer is Most - 1,
        heading_ahead(Tokens, Lines, Fewer)
    ).

sentence_ahead([word(Word, _, _, upper)|Tokens]) :-
    (   memberchk(Word, [clues, hints])
    ->  true
    ;   length(Three, 3), append(Three, _, Tokens),
        \+ ( member(Token, Three), ( Token = break(_, _, _, _) ; Token = mark(',', _, _, _) ) )
    ).

full_stop_ahead([Token|Tokens]) :-
    (   Token = mark(Mark, _, _, _), memberchk(Mark, ['.', ?, !, :])
    ->  true
    ;   \+ ( Token = break(Newlines, _, _, _), Newlines > 1 ),
        full_stop_ahead(Tokens)
    ).

list_of_lines(Start, lines(Heading, Items)) -->
    ( bullet -> [] ; [] ),
    short_line(12, Line),
    [break(_, _, _, _)],
    { append(Heading, [mark(:, _, _, _)], Line) -> Colon = true ; Heading = Line, Colon = false },
    { Heading = [First|_] },
    item_lines(Items),
    { Items = [_, _|_],
      \+ ( First = word(Name, _, _, _), memberchk(Name, [clue, clues, hints, questions, rules]),
           \+ maplist(has_few_words(2), Items)
         )
    },
    (   { Colon == true }
    ->  []
    ;   { Start == paragraph, is_item(Heading), \+ last(Heading, mark(?, _, _, _)),
          maplist(has_few_words(4), [Heading|Items]) },
        \+ \+ ( \+ [_] ; [break(Newlines, _, _, _)], ( { Newlines > 1 } ; \+ [_] ; clue_number(_) ) )
    ).

item_lines([Item|Items]) -->
    \+ clue_number(_),
    ( bullet -> [] ; [] ),
    short_line(16, Item),
    { is_item(Item) },
    ( [break(1, _, _, _)], item_lines(Items) -> [] ; { Items = [] } ).

short_line(Most, Tokens, Text, Rest) :-
    (   Text == []
    ->  Tokens = [], Rest = []
    ;   Text = [Token|After],
        (   Token = break(_, _, _, _)
        ->  Tokens = [], Rest = Text
        ;   Most > 0, Fewer is Most - 1, Tokens = [Token|More], short_line(Fewer, More, After, Rest)
        )
    ).

is_item(Tokens) :-
    has_few_words(7, Tokens),
    \+ ( member(mark(Mark, _, _, Touch), Tokens), memberchk(Mark, [',', :, ;]), Touch \== joins ),
    \+ ( member(word(Word, _, _, lower), Tokens), closed(Word, Class), memberchk(Class, [be, have, do, modal]) ),
    \+ Tokens = [word(clues, _, _, _)],
    (   append(_, [Previous, mark('.', _, _, _)], Tokens)
    ->  Previous = word(Word, _, _, Case), atom(Word), abbreviation(Word, Case, _)
    ;   true
    ).

has_few_words(Most, Tokens) :-
    include(is_word, Tokens, [_|Others]),
    length(Others, Count),
    Count < Most.

is_word(word(_, _, _, _)).
is_word(quoted(_, _, _, _)).

%!  at_colon(+Tokens, -Before, -After) is semidet.
%   At the first that is not part of a time.
at_colon(Tokens, Before, After) :-
    memberchk(mark(:, _, _, _), Tokens),
    append(Before, [mark(:, _, _, Touch)|After], Tokens),
    ( Touch \== joins ; last(Before, word(Word, _, _, _)), atom(Word) ),
    !.
