:- module(cluegrid_english_grammar,
          [ sentence//2,
            noun_phrase//2,
            predicate//2
          ]).
:- use_module(library(lists), [append/3, last/2, member/2, reverse/2]).
:- use_module(book, [book_groups/2, book_templates/2]).
:- use_module(lexicon, [is_verb/1, other_number/2]).
:- use_module(phrases,
              [ ahead//1, closing//2, filler//2, gap//2, item_or_place//1, margin//2, nouns//1, one_of//1, optional//1,
                qualifiers//1, relation//2, target//1
              ]).
:- use_module(quantities, [cardinal//1, quantity//1, starts_quantity/1]).
:- use_module(senses, [comparative/3]).
:- use_module(words, [word//1]).

/** <module> The shapes of a clue

It finds every way to take a sentence whole. A noun phrase is np(Opening, Target, Closing, Also): the words before and
after an item, a place or a pronoun, and whatever else is said of the same row. A predicate is said(Sign, Lead,
Complement), where Lead has the words before the complement in reverse order, or joins several of those.
*/

%!  sentence(+Book, -Tree)// is nondet.
sentence(Book, Tree) -->
    conditional(Book, First),
    (   { Tree = First }
    ;   word(;), ( one_of([and, but, however]) -> optional(',') ; [] ), sentence(Book, Rest),
        { Tree = and(First, Rest) }
    ;   optional(;), word('('), sentence(Book, Rest), word(')'), { Tree = and(First, Rest) }
    ).

conditional(Book, Tree) -->
    (   word(if)
    ->  clauses(Book, Condition), ( word(',') -> optional(then) ; word(then) ), clauses(Book, Result),
        { Tree = if(Condition, Result) }
    ;   clause(Book, First),
        (   more_clauses(Book, First, Tree)
        ;   optional(','), word(if), clause(Book, Condition), { Tree = if(Condition, First) }
        ;   optional(','), word(or), clause(Book, Second), { Tree = any_clause([First, Second]) }
        ;   { First = says(_, Denial), Denial = said(no, _, _) }, nor_does, noun_phrase(Book, Other),
            { Other = np(_, item(_, _, _), _, []), Tree = and(First, says(Other, Denial)) }
        )
    ).

nor_does -->
    optional(','), optional(and), one_of([neither, nor]),
    [t(_, Class, _)],
    { memberchk(Class, [be, have, do, modal]) }.

clauses(Book, Tree) -->
    clause(Book, First),
    more_clauses(Book, First, Tree).

more_clauses(_, Tree, Tree) -->
    [].
more_clauses(Book, First, and(First, Rest)) -->
    ( word(',') -> ( conjunction -> [] ; [] ) ; conjunction ),
    clauses(Book, Rest).

conjunction -->
    one_of([and, but, while, whereas, although, though, yet]).

clause(Book, Tree) -->
    ahead(t(Word, Class, _)),
    (   opening_word(Word, Book, Tree)
    ;   { memberchk(Class, [prep, grammar, number, pronoun, adverb]) }, unusual_order(Book, Tree)
    ;   optional(both), noun_phrase(Book, Subject), after_subject(Book, Subject, Tree)
    ).

opening_word(neither, Book, neither(Subjects, Predicate)) -->
    [_], series(Book, nor, Subjects), optional(','), predicate(Book, Predicate).
opening_word(none, Book, neither_of(Subjects, Predicate)) -->
    [_], word(of), series(Book, _, Subjects), predicate(Book, Predicate).
opening_word(either, Book, Tree) -->
    [_],
    (   series(Book, or, Subjects), predicate(Book, Predicate), { Tree = either(Subjects, Predicate) }
    ;   clause(Book, First), optional(','), word(or), optional(else), clause(Book, Second),
        { Tree = one_clause([First, Second]) }
    ),
    ( not_both -> [] ; [] ).
opening_word(Word, Book, split(First, Second, One, Other)) -->
    { memberchk(Word, [of, between, out]) },
    [_], optional(of), noun_phrase(Book, First), optional(;), optional(','), word(and), noun_phrase(Book, Second),
    ( one_of([',', :]) -> [] ; [] ),
    word(one), ( word(of) -> word(them) ; [] ), predicate(Book, One),
    ( one_of([',', ;]) -> ( conjunction -> [] ; [] ) ; conjunction ),
    word(the), word(other), optional(one), later_predicate(Book, One, Other).
opening_word(there, Book, Tree) -->
    [_], [t(_, be, _)], rows_between(Book, Tree).
opening_word(the, Book, distinct(Subjects, [])) -->
    [_], cardinal(Count), optional(different), nouns(_), auxiliaries([], Verbs, yes, yes), { is_copula(Verbs) },
    any_order, optional(:),
    series(Book, and, Subjects), { has_length(Subjects, Count) }, any_order.
opening_word(the, Book, located(Head, Where, Predicate)) -->          % "the man next to Ann has the cat"
    [_, Head],
    { Head = t(_, Class, none), ( Class = open(_, _, base) -> true ; Class == pronoun ) },
    (   one_of([who, that, which])
    ->  auxiliaries([], Lead, yes, yes), after_lead(Book, yes, Lead, comparisons, Where)
    ;   ( [Verb], { Verb = t(_, open(_, _, ing), none) } -> { Lead = [Verb] } ; { Lead = [] } ),
        ( [To, The], { To = t(to, _, _), The = t(the, _, _) } -> { Led = [The, To|Lead] } ; { Led = Lead } ),
        comparison(Book, Led, Complement), { Where = said(yes, Led, Complement) }
    ),
    { Where = said(yes, _, compare(_, _)) },
    said(Book, Predicate).

has_length(Subjects, Count) :-
    length(Subjects, Length),
    Length =:= Count.

any_order -->
    (   ( one_of([',', '(']) -> [] ; [] ), word(in_some_order)
    ->  ( one_of([',', ')']) -> [] ; [] )
    ;   []
    ).

not_both -->
    ( one_of([',', '(']) -> [] ; [] ), word(but), word(not), word(both), optional(')').

unusual_order(Book, Tree) -->
    rows_between(Book, Tree).
unusual_order(Book, says(Subject, said(yes, Lead, Complement))) -->
    after_lead(Book, yes, [t(is, be, none)], inverted, said(yes, Lead, Complement)),
    optional(','),
    [t(_, Class, _)],
    { Class == be -> true ; Class = open(Base, _, _), memberchk(Base, [live, sit, stand]) },
    noun_phrase(Book, Subject),
    { \+ lacks_determiner(Subject) }.

rows_between(Book, mutual(First, Second, [], relation(between, Gap, Counted, Words))) -->
    optional(only),
    (   word(no)
    ->  nouns(Counted), { Gap = amount(=:=, number(0), none) }
    ;   gap(Gap, Counted), { Gap = amount(_, number(_), _) }
    ),
    ( [t(_, be, _)] -> [] ; [] ),
    qualifiers(Words), word(between),
    optional(where), noun_phrase(Book, First), word(and), optional(where), noun_phrase(Book, Second).

after_subject(Book, np(Opening, Target, Closing, Also), says(np(Opening, Target, Closing, More), Predicate)) -->
    \+ takes_the_verb(Closing),
    (   { More = Also }, ( { Also \== [] } -> optional(',') ; [] )
    ;   word(','), noun_phrase(Book, Other), word(','), { More = [aside(said(yes, [], is(Other)))|Also] }
    ),
    predicate(Book, Predicate).
after_subject(Book, First, Tree) -->
    rest_of_series(Book, and, Others),
    optional(','),
    together(Book, [First|Others], Tree).

%   In "Ann finished directly after Bo", the verb belongs to the comparison.
takes_the_verb(Closing) -->
    one_of([directly, immediately]),
    { last(Closing, t(_, open(_, Kinds, Form), _)), Form \== base, is_verb(Kinds) },
    \+ ( word(Word), { comparative(Word, _, verb) } ).

series(Book, Conjunction, [First|Others]) -->
    noun_phrase(Book, First),
    rest_of_series(Book, Conjunction, Others).

rest_of_series(Book, Conjunction, [Next|Others]) -->
    (   ( one_of([',', ;]) -> [] ; [] ), word(Conjunction), { memberchk(Conjunction, [and, or, nor]) }
    ->  noun_phrase(Book, Next),
        ( { Others = [] } ; { Conjunction \== and }, rest_of_series(Book, Conjunction, Others) )
    ;   one_of([',', ;]), noun_phrase(Book, Next), rest_of_series(Book, Conjunction, Others)
    ).

together(Book, Subjects, Tree) -->
    optional(all),
    auxiliaries([], Auxiliaries, yes, Sign),
    ( one_of([all, both]) -> [] ; [] ),
    mutually(Book, Subjects, Sign, Auxiliaries, Tree).
together(Book, Subjects, each(Subjects, Predicate)) -->
    ( one_of([all, both]) -> [] ; [] ),
    predicate(Book, Predicate).

mutually(Book, Subjects, Sign, Lead, Tree) -->
    (   { Sign == yes }, ( cardinal(Count) -> { has_length(Subjects, Count) } ; [] ),
        one_of([different, distinct, separate]),
        nouns(Nouns), { Tree = distinct(Subjects, Nouns) }
    ;   { Subjects = [First, Second] }, word(the), word(same), nouns(Nouns),
        { Tree = alike(Sign, First, Second, Nouns) }
    ;   { Subjects = [First, Second] }, reciprocal(Lead, Relation),
        { Both = mutual(First, Second, Lead, Relation), ( Sign == yes -> Tree = Both ; Tree = not(Both) ) }
    ;   { Sign == yes, Subjects = [First, Second], is_copula(Lead) },
        in_some_order(Book, One, Other),
        { Tree = split(First, Second, said(yes, Lead, is(One)), said(yes, Lead, is(Other))) }
    ;   filler(Lead, Token), mutually(Book, Subjects, Sign, [Token|Lead], Tree)
    ).

in_some_order(Book, One, Other, Tokens, Rest) :-
    memberchk(t(in_some_order, _, _), Tokens),
    phrase(( any_order, series(Book, and, [One, Other]), any_order ), Tokens, Rest).

reciprocal(Lead, Relation) -->
    (   relation(Lead, Relation), { Relation = relation(Sense, _, _, _), memberchk(Sense, [next, apart, from]) },
        ( word(each), word(other) ; word(one), word(another) )
    ;   gap(Gap, Counted), { Gap = amount(_, _, _) }, word(apart), { Relation = relation(apart, Gap, Counted, []) }
    ;   ( word(next) -> [] ; [] ),
        ( word(neighbors) ; word(side), word(by), word(side) ; one_of([adjacent, consecutive]) ),
        nouns(Words), { Relation = relation(next, unsaid, [], Words) }
    ).

%!  noun_phrase(+Book, -Phrase)// is nondet.
noun_phrase(Book, np(Opening, Target, Closing, Also)) -->
    ahead(t(Word, Class, Mentions)),
    (   { book_templates(Book, [_|_]) }, template(Book, who, Target), { Opening = [], Closing = [] }
    ;   { Word == the }, [_], word(winner), \+ [t(_, prep, _)], \+ [t(_, rel, _)],
        { Opening = [t(winner, open(win, [verb], base), none)], Target = place(nth(1, first), []), Closing = [] }
    ;   { memberchk(Word, [he, she, it]) }, [_], { Opening = [], Target = pronoun(Word), Closing = [] }
    ;   { memberchk(Word, [his, her, its]) }, [_], { Opening = [], Target = pronoun(Word) }, closing([], Owned),
        { Closing = [t('\'s', mark, none)|Owned] }
    ;   {   Mentions \== none
        ->  true
        ;   Class == det
        ->  memberchk(Word, [the, a, an])
        ;   \+ memberchk(Class, [prep, rel, mark]), Word \== like
        },
        opening([], Opening, Target),
        closing(Opening, Closing)
    ),
    additions(Book, Closing, Also).

%   In "stayed after school for 45 minutes", the school is no row.
lacks_determiner(np([t(_, open(_, _, Form), none)|Opening], _, _, _)) :-
    Form \== s,
    memberchk(t(_, prep, _), Opening).

opening(Before, Opening, Target) -->
    (   item_or_place(Target),
        { reverse(Before, Opening) }
    ;   filler(Before, Token),
        opening([Token|Before], Opening, Target)
    ).

%   An addition is restriction(Predicate), or aside(Predicate) if it is set off by commas or brackets.
additions(_, _, []) -->
    [].
additions(Book, Closing, [Addition|Also]) -->
    ahead(t(Word, Class, Mentions)),
    (   { Word == ',' }
    ->  [_], relative(Book, predicate, Said), ( \+ [_] -> [] ; \+ \+ one_of([',', ;, ')']) ),
        { Addition = aside(Said), Also = [] }
    ;   { Word == '(' }
    ->  [_], bracketed(Book, Said), word(')'), { Addition = aside(Said) }, additions(Book, [], Also)
    ;   { Class == rel }
    ->  relative(Book, simple, Said), { Addition = restriction(Said), Also = [] }
    ;   { Mentions \== none, takes_item(Closing) },
        linked(Book, Complement), { Addition = restriction(said(yes, [], Complement)), Also = [] }
    ;   { Class == prep ; Class = open(_, _, ing) },
        { \+ ( last(Closing, t(_, open(_, Kinds, Form), _)), Form \== base, is_verb(Kinds),
               \+ memberchk(thing, Kinds) ) },
        filler([], First), link(Book, [First], Said), { \+ Said = said(_, _, link(np(_, place(nth(_, _), _), _, _))) },
        { Addition = restriction(Said), Also = [] }
    ).

takes_item(Closing) :-
    ( last(Closing, t(Word, _, _)) -> memberchk(Word, ['\'s', old, tall, long]) ; true ).

link(Book, Lead, Said) -->
    (   linked(Book, Complement), { Said = said(yes, Lead, Complement) }
    ;   filler(Lead, Token), { Token \= t(_, rel, _) }, link(Book, [Token|Lead], Said)
    ).

linked(Book, link(np([], Target, Closing, Also))) -->
    item_or_place(Target),
    closing([], Closing),
    additions(Book, Closing, Also).

relative(Book, Extent, Said) -->
    [Token],
    { Token = t(Word, rel, _) },
    (   { Word == whose }
    ->  link(Book, [Token], Said)
    ;   { memberchk(Word, [who, which, that]) },
        ( { Extent == simple } -> said(Book, Said) ; predicate(Book, Said) )
    ).

bracketed(Book, Said) -->
    (   relative(Book, predicate, Said)
    ;   ( word(not) -> { Sign = no } ; { Sign = yes } ), after_lead(Book, Sign, [t(is, be, none)], links, Said)
    ).

%!  predicate(+Book, -Predicate)// is nondet.
predicate(Book, Predicate) -->
    said(Book, First),
    continued(Book, First, Predicate).

said(Book, said(Sign, [], Complement)) -->
    { book_templates(Book, [_|_]) },
    worded(Book, Sign, Complement).
said(Book, Said) -->
    ahead(t(Word, Class, _)),
    {   Class = open(_, Kinds, _)
    ->  Kinds \== [man], Kinds \== [woman]                         % "the oldest boy" is not the oldest
    ;   memberchk(Class, [be, have, do, modal, adverb, not])
    ->  true
    ;   starts_predicate(Word)
    },
    auxiliaries([], Lead, yes, Sign),
    after_lead(Book, Sign, Lead, links, Said).

starts_predicate(Word) :-
    memberchk(Word, [ either, neither, immediately, directly, beat, beats, outscored, outweighed, outweighs, outlasted,
                      preceded, precedes, followed, follows
                    ]).

auxiliaries(Before, Lead, Sign0, Sign) -->
    (   [Token], { Token = t(_, Class, Mentions), Mentions \= firm(_, _),
                   memberchk(Class, [be, have, do, modal, adverb]) }
    ->  auxiliaries([Token|Before], Lead, Sign0, Sign)
    ;   { Sign0 == yes }, [t(_, not, _)]
    ->  auxiliaries(Before, Lead, no, Sign)
    ;   { Sign0 == yes, Before = [t(_, be, _)|_] }, one_of([both, all]), \+ word(different)
    ->  auxiliaries(Before, Lead, Sign0, Sign)
    ;   { Lead = Before, Sign = Sign0 }
    ).

%   The mode is `links`; `inverted` before the verb; or `comparisons`, once what follows "is" has begun as a noun
%   phrase.
after_lead(Book, Sign, Lead, Mode, Said) -->
    ahead(Token),
    { Token = t(Word, Class, _) },
    (   { Class == grammar }, alternatives(Word, Book, Sign, Lead, Said)
    ;   { Mode == links, is_copula(Lead), starts_noun_phrase(Token) }
    ->  (   ( noun_phrase(Book, Phrase), { Complement = is(Phrase) } ; group(Book, Complement) ),
            { Said = said(Sign, Lead, Complement) }
        ;   comparison_or_filler(Book, Sign, Lead, comparisons, Said)
        )
    ;   (   { Mode \== comparisons, Lead \== [] }, linked(Book, Complement), { Said = said(Sign, Lead, Complement) }
        ;   { Class = open(win, _, _), Mode == links }, [_], ( word(the) -> one_of([race, contest, competition]) ; [] ),
            { Said = said(Sign, [Token|Lead], link(np([], place(nth(1, first), []), [], []))) }
        ;   comparison_or_filler(Book, Sign, Lead, Mode, Said)
        )
    ).

comparison_or_filler(Book, Sign, Lead, Mode, Said) -->
    (   comparison(Book, Lead, Complement), { Said = said(Sign, Lead, Complement) }
    ;   filler(Lead, Token), after_lead(Book, Sign, [Token|Lead], Mode, Said)
    ).

is_copula([t(_, Class, _)|Before]) :-
    ( Class == adverb -> is_copula(Before) ; Class == be ).

starts_noun_phrase(t(_, Class, Mentions)) :-
    (   Mentions = firm(_, _)
    ->  true
    ;   Class = open(_, Kinds, Form)
    ->  Form \== past, Form \== ing, \+ ( Kinds = [_], is_verb(Kinds) )
    ;   ( memberchk(Class, [det, title]) -> true ; Mentions \== none )
    ).

group(Book, group(Token)) -->
    ( one_of([a, an]) -> [] ; [] ),
    [Token],
    { Token = t(_, open(Base, Kinds, _), none),
      book_groups(Book, Groups),
      once(( member(Group-_, Groups), ( Group == Base ; memberchk(Group, Kinds) ) ))
    }.

alternatives(either, Book, Sign, Lead, Said) -->
    [_], branches(Book, Lead, or, Branches),
    ( { Sign == yes } -> ( not_both -> [] ; [] ), { Said = one(Branches) } ; { Said = none(Branches, loosely) } ).
alternatives(neither, Book, yes, Lead, none(Branches, apart)) -->
    [_], branches(Book, Lead, nor, Branches).
alternatives(no, Book, yes, Lead, Said) -->
    [_], { Lead \== [] }, after_lead(Book, no, Lead, links, Said).

branches(Book, Lead, Conjunction, [First|Others]) -->
    ( { Lead == [] } -> said(Book, First) ; after_lead(Book, yes, Lead, links, First) ),
    { First = said(yes, Own, _), ( is_copula(Lead) -> Shared = Lead ; Shared = Own ) },
    more_branches(Book, Shared, Conjunction, Others).

more_branches(Book, Lead, Conjunction, [Next|Others]) -->
    (   optional(','), word(Conjunction)
    ->  branch(Book, Lead, Next), ( { Others = [] } ; more_branches(Book, Lead, Conjunction, Others) )
    ;   word(','), branch(Book, Lead, Next), more_branches(Book, Lead, Conjunction, Others)
    ),
    { Next = said(yes, _, _) }.

%   It may have a verb of its own, or go on with the last one's.
branch(Book, Lead, Said) -->
    ahead(t(_, Class, Mentions)),
    (   { memberchk(Class, [be, have, do, modal]), Mentions == none }
    ->  (   { Lead \== [] }, [_], one_of([he, she, it])
        ->  after_lead(Book, yes, [t(does, Class, none)], links, Said)
        ;   said(Book, Said)
        )
    ;   { Class = open(_, Kinds, Form), Mentions \= firm(_, _), ( is_verb(Kinds) ; Form \== base ),
          \+ is_copula(Lead) },
        said(Book, Said)
    ;   ( word(not) -> { Sign = no } ; { Sign = yes } ),
        { Lead \== [] },
        ( { Class = open(_, _, Form), Form \== base, Mentions == none } -> { is_copula(Lead) } ; [] ),
        after_lead(Book, Sign, Lead, links, Said)
    ).

later_predicate(Book, First, Said) -->
    (   predicate(Book, Said)
    ;   { First = said(yes, Lead, _) }, ahead(t(_, Class, Mentions)),
        { Mentions \== none -> true ; memberchk(Class, [det, prep]) },
        after_lead(Book, yes, Lead, links, Said)
    ).

continued(_, Predicate, Predicate) -->
    [].
continued(Book, First, Predicate) -->
    ahead(t(Word, _, _)),
    { memberchk(Word, [',', and, but, or, nor]), last_said(First, Last), Last = said(Sign, Lead, _) },
    (   { First == Last }, ( { Conjunction = or } ; { Sign == no, Conjunction = nor }, \+ new_subject ),
        more_branches(Book, Lead, Conjunction, Others),
        { \+ is_open_ended(Last), \+ ( member(Other, Others), drops_comparison(Last, Other) ) },
        (   { Sign == no }
        ->  { Last = said(_, _, Complement), Predicate = none([said(yes, Lead, Complement)|Others], loosely) }
        ;   not_both
        ->  { Predicate = one([First|Others]) }
        ;   { Predicate = any([First|Others]) }
        )
    ;   ( { Sign == yes }, word(','), ahead(t(not, _, _)) -> [] ; optional(','), one_of([and, but]) ),
        ahead(Next),
        optional(also),
        branch(Book, Lead, Second),
        { may_join(Word, Last, Next, Second) },
        continued(Book, both(First, Second), Predicate)
    ).

new_subject -->
    optional(','), word(nor), [t(_, be, _)], \+ one_of([he, she, it]).

last_said(said(Sign, Lead, Complement), said(Sign, Lead, Complement)).
last_said(both(_, Second), Last) :- last_said(Second, Last).
last_said(one(Branches), Last) :- last(Branches, Last).
last_said(none(Branches, _), said(no, Lead, Complement)) :- last(Branches, said(_, Lead, Complement)).

%   What follows "next to the person who has the cat" might be said of either person.
is_open_ended(said(Sign, _, Complement)) :-
    ( Complement = compare(_, Phrase) ; Sign == no, Complement = is(Phrase) ; Complement = between(_, Phrase, _, _) ),
    Phrase = np(Opening, _, _, Also),
    ( memberchk(t(_, rel, _), Opening) ; memberchk(t(_, prep, _), Opening) ; memberchk(restriction(_), Also) ),
    !.

%   In "next to Ann or the baker", the baker is another neighbour.
drops_comparison(said(_, Lead, compare(_, _)), said(_, Later, Complement)) :-
    Complement \= compare(_, _),
    append(_, Lead, Later).

may_join(Word, Last, t(_, Class, Mentions), Second) :-
    Last = said(Sign, _, First),
    (   Word \== and
    ->  true
    ;   ( Second = said(_, _, compare(_, _)) ; \+ is_open_ended(Last) ),
        ( Sign == yes ; memberchk(Class, [be, have, do, modal]) ; Class = open(_, _, Form), memberchk(Form, [s, past]) )
    ),
    \+ ( First = compare(_, _), Second = said(_, _, Complement), Complement \= compare(_, _),
         ( Class \= open(_, _, _) ; Mentions = firm(_, _) ),
         \+ memberchk(Class, [be, have, do, modal, not])
       ),
    \+ ( Class == not, denies_bare_row(Last, Second) ),
    !.

%   In "next to the white house, not the red one", the red one is no neighbor.
denies_bare_row(said(_, Lead, compare(_, _)), said(_, Later, Complement)) :-
    ( Complement = is(_) ; Complement = link(_), append(Added, Lead, Later), \+ memberchk(t(_, prep, _), Added) ),
    !.

%   In "next to the man who keeps the cat and drinks tea", what follows "and" is no second neighbor.
comparison(Book, Lead, Complement) -->
    relation(Lead, Relation),
    (   { Relation = relation(next, unsaid, _, _) }, word(Which),
        { memberchk(Which-Conjunction, [either-or, neither-nor]) }
    ->  series(Book, Conjunction, Phrases), { Complement = compare_each(Which, Relation, Phrases) }
    ;   ( word(both) -> { Several = true } ; [] ),
        noun_phrase(Book, Phrase),
        { \+ lacks_determiner(Phrase) },
        (   { Several = false }, echo, margin(Relation, Whole), { Complement = compare(Whole, Phrase) }
        ;   { member(Conjunction, [and, or]) }, rest_of_series(Book, Conjunction, Others),
            { \+ ( member(np([t(_, open(_, Kinds, _), _)|_], _, _, _), Others), is_verb(Kinds) ),
              Complement = compare_each(Conjunction, Relation, [Phrase|Others])
            }
        )
    ;   ahead(t(Word, _, none)), { starts_quantity(Word) }, quantity(Quantity), nouns(Words),
        { Complement = bound(Relation, Quantity, Words) }
    ).
comparison(Book, _, between(First, Second, Gap, Order)) -->
    ahead(t(_, grammar, _)),
    ( word(between) -> { Gap = unsaid } ; gap(Gap, []), { atom(Gap) }, word(between) ),
    noun_phrase(Book, First), word(and), noun_phrase(Book, Second),
    (   ( one_of([',', '(']) -> [] ; [] ), word(Order), { memberchk(Order, [in_that_order, in_some_order]) }
    ->  optional(')')
    ;   { Order = in_some_order }
    ).

%   As in "more than Ann [did]".
echo -->
    ( [t(_, Class, _)], { memberchk(Class, [be, have, do, modal]) }, ( \+ [_] ; ahead(t(_, mark, none)) ) -> [] ; [] ).

worded(Book, Sign, Complement) -->
    { book_templates(Book, Templates), member(template(Role, Index, Label, Parts), Templates), Role \== who },
    (   { memberchk(Role-Sign, [has-yes, lacks-no]) }
    ->  parts(Parts, item(Index, Label), _, Book), { nonvar(Label), Complement = worded(item(Index, Label, quoted)) }
    ;   parts(Parts, phrase(Other), Amount, Book),
        { nonvar(Other), Sign = yes, Complement = worded(Role, Index, Amount, Other) }
    ).

template(Book, Role, item(Index, Label, worded)) -->
    { book_templates(Book, Templates), member(template(Role, Index, Label, Parts), Templates) },
    parts(Parts, item(Index, Label), _, Book),
    { nonvar(Label) }.

parts([], _, _, _) -->
    [].
parts([Part|Parts], Slot, Amount, Book) -->
    part(Part, Slot, Amount, Book),
    parts(Parts, Slot, Amount, Book).

part(word(Word), _, _, _) -->
    ( { memberchk(Word, [a, an]) } -> one_of([a, an]) ; word(Word) ).
part(noun(Noun), _, _, _) -->
    word(Word),
    { Word == Noun -> true ; once(other_number(Noun, Word)) }.
part(amount, _, Amount, _) -->
    ( one_of([a, an]) -> { Amount = 1 } ; optional(exactly), cardinal(Amount) ).
part(slot, item(Index, Label), _, _) -->
    target(item(Index, Label, _)).
part(slot, phrase(Phrase), _, Book) -->
    noun_phrase(Book, Phrase).
