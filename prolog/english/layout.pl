:- module(cluegrid_english_layout,
          [ text_parts/3,
            joined/2
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, clumped/2, last/2, max_member/2, member/2, same_length/2]).
:- use_module(lexicon, [closed/2]).
:- use_module(passages, [at_colon/3, passages/2]).

/** <module> Telling a text's title, story, lists and clues apart
*/

%!  text_parts(+Tokens, -Parts, -Rows) is det.
%   Parts is parts(Title, Story, Lists, Sentences). Title is its tokens, or `none`. Story has the passages before the
%   first list, and Sentences those after it. A list is list(Heading, Items), with the tokens of each. Rows is the
%   commonest length of a list.
text_parts(Tokens, parts(Title, Story, Lists, Sentences), Rows) :-
    passages(Tokens, Passages),
    (   Passages = [passage(none, _, First)|Rest], is_title(First, Rest)
    ->  Title = First
    ;   Title = none, Rest = Passages
    ),
    sorted(Rest, story, Story, Written, Later),
    with_last_items(Written, Lists, Rows),
    joined(Later, Sentences).

is_title(Tokens, [Next|_]) :-
    Next \= passage(_, sentence, _),
    \+ last(Tokens, mark('.', _, _, _)),
    \+ as_list(passage(none, _, Tokens), _),
    \+ last(Tokens, mark(:, _, _, _)).

%   The stage is `story`, `lists` or `clues`.
sorted([], _, [], [], []).
sorted([Passage|Passages], Stage, Story, Lists, Sentences) :-
    (   section(Passage, Rest)
    ->  ( Stage == story -> Next = story ; Next = clues ),
        append(Rest, Passages, Later),
        sorted(Later, Next, Story, Lists, Sentences)
    ;   ( Stage \== clues ; Passage = lines(_, _) ),
        as_list(Passage, List)
    ->  Lists = [List|More],
        sorted(Passages, lists, Story, More, Sentences)
    ;   Stage == story, Passage \= passage(number(_), _, _)
    ->  Story = [Passage|More],
        sorted(Passages, story, More, Lists, Sentences)
    ;   Sentences = [Passage|More],
        ( Passage = passage(number(_), _, _), Stage == lists -> Next = clues ; Next = Stage ),
        sorted(Passages, Next, Story, Lists, More)
    ).

%   A heading such as "Clues:", and what follows it on its line.
section(passage(Marker, Start, Tokens), Rest) :-
    Marker \= number(_),
    Tokens = [word(_, _, _, _)|_],
    ( at_colon(Tokens, Heading, After) -> true ; Heading = Tokens, After = [] ),
    ( Heading = [word(the, _, _, _)|Named] -> true ; Named = Heading ),
    Named = [word(Name, _, _, _)|Ending],
    memberchk(Name, [clue, clues, hints, rules, constraints, question, questions]),
    ( Ending == [] ; Ending = [mark('(', _, _, _), word(s, _, _, _), mark(')', _, _, _)] ),
    \+ ( split(After, Items), Items = [_, _, _|_], \+ member([_, _, _, _, _|_], Items),
         \+ ( Name == clues, member(word(Word, _, _, _), After), closed(Word, Class),
              memberchk(Class, [be, have, do]) ),
         as_list(passage(Marker, Start, Tokens), _)
       ),
    !,
    trimmed(After, Said),
    ( Said == [] -> Rest = [] ; Rest = [passage(none, Start, Said)] ).

as_list(lines(Heading, Items), list(Heading, Items)).
as_list(passage(Marker, _, Tokens), list(Heading, Items)) :-
    Marker \= number(_),
    at_colon(Tokens, Before, After),
    trimmed(Before, Heading),
    Heading \== [],
    ( append(Listed, [mark('.', _, _, _)], After) -> true ; Listed = After ),
    split(Listed, Pieces),
    (   Pieces = [[word(one, _, _, _), _|_]|_], ones(Pieces, Items), Items = [_, _|_]
    ->  true
    ;   without_conjunction(Pieces, Items),
        ( Items = [Only] -> halves(Only, _, _) ; true ),
        \+ ( member(Item, Items), is_sentence(Item) )
    ).

split(Tokens, Pieces) :-
    piece(Tokens, Written, Rest),
    trimmed(Written, Piece),
    ( Piece == [] -> Pieces = More ; Pieces = [Piece|More] ),
    ( Rest == [] -> More = [] ; split(Rest, More) ).

