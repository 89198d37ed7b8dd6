:- module(cluegrid_english_evidence,
          [ described//5,
            linked//6
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_manner/2, column_people/2, counts_from_one/1,
                is_numbered_by/2, is_own_word/2, is_quantity/1
              ]).
:- use_module(hedges, [in_its_sense//2, of_the_list//2, particle//3, prepositions//5]).
:- use_module(lexicon, [is_person/1, is_verb/1]).
:- use_module(people, [is_mere_noun/1, is_namesake/2, kin_phrase//2, other_people//5, owned//3]).
:- use_module(rivals, [may_be_hour/3, names_other_places/3]).
:- use_module(senses, [is_position_noun/1]).
:- use_module(vouching, [attested//4, is_strange_noun/1, refuse//1]).

/** <module> Whether the words around an item leave it in the row that is spoken of

`same` is never the default. Each open word needs a reason, and these rules note what they find:

  - score(N): the words point to this reading
  - refused(Word): it can't be right
  - need(Word, Base, Index, Ways): it is right if the rest of the text vouches for the word, in one of those ways
  - used(Base, Index, Use): what this sentence can vouch for. Use is `firm` in a description, which takes it for granted
    that just one row fits; `plain` elsewhere; or `head` for a word that names a row. The Base `$link` stands for
    whatever words lead to an item.
*/

%!  described(+Book, +Opening, +Mention, +Closing, -Row)// is det.
%   For a noun phrase. Mention is Column-How. Row is row(Kind, Heads), where Kind is `person` or `thing`, and Heads are
%   its head words.
described(Book, Opening, Column-How, Closing, row(Kind, Heads)) -->
    { without_determiner(Opening, Determiner, Words), head_words(Words, Head, Link) },
    (   { Link = [t(_, rel, _), t(_, be, _)|Complement], is_nominal(Complement) }
    ->  heads(Head, Determiner),
        described(Book, Complement, Column-How, Closing, row(_, Inner)),
        { kind(Head, Link, Kind), append(Head, Inner, Heads) }
    ;   { Link = [t(Word, _, _)|_], \+ memberchk(Word, [of, to]) }
    ->  heads(Head, Determiner),
        { kind(Head, Link, Kind), Heads = Head },
        linked(Book, Kind, firm, Link, Column-How, Closing)
    ;   { Link \== [] }
    ->  { kind(Head, Link, Kind), Heads = Head },
        owned(Book, Column, Head),
        kin_phrase(Column, Words),
        { append(Words, Closing, All) },
        foldl(attested(Column, firm, noun), All)
    ;   { is_namesake(Head, Column), Closing = [Verb|_], Verb = t(_, Class, _), Class = open(_, _, past) }
    ->  refuse(Verb),                               % "the skipper Otto met" is not Otto
        { Kind = person, Heads = Head }
    ;   { Head \== [], Closing = [t(_, Class, _)|_], \+ last(Head, t(_, title, _)), is_gap_verb(Class),
          \+ ( last(Head, t(_, Noun, _)), Noun = open(_, _, _), is_own_word(Column, Noun) )
        }
    ->  heads(Head, Determiner),                     % as in "the book Ann wrote"
        { kind(Head, [], Kind), Heads = Head },
        linked(Book, Kind, firm, [t(that, rel, none)], Column-How, Closing)
    ;   { Opening \== [], is_mere_noun(Column-How) }
    ->  [refused(none)],
        { Kind = thing, Heads = [] }
    ;   named(Book, Head, Column-How, Closing, Kind),
        { ( Closing == [] -> Heads = Head ; Heads = Closing ) }
    ).

without_determiner(Opening, Determiner, Words) :-
    ( Opening = [t(Determiner, det, _)|Words] -> true ; Determiner = none, Words = Opening ).

head_words([], [], []).
head_words([Token|Tokens], Head, Link) :-
    (   Token = t(_, Class, _), ( Class = open(_, _, _) ; memberchk(Class, [pronoun, title, adverb]) )
    ->  Head = [Token|More],
        (   Tokens = [t(_, Next, _)|_], ( is_participle(Next) ; Next == adverb ), \+ is_modifier(Class, Tokens)
        ->  More = [], Link = Tokens
        ;   head_words(Tokens, More, Link)
        )
    ;   Head = [], Link = [Token|Tokens]
    ).

is_participle(open(_, Kinds, Form)) :-
    ( Form == base -> Kinds == [social] ; Form \== s ).

is_modifier(open(_, [modifier], _), _).

is_gap_verb(open(_, Kinds, Form)) :-
    ( Form == past -> true ; Form == s, is_verb(Kinds) ).

is_nominal([]).
is_nominal([t(_, det, _)|_]).

kind(Head, Link, Kind) :-
    (   ( Link = [t(who, _, _)|_] ; last(Head, t(_, open(Noun, Kinds, _), _)), is_person(Kinds), Noun \== model )
    ->  Kind = person
    ;   Kind = thing
    ).

%   In "the gator that is 10 feet long", it is the rest that picks the row.
heads(Head, Determiner) -->
    foldl(head(Head, Determiner), Head).

head(Head, Determiner, Token) -->
    (   { Token = t(Word, open(Base, Kinds, Form), _) }
    ->  [used(Base, any, head)],
        (   { memberchk(contrary, Kinds) }
        ->  [need(Word, Base, any, [heading])]
        ;   { Kinds \== [] ; Determiner == the, Form \== past, Form \== ing, last(Head, Token) }
        ->  []
        ;   { Determiner == none -> Ways = [story, other_head, heading] ; Ways = [story, head, heading] },
            [need(Word, Base, any, Ways)]
        )
    ;   []
    ).

%   As in "Ann", "the red car" or "Ann's car".
named(Book, Head, Column-How, Closing, Kind) -->
    { append(Head, Closing, Words), column_people(Column, People) },
    (   { append(Before, [t('\'s', _, _)|Owned], Closing) }
    ->  (   { People \== no ; member(t(_, open(_, Kinds, _), _), Before), is_person(Kinds) }
        ->  owned(Book, Column, Owned)
        ;   []
        ),
        { kind(Owned, [], Kind) }
    ;   { Closing \== [] }
    ->  { kind(Closing, [], Kind) }
    ;   { memberchk(People, [identity, role]) -> Kind = person ; kind(Head, [], Kind) }
    ),
    kin_phrase(Column, []),
    (   { How == cardinal, Words \== [] }
    ->  position_said(Column, Head, Closing)
    ;   []
    ),
    ( { Words == [] } -> [] ; contrary_said(Column, Words), in_own_places(Book, Column, Closing) ),
    (   { Closing = [t(_, open(Noun, [], base), _)], is_quantity(Column) }        % as in "the $40 restoration"
    ->  [used(Noun, any, head)], foldl(attested(Column, firm, noun), Head)
    ;   foldl(attested(Column, firm, noun), Words)
    ).

%   Where each person hates a drink, "the tea drinker" is no one.
contrary_said(Column, Words) -->
    (   { column_manner(Column, contrary),
          \+ ( member(t(_, Class, _), Words), Class = open(_, Kinds, _), is_own_word(Column, Class),
               ( memberchk(contrary, Kinds) ; Kinds == [modifier] )
             )
        }
    ->  [refused(none)]
    ;   []
    ).

%   "The first lane" is not first place.
in_own_places(Book, Column, Closing) -->
    ( { Closing = [Noun|_], names_other_places(Book, Column, Noun) } -> refuse(Noun) ; [] ).

%   A bare 3 is a position only in "house 3", and not in "has 3 visitors" or "a table for 3".
position_said(Column, Before, After) -->
    (   {   last(Before, t(_, Class, _)), Class = open(Base, _, _),
            ( is_own_word(Column, Class) ; is_position_noun(Base) ; Base == number ; is_numbered_by(Column, Base) ),
            \+ ( After = [t(_, open(_, _, s), _)|_], Class = open(_, _, s) )
        ;   ( After = [t(_, Class, _)|_] ; After = [_, t(_, Class, _)] ), Class = open(_, _, Form),
            is_own_word(Column, Class),
            ( Form == base -> true ; \+ counts_from_one(Column) )
        ;   After = [t(Storey, _, _)|_], memberchk(Storey, [story, storey]), column_dimension(Column, floor)
        ;   After == [], last(Before, t(Word, Class, _)), memberchk(Class, [be, prep]), Word \== for
        }
    ->  []
    ;   [refused(none)]
    ).

%!  linked(+Book, +Subject, +Use, +Lead, +Mention, +Closing)// is det.
%   For the words that lead from a row to an item. Subject is `person` or `thing`.
linked(Book, Subject, Use, Lead, Column-How, Closing) -->
    { append(Lead, Closing, Words), column_index(Column, Index) },
    [used('$link', Index, Use)],
    (   { How == quoted, column_manner(Column, loose), Lead = [t(_, _, _)|_], last(Lead, t(with, _, _)) }
    ->  foldl(attested(Column, Use, noun), Words)
    ;   kin_phrase(Column, Lead),
        ( { How == cardinal } -> position_said(Column, Lead, Closing) ; [] ),
        in_own_places(Book, Column, Closing),
        ( { Closing == [], may_be_hour(Book, Lead, Column) } -> [score(-2)] ; [] ),
        prepositions(Book, Lead, Column, Use, Closing),
        in_its_sense(Column, Lead),
        of_the_list(Column, Words),
        particle(Column, Use, Lead),
        other_people(Book, Subject, Lead, Column, Closing),
        contrary_said(Column, Words),
        (   { main_verb(Lead, Before, Verb, After) }
        ->  { verb_role(After, Role), append(Before, After, Rest) },
            attested(Column, Use, Role, Verb)
        ;   { Rest = Lead }
        ),
        { without_incidentals(Rest, Column, Needed) },
        foldl(attested(Column, Use, noun), Needed),
        { without_asides(Closing, Column, Kept) },
        foldl(attested(Column, Use, noun), Kept)
    ).

verb_role(After, Role) :-
    (   memberchk(t(Word, prep, _), After)
    ->  ( memberchk(Word, [by, in, at, on, during]) -> Role = located ; Role = verb )
    ;   Role = transitive
    ).

%   No noun changes the row in "took a sabbatical in March" or "has a runtime of 90 minutes".
without_incidentals([], _, []).
without_incidentals([Token|Tokens], Column, Needed) :-
    (   Token = t(Determiner, det, _),
        Tokens = [t(_, open(_, Kinds, Form), _), Next|Later], memberchk(Form, [base, s]),
        column_manner(Column, loose),
        is_incidental(Kinds, Determiner, Next, Column)
    ->  without_incidentals([Next|Later], Column, Needed)
    ;   Needed = [Token|More],
        without_incidentals(Tokens, Column, More)
    ).

%   Nor does one in "measured 7.3 on the Richter scale".
without_asides(Closing, Column, Kept) :-
    (   is_quantity(Column), column_manner(Column, loose), append(Front, [t(Word, prep, _)|Aside], Closing),
        memberchk(Word, [of, in, on])
    ->  exclude(is_strange_noun, Aside, Known), append(Front, Known, Kept)
    ;   Kept = Closing
    ).

is_incidental([], _, t(Word, prep, _), Column) :-
    ( memberchk(Word, [in, at, during]) -> true ; is_quantity(Column) ).
is_incidental([kin], the, t(Word, _, _), _) :-
    memberchk(Word, [who, from, in, with]).

main_verb(Lead, Before, Verb, After) :-
    append(Before, [Verb|After], Lead),
    Verb = t(_, Class, _),
    \+ memberchk(Class, [be, have, do, modal, adverb]),
    \+ ( Class == rel, Verb \= t(whose, _, _) ),
    !,
    Class = open(Base, Kinds, Form),
    Kinds \== [modifier],
    Base \== first,
    (   member(t(_, Auxiliary, _), Before), memberchk(Auxiliary, [be, have])
    ->  ( memberchk(Form, [past, ing]) ; Auxiliary == be, After = [t(_, prep, _)|_] )
    ;   true
    ),
    !.
