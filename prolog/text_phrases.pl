:- module(cluegrid_text_phrases,
          [ category_name/2,
            phrase_book/3,
            phrase_item/3
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, max_member/2, member/2, sum_list/2]).
:- use_module(text_words).

/** <module> Finding the item that a phrase such as "the British person" describes

Words match if they are equal, have one stem, or if the item's is the start of the other. Where two
categories have the item, the other words of the phrase decide.
*/

%!  category_name(+Description:list, -Name) is det.
%   "Each person has a unique type of pet" gives `pet`.
category_name(Description, Name) :-
    ( Description = [each, _|Words] -> true ; Words = Description ),
    exclude(filler, Words, Kept),
    maplist(singular, Kept, Parts),
    ( Parts == [] -> Name = attribute ; atomic_list_concat(Parts, '_', Name) ).

filler(Word) :-
    memberchk(Word, [ a, accompanied, all, an, are, by, different, each, everyone, favorite, favourite, for, has, have,
                      house, houses, in, is, keep, keeps, kind, level, lives, of, own, owns, people, person, prefers,
                      s, something, the, their, they, type, unique, use, uses
                    ]).

singular(Word, Singular) :-
    (   atom(Word), atom_concat(Stem, ies, Word)
    ->  atom_concat(Stem, y, Singular)
    ;   atom(Word), atom_concat(Stem, s, Word), \+ sub_atom(Stem, _, _, 0, s), Stem \== ''
    ->  Singular = Stem
    ;   Singular = Word
    ).

stem(Word, Stem) :-
    singular(Word, Singular),
    (   atom(Singular),
        member(Ending, [ing, ed, er, e]),
        atom_concat(Shorter, Ending, Singular),
        atom_length(Shorter, Length),
        Length >= 3
    ->  Stem = Shorter
    ;   Stem = Singular
    ).

%!  phrase_book(+Described, +Categories, -Book) is det.
%   The lists have Description-Items and Name-Items, in one order.
phrase_book(Described, Categories, Book) :-
    maplist(book_entries, Described, Categories, Entries),
    findall(Entry, ( member(Some, Entries), member(Entry, Some) ), Book).

book_entries(Description-_, Name-Items, Entries) :-
    words_of(Name, NameWords),
    findall(Stem-Weight,
            (   member(Word, NameWords), Word \== name, stem(Word, Stem), Weight = 3
            ;   member(Word, Description), ( \+ filler(Word) ; Word == favorite ), stem(Word, Stem), Stem \== nam, Weight = 1
            ;   telltale(Name, Stem), Weight = 2
            ),
            Cues),
    findall(entry(Name:Item, Spelling, Cues),
            ( member(Item, Items), spelling(Item, Spelling), Spelling \== [] ),
            Entries).

%   A name has no stem: Peter is no pet.
spelling(Item, Spelling) :-
    words_of(Item, Words),
    (   downcase_atom(Item, Item)
    ->  maplist(with_stem, Words, Spelling)
    ;   findall(Word-Word, member(Word, Words), Spelling)
    ).

with_stem(Word, Word-Stem) :-
    stem(Word, Stem).

%   The benchmark has both pets and animals, and only its turn of phrase tells them apart.
telltale(animal, Word) :- member(Word, [lover, enthusiast, owner, keeper]).
telltale(pet, Word) :- member(Word, [has, aquarium, owns]).

%!  phrase_item(+Book, +Words, -Item) is nondet.
%   Item is Category:Name. There is more than one only if the phrase does not say which.
phrase_item(Book, Words, Item) :-
    form(Words, Form, Inner),
    \+ ( member(Word, Inner), changes_meaning(Word) ),
    maplist(with_stem, Inner, Stemmed),
    findall(Match, match(Book, Stemmed, Match), Matches),
    exclude(outdone(Matches), Matches, Best),
    length(Inner, Length),
    include(fits(Form, Length), Best, Fitting),
    Fitting == Best,
    Best = [match(From, To, _, _, _)|_],
    forall(member(Match, Best), Match = match(From, To, _, _, _)),
    maplist(scored(Form, Inner, Stemmed), Best, Scored),
    max_member(Top-_, Scored),
    member(Top-Item, Scored),
    (   Item = name:_
    ->  ( Form == bare ; Inner = [Verb, _], memberchk(Verb, [named, called]) )
    ;   true
    ).

form([the, Someone|Inner], clause, Inner) :-
    memberchk(Someone, [person, one]),
    !,
    Inner \== [],
    \+ ( Inner = [s|_], \+ memberchk(is, Inner) ),
    \+ memberchk(person, Inner).
form([the|Inner], noun, Inner) :-
    !.
form(Inner, bare, Inner).

fits(clause, _, _).
fits(bare, Length, match(0, Length, _, _, _)).
fits(noun, Length, match(0, To, _, _, _)) :-
    Length - To =< 2.

%   With one of these, the phrase is about someone else, or says more than who.
changes_meaning(Word) :-
    memberchk(Word, [ not, no, t, never, neither, nor, without, except, but, or, and, than, unless, if, hates, dislikes,
                      avoids, left, right, next, between, beside, before, after, opposite, behind, near, neighbor,
                      neighbour, friend, directly, somewhere, first, second, third, fourth, fifth, sixth, last, middle
                    ]).

match(Book, Stemmed, match(From, To, Quality, Item, Cues)) :-
    append(Before, Rest, Stemmed),
    member(entry(Item, Spelling, Cues), Book),
    spelled(Spelling, Rest, 3, Quality),
    length(Before, From),
    length(Spelling, Length),
    To is From + Length.

spelled([], _, Quality, Quality).
spelled([Word-Stem|Words], [Found-FoundStem|Rest], Quality0, Quality) :-
    (   Word == Found
    ->  Quality1 = Quality0
    ;   Stem == FoundStem
    ->  Quality1 is min(Quality0, 2)
    ;   atom(Stem), atom_length(Stem, Length), Length >= 3, sub_atom(Found, 0, _, _, Stem),
        Quality1 = 1
    ),
    spelled(Words, Rest, Quality1, Quality).

%   "very tall" outdoes "tall", and `doctorate` outdoes `doctor`.
outdone(Matches, match(From, To, Quality, _, _)) :-
    member(match(Start, End, Other, _, _), Matches),
    (   Start-End == From-To
    ->  Other > Quality
    ;   Start =< From, End >= To
    ->  true
    ;   Quality == 1, Other > 1
    ),
    !.

scored(Form, Inner, Stemmed, match(_, _, _, Item, Cues), Score-Item) :-
    findall(Weight, ( member(Word-Stem, Stemmed), member(Cue-Weight, Cues), cue_fits(Weight, Cue, Word, Stem) ), Weights),
    sum_list(Weights, Sum),
    (   Item = name:_, ( Form == bare ; Inner = [_, _] )
    ->  Score = 100
    ;   Score = Sum
    ).

%   "owner" and "owns" have one stem, so a telltale has to be exact.
cue_fits(2, Cue, Word, _) :-
    !,
    Cue == Word.
cue_fits(_, Stem, _, Stem).