piece([], [], []).
piece([Token|Tokens], Piece, Rest) :-
    (   Token = mark(Mark, _, _, _), memberchk(Mark, [',', ;, '|'])
    ->  Piece = [], Rest = Tokens
    ;   Token = quoted(_, _, _, _), trimmed(Tokens, [quoted(_, _, _, _)|_])
    ->  Piece = [Token], Rest = Tokens
    ;   Piece = [Token|More], piece(Tokens, More, Rest)
    ).

trimmed(Tokens, Trimmed) :-
    ( Tokens = [break(_, _, _, _)|Rest] -> true ; Rest = Tokens ),
    ( last(Rest, break(_, _, _, _)) -> once(append(Trimmed, [_], Rest)) ; Trimmed = Rest ).

without_conjunction(Pieces, Items) :-
    (   append(Front, [[word(Word, _, _, lower)|Tokens]], Pieces), Front \== [], memberchk(Word, [and, or]),
        trimmed(Tokens, Last), Last \== []
    ->  append(Front, [Last], Items)
    ;   Pieces = [_|_], Items = Pieces
    ).

halves(Tokens, First, Second) :-
    append(Before, [word(and, _, _, lower)|After], Tokens),
    trimmed(Before, First),
    trimmed(After, Second),
    First \== [],
    Second \== [],
    !.

%   As in "one is a baker, one keeps bees and one is a vet".
ones(Pieces, Items) :-
    without_conjunction(Pieces, Parted),
    (   append(Front, [Last], Parted), halves(Last, First, Second), Second = [word(one, _, _, _)|_]
    ->  append(Front, [First, Second], All)
    ;   All = Parted
    ),
    maplist(one, All, Items).

one([word(one, _, _, lower)|Tokens], one(Said)) :-
    exclude(is_break, Tokens, Said),
    Said = [_, _|_].

is_break(break(_, _, _, _)).

is_sentence(Tokens) :-
    member(word(Word, _, _, lower), Tokens),
    closed(Word, Class),
    memberchk(Class, [be, have, do, modal]),
    length(Tokens, Length),
    Length > 3,
    !.

%   "Salt and pepper" at the end of a list is two items if that gives it the length of the others.
with_last_items(Written, Lists, Rows) :-
    maplist(parted, Written, Parted),
    (   Parted \== Written, exclude(could_part, Written, Sure), Sure \== []
    ->  commonest_length(Sure, Length),
        maplist(nearer(Length), Written, Parted, Lists)
    ;   Lists = Parted
    ),
    ( Lists == [] -> Rows = 0 ; commonest_length(Lists, Rows) ).

could_part(List) :-
    parted(List, Parted),
    Parted \== List.

parted(list(Heading, Items), list(Heading, Parted)) :-
    (   last(Items, Last), is_list(Last), halves(Last, First, Second), append(Front, [_], Items)
    ->  append(Front, [First, Second], Parted)
    ;   Parted = Items
    ).

nearer(Length, Written, Parted, List) :-
    Written = list(_, Items),
    length(Whole, Length),
    ( same_length(Items, Whole) -> List = Written ; List = Parted ).

%   Of two that are as common, the longer, since a short list may say who the women are.
commonest_length(Lists, Rows) :-
    findall(Length, ( member(list(_, Items), Lists), length(Items, Length) ), Lengths),
    msort(Lengths, Sorted),
    clumped(Sorted, Counts),
    findall(Count-Length, member(Length-Count, Counts), Ranked),
    max_member(_-Rows, Ranked).

%!  joined(+Passages, -Joined) is det.
%   A sentence that starts with a pronoun or a bracket goes on from the one before it.
joined([], []).
joined([Passage|Passages], Joined) :-
    (   Passage = passage(Marker, Start, First),
        Passages = [passage(none, sentence, Second)|Rest],
        Second = [Opening|_],
        (   Opening = word(Word, At, _, _), memberchk(Word, [he, she, it, his, her, its])
        ;   Opening = mark('(', At, _, _)
        )
    ->  append(First, [mark(;, At, At, apart)|Second], Both),
        joined([passage(Marker, Start, Both)|Rest], Joined)
    ;   Joined = [Passage|More],
        joined(Passages, More)
    ).
