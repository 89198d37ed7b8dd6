:- module(cluegrid_english_neighbors,
          [ word_before/2,
            verb_before/2,
            follows_count/1,
            is_item_ahead/3,
            literally//1
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(book, [book_spellings/2, indexed_column/3]).
:- use_module(lexicon, [is_verb/1]).
:- use_module(words, [word//1]).

/** <module> What stands beside a word

Before has the earlier tokens, nearest first, and Later has the plain words to come.
*/

%!  word_before(+Before, -Word) is det.
%   It is `none` at the start.
word_before(Before, Word) :-
    ( Before = [t(Previous, _, _)|_] -> Word = Previous ; Word = none ).

%!  verb_before(+Before, -Base) is semidet.
verb_before([t(_, open(Base, Kinds, Form), _)|_], Base) :-
    ( Kinds == [] -> Form \== base ; is_verb(Kinds) ).

%!  follows_count(+Before) is semidet.
%   As after "3 feet", "12 more boxes" or "fewer sacks of grain".
follows_count([t(_, Class, _)|Before]) :-
    Class = open(_, _, Form),
    Form \== past,
    (   Before = [t(Word, Earlier, _)|_], ( Earlier == number ; memberchk(Word, [one, more, less, fewer]) )
    ->  true
    ;   ( Before = [t(of, _, _)|Rest] -> true ; Rest = Before ),
        follows_count(Rest)
    ).

%!  is_item_ahead(+Book, +Later, -Column) is nondet.
%   They start with the spelling of one of its items.
is_item_ahead(Book, [w(Word, _)|Later], Column) :-
    atom(Word),
    book_spellings(Book, Spellings),
    get_dict(Word, Spellings, Candidates),
    member(spelling(Rest, item(Index, _, _), _), Candidates),
    literally(Rest, Later, _),
    indexed_column(Book, Index, Column).

%!  literally(+Words)// is semidet.
literally([]) --> [].
literally([Word|Words]) --> word(Word), literally(Words).
