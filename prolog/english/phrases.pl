:- module(cluegrid_english_phrases,
          [ target//1,
            item_or_place//1,
            filler//2,
            closing//2,
            qualifiers//1,
            nouns//1,
            optional//1,
            one_of//1,
            ahead//1,
            relation//2,
            margin//2,
            gap//2
          ]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(idioms, [takes_particle/2]).
:- use_module(neighbors, [literally//1]).
:- use_module(quantities, [amount//1, cardinal//1, ordinal//1, starts_quantity/1, unit/3]).
:- use_module(senses, [comparative/3, degree/3, grows_with/2, is_counter/1, opposite/2, superlative/2]).
:- use_module(words, [word//1]).

/** <module> The phrases of a clue that hold no noun phrase: items, places, comparisons, and the words around them

Those words are only gathered here. evidence.pl decides whether they are harmless.
*/

%!  optional(+Word)// is det.
optional(Word) -->
    ( word(Word) -> [] ; [] ).

%!  one_of(+Words)// is semidet.
one_of(Words) -->
    [t(Word, _, _)],
    { memberchk(Word, Words) }.

%!  ahead(?Token)// is semidet.
ahead(Token, Tokens, Tokens) :-
    Tokens = [Token|_].

%!  target(-Item)// is nondet.
target(Item, [t(_, _, Mentions)|Tokens], Rest) :-
    Mentions \== none,
    arg(1, Mentions, Length),
    arg(2, Mentions, Items),
    skip(Length, Tokens, Rest),
    member(Item, Items).

%!  item_or_place(-Target)// is nondet.
%   Target is an item, or place(Place, Words).
item_or_place(Target) -->
    ahead(t(_, Class, Mentions)),
    (   { Class == grammar -> true ; Class == number -> true ; Class == pronoun }
    ->  ( target(Target) ; place(Place, Words), { Target = place(Place, Words) } )
    ;   { Mentions \== none }, target(Target)
    ).

skip(Length, Tokens, Rest) :-
    (   Length =:= 1
    ->  Rest = Tokens
    ;   Tokens = [_|Later], Shorter is Length - 1, skip(Shorter, Later, Rest)
    ).

%!  filler(+Before, -Token)// is semidet.
%   A word that may stand unread after those Before it, which are in reverse order.
filler(Before, Token) -->
    [Token],
    { Token = t(Word, Class, Mentions), Mentions \= firm(_, _), may_follow(Class, Word, Before) }.

may_follow(open(_, _, _), _, _).
may_follow(det, _, _).
may_follow(prep, Word, Before) :-
    \+ ( Word == as, ( Before = [t(_, be, _)|_] ; Before = [t(_, open(_, _, _), _), t(as, _, _)|_] ) ).
may_follow(title, _, _).
may_follow(adverb, _, [_|_]).
may_follow(rel, _, [_|_]).
may_follow(pronoun, _, [t(_, Class, _)|Before]) :-
    ( Class == det -> true ; Class = open(_, _, _), last([none|Before], t(_, det, _)) ).
may_follow(mark, '\'s', [_|_]).
may_follow(particle, _, [t(_, open(_, _, _), _)|_]).
may_follow(be, Word, Before) :-
    ( Word == being, Before = [t(_, open(_, _, _), _)|_] -> true ; takes_auxiliary(Before) ).
may_follow(have, _, Before) :- takes_auxiliary(Before).
may_follow(do, _, Before) :- takes_auxiliary(Before).
may_follow(modal, _, Before) :- takes_auxiliary(Before).

takes_auxiliary(Before) :-
    (   Before = [t(to, _, _)|_]
    ;   memberchk(t(_, rel, _), Before)
    ;   memberchk(t('\'s', _, _), Before)
    ;   append(_, [t(_, open(_, _, base), _), t(_, open(_, _, base), _), t(the, _, _)],
               Before)     % the farm Joe will dust
    ),
    !.

open_word(Token) -->
    [Token],
    { Token = t(_, open(_, _, _), Mentions), Mentions \= firm(_, _) }.

%!  nouns(-Tokens)// is det.
%   As many open words as there are.
nouns(Tokens) -->
    ( open_word(Token) -> { Tokens = [Token|More] }, nouns(More) ; { Tokens = [] } ).

%!  qualifiers(-Tokens)// is det.
%   As many open words, determiners and prepositions as there are.
qualifiers(Tokens) -->
    (   [Token], { Token = t(_, Class, Mentions), Mentions \= firm(_, _),
                   ( Class = open(_, _, _) ; Class == det ; Class == prep ) }
    ->  { Tokens = [Token|More] },
        qualifiers(More)
    ;   { Tokens = [] }
    ).

%!  closing(+Opening, -Tokens)// is multi.
%   What follows an item in its phrase, as in "the cat [owner]" or "the house where the cat [is kept]".
closing(_, []) -->
    [].
closing(Opening, [Token|Tokens]) -->
    [Token],
    { Token = t(Word, Class, Mentions), Mentions \= firm(_, _) },
    (   { Class = open(Verb, _, _) }
    ->  ( [t(Next, particle, _)], { takes_particle(Verb, Next) ; Class = open(_, [], past) } -> [] ; [] ),
        ( { memberchk(t(_, rel, _), Opening) }, [t(_, det, none)], ahead(t(_, open(_, _, _), none)) ; [] ),
        closing(Opening, Tokens),
        { \+ ( memberchk(t(_, pronoun, _), Tokens), Class = open(_, Kinds, Form), Form \== base, \+ unit(Word, _, _),
               Kinds \== [thing], \+ makes_compound(Word) ) }
    ;   { Word == '\'s' }
    ->  closing(Opening, Tokens)
    ;   { Class == pronoun }
    ->  { Tokens = [] }
    ;   { Class == prep }
    ->  (   ( [t(_, det, Weak)], { Weak \= firm(_, _) } -> [] ; [] ), open_word(Noun)
        ->  { Tokens = [Noun|More] }, closing(Opening, More)
        ;   { Opening = [_, _|_], Tokens = [] }, \+ target(_), \+ [t(_, det, _)]
        )
    ;   { memberchk(Class, [be, have, modal]), member(t(Relative, rel, _), Opening),
          memberchk(Relative, [where, which]) }
    ->  open_word(Verb), { Verb = t(_, open(_, _, Form), _), Form \== s, Tokens = [Verb] }
    ).
closing([t(the, _, _), _|Opening], [t(Word, open(Verb, Kinds, past), none)]) -->       % "the sign Ann is making"
    [t(_, Auxiliary, none)],
    { memberchk(Auxiliary, [be, have, modal]) },
    (   { Auxiliary == modal }, word(be)
    ->  { Form = ing }
    ;   { memberchk(Auxiliary-Form, [be-ing, have-past, modal-base]) }
    ),
    [t(Word, open(Verb, Kinds, Form), none)],
    { \+ ( member(t(_, Class, _), Opening), atom(Class), Class \== title ) },
    ( [t(Particle, particle, _)], { takes_particle(Verb, Particle) } -> [] ; [] ),
    ( [] ; one_of([on, in, at, with, for, about, to, from]) ),
    \+ target(_).

%   As in "the fig-scented one", where "the baker finished one lap ahead" has a verb.
makes_compound(Word) :-
    memberchk(Word, [scented, flavored, colored, shaped, themed, sized, patterned, powered, haired, eyed]).

%   Place is `ends`, `end`, `middle`, parity(Remainder), ordinal(N), numbered(N), or nth(N, Sense), counted from the
%   end that has most of Sense.
place(Place, Words) -->
    ahead(t(Word, Class, Mentions)),
    { \+ ( Class == grammar, Mentions = firm(_, _) ) },             % the name "Back Bay"
    (   { Class == number }
    ->  (   ordinal(Number)
        ->  (   nouns(Before), ( one_of([to, from]) -> optional(the) ; [] ), extreme(Sense, After),
                { Place = nth(Number, Sense), append(Before, After, Words) }
            ;   { Mentions == none, Place = ordinal(Number), Words = [] }
            )
        ;   { Mentions == none }, cardinal(Number), { Place = numbered(Number), Words = [] }
        )
    ;   end_or_middle(Place)
    ->  { Words = [] }
    ;   { Word == one }
    ->  [_], { Mentions == none, Place = numbered(1), Words = [] }
    ;   \+ one_of([left, right]), extreme(Sense, Words), { Place = nth(1, Sense) }
    ;   [_], word(end), { memberchk(Word, [left, right]), Place = nth(1, Word), Words = [] }
    ).

end_or_middle(ends) -->
    ( word(one), word(of), word(the) -> optional(two) ; one_of([one, either]) ),
    optional(far),
    one_of([end, ends]).
end_or_middle(end) -->
    word(end).
end_or_middle(middle) -->
    one_of([middle, center, central]).
end_or_middle(parity(Remainder)) -->
    word(Word),
    { memberchk(Word-Remainder, [odd-1, even-0]) }.

extreme(Sense, Words) -->
    word(Word),
    (   { memberchk(Word, [far, extreme, farthest]) }, ( one_of([to, on]) -> word(the) ; [] ), word(Sense),
        { memberchk(Sense, [left, right]) }
    ->  optional(end), { Words = [] }
    ;   { memberchk(Word-Much, [most-more, least-less, fewest-less]) }
    ->  ( word(Adjective), { degree(Much, Adjective, Sense) } -> { Words = [] } ; nouns(Words), { Sense = Much } )
    ;   { superlative(Word, Sense), Words = [] }
    ).

%!  relation(+Lead, -Relation)// is nondet.
%   All of a comparison but the thing compared with. Relation is relation(Sense, Gap, Counted, Words). Counted are the
%   nouns that say what is counted, and Words any others. Gap is as gap//2 has it, or `unsaid`.
relation(Lead, Relation) -->
    ahead(t(Word, Class, _)),
    second_word(Next),
    { may_start_relation(Class, Word, Next) },
    \+ \+ comparing_word,
    ( word(either) -> { Either = true } ; { Either = false } ),
    one_way(Lead, First, Joined),
    (   word(or), ( one_of([to, on]) -> word(the) ; [] ), one_way([], Second, true)
    ->  { either_way(First, Second, Relation) }
    ;   { Joined == true, Either == false, Relation = First }
    ).

%   No relation is without one.
comparing_word -->
    [t(Word, _, _)],
    ( { comparative(Word, _, _) ; Word == from } -> [] ; comparing_word ).

may_start_relation(grammar, _, _).
may_start_relation(number, _, _).
may_start_relation(pronoun, _, _).
may_start_relation(adverb, _, _).
may_start_relation(det, Word, Next) :-
    ( Word == the -> once(unit(Next, _, _)) ; true ).
may_start_relation(prep, at, _).

either_way(relation(Sense, Gap, Counted, Words), relation(Other, Again, _, _),
           relation(either(Sense), Gap, Counted, Words)) :-
    ( opposite(Sense, Other) ; opposite(Other, Sense) ),
    memberchk(Again, [Gap, unsaid]),
    Gap \== unsaid,
    !.

one_way(Lead, relation(Sense, Gap, Counted, Words), Joined) -->
    (   second_word(Noun),
        gap(Gap, Before),
        {   Gap = amount(_, _, Article)
        ->  \+ is_rough(Lead),
            ( Article == a, \+ memberchk(Noun, [half, quarter, dozen]) -> is_amount(Noun, Lead) ; true )
        ;   true
        },
        \+ ( { Gap = amount(_, _, a) }, describes_object(Noun, Lead) ),
        (   { Gap = amount(_, _, _) }, ( word(away) -> { Sense = apart } ; { Sense = from } ), word(from)
        ->  { Counted = Before, Words = [], Joined = true }
        ;   qualifiers(Between),
            compared(Sense, After, Later, Joined),
            { append(Before, After, Counted), append(Between, Later, Words) }
        )
    ;   ( { ends_in_amount(Lead) } -> { Lead = [t(Noun, _, _), _|Earlier] }, describes_object(Noun, Earlier) ; [] ),
        \+ ( { Lead = [t(_, open(_, _, base), _), t(a, _, _)|_] }, one_of([more, less]), word(than) ),  % "a buck more"
        compared(Sense, Counted, Words, Joined),
        { Gap = unsaid }
    ).

%   "Came in a minute behind" has an amount, and "lives on a floor above" and "has a birthday after" have none.
is_amount(Noun, Before) :-
    (   Before = [t(Preposition, prep, _)|Earlier], Preposition \== for
    ->  (   Earlier = [t(_, open(Verb, _, _), _)|_], Preposition == in,
          memberchk(Verb, [come, clock, check, weigh, get, turn])
        ->  true
        ;   unit(Noun, _, _), \+ memberchk(Noun, [day, night, week, month, year, decade, century])
        )
    ;   ( unit(Noun, _, _) ; is_counter(Noun) )
    ->  true
    ;   Before = [t(_, Class, _)|_],
        Class \== have,
        \+ ( Class = open(Verb, _, _),
             memberchk(Verb, [get, receive, earn, give, own, buy, pay, post, record, spell, offer, charge, carry])
           )
    ).

%   "Caught a fish heavier than" has none.
describes_object(Noun, [t(_, open(_, _, _), _)|_]) -->
    ahead(t(Word, _, _)),
    { \+ unit(Noun, _, _), \+ is_counter(Noun), \+ memberchk(Noun, [half, quarter, dozen, size, shade, length, head]),
      comparative(Word, Sense, than), ( grows_with(Sense, _) -> true ; memberchk(Sense, [higher, lower]) )
    }.

second_word(Word, Tokens, Tokens) :-
    Tokens = [_, t(Word, _, _)|_].

is_rough([t(about, _, _)|_]).
is_rough([t(to, _, _), t(up, _, _)|_]).

ends_in_amount([t(Word, open(_, _, _), _), t(Article, det, _)|Before]) :-
    (   memberchk(Article, [a, an])
    ->  is_amount(Word, Before)
    ;   Article == the, unit(Word, Family, _), memberchk(Family, [time, months])
    ).

compared(Sense, Counted, Words, Joined) -->
    word(Word),
    (   { memberchk(Word-Much, [more-more, less-less]) }, word(Adjective), { degree(Much, Adjective, Plain) }
    ->  { Joiner = than }
    ;   { memberchk(Word-Way, [higher-up, lower-down, farther-up, farther-down]) }, word(Way)
    ->  { Plain = Way, Joiner = than }
    ;   { comparative(Word, Plain, Joiner) }
    ),
    (   { Joiner == than }
    ->  ( { memberchk(Plain, [more, less]) } -> nouns(Counted) ; { Counted = [] } ),
        qualifiers(Before),
        (   one_of([between, across, around, through, along]), qualifiers(After), ahead(t(than, _, _))
        ->  { append(Before, After, Words) }
        ;   { Words = Before }
        )
    ;   { Counted = [], contest_words(Joiner, Plain, Word, Words) }
    ),
    (   { Joiner == verb }
    ->  ( word(by) -> { opposite(Plain, Sense) -> true ; opposite(Sense, Plain) } ; { Sense = Plain } ),
        { Joined = true }
    ;   { Sense = Plain },
        ( joiner(Joiner, Sense) -> { Joined = true } ; { Joined = false } )
    ).

%   To beat is to be ahead by winning.
contest_words(Joiner, Sense, Word, Words) :-
    (   Joiner-Sense == verb-ahead
    ->  ( memberchk(Word, [outscored, outscores]) -> Verb = score ; Verb = win ),
        Words = [t(Word, open(Verb, [verb], past), none)]
    ;   Words = []
    ).

joiner(none, _) --> [].
joiner(Joiner, _) --> word(Joiner).
joiner(of, Sense) --> word(from), { memberchk(Sense, [upstream, downstream]) }.

%!  gap(-Gap, -Counted)// is nondet.
%   Gap is `vague`, `direct`, or amount(Comparison, Quantity, Article), where Article is `a`, `the` or `none`.
gap(Gap, Counted) -->
    ahead(t(Word, _, _)),
    (   { vague(Word, Rest) }, [_], literally(Rest)
    ->  ( { Rest == [] } -> { Counted = [] } ; nouns(Counted) ), { Gap = vague }
    ;   { memberchk(Word, [directly, immediately, exactly, just, right]) }, [_], { Gap = direct, Counted = [] }
    ;   { Word == farther }
    ->  [_], \+ \+ ( qualifiers(_), one_of([left, right, north, south, east, west, ahead, behind]) ),
        { Gap = vague, Counted = [] }
    ;   { Word == the }
    ->  [_], word(Period), { unit(Period, Family, Size), memberchk(Family, [time, months]) },
        { Gap = amount(=:=, measure(Family, Size, Size), the), Counted = [] }
    ;   bound(Comparison),
        ahead(t(First, _, _)), { starts_quantity(First) },
        (   amount(Quantity), { memberchk(Word, [a, an]) -> Article = a ; Article = none }, nouns(Counted)
        ;   one_of([a, an]), word(dozen), nouns(Counted), { Quantity = number(12), Article = a }
        ;   ( word(half) -> { Quantity = number(1r2), Article = none } ; { Quantity = number(1), Article = a } ),
            one_of([a, an]), open_word(Noun),
            { Noun = t(Counter, open(_, _, base), _), \+ unit(Counter, _, _), Counted = [Noun] }
        ),
        { Gap = amount(Comparison, Quantity, Article) }
    ).

vague(somewhere, []).
vague(somewhat, []).
vague(sometime, []).
vague(some, [time]).
vague(some, [amount]).
vague(some, [distance]).
vague(some, [length]).
vague(a, [certain, number, of]).
vague(any, [number, of]).
vague(some, [number, of]).
vague(an, [unknown, number, of]).
vague(an, [unknown, amount]).
vague(one, [or, more]).
vague(at, [some, point]).

bound(Comparison) -->
    (   word(at)
    ->  word(Word), { memberchk(Word-Comparison, [least-(>=), most-(=<)]) }
    ;   word(Word), { memberchk(Word-Comparison, [more-(>), less-(<), fewer-(<)]) }
    ->  word(than)
    ;   ( one_of([exactly, precisely, just]) -> [] ; [] ), { Comparison = (=:=) }
    ).

%!  margin(+Relation0, -Relation)// is multi.
%   An amount that comes last, as in "beat Ann [by two points]".
margin(Relation, Relation) -->
    [].
margin(relation(Sense, unsaid, Before, Words), relation(Sense, Gap, Counted, Words)) -->
    word(by),
    gap(Gap, After),
    { Gap = amount(_, _, _), append(Before, After, Counted) }.
