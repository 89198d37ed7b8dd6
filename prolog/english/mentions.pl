:- module(cluegrid_english_mentions,
          [ sentence_tokens/3,
            corrected/4
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3, same_length/2]).
:- use_module('../base/spelling', [spelling_distance/3]).
:- use_module(book, [book_column/2, book_keys/2, book_own/2, book_spellings/2, book_story/2, indexed_column/3]).
:- use_module(columns,
              [column_dimension/2, column_index/2, column_items/2, column_labels/2, column_name/2, column_scales/2,
               is_own_word/2]).
:- use_module(idioms, [compound_noun/3, idiom/3, phrasal/3]).
:- use_module(lexicon, [closed/2, word_class/2]).
:- use_module(measures, [is_positional/1]).
:- use_module(neighbors, [follows_count/1, is_item_ahead/3, literally//1]).
:- use_module(quantities, [calendar_word/2, quantity//1, unit/3]).
:- use_module(senses, [comparative/3]).
:- use_module(usage, [class_in_sentence/5]).
:- use_module(vocabulary, [entry/2]).
:- use_module(words, [word//1]).

/** <module> Finding the items that a sentence mentions

The grammar works on tokens t(Word, Class, Mentions). Mentions is `none`, or firm(Length, Items) for the items that the
longest run of words from here could name, or weak(Length, Items) if this may as well be an ordinary word.
*/

%!  sentence_tokens(+Book, +Words, -Tokens) is det.
sentence_tokens(Book, Words, Tokens) :-
    rephrased(Words, Book, Plain),
    tokens(Plain, [], Book, Tokens).

rephrased([], _, []).
rephrased([w(Word, Case)|Words], Book, Plain) :-
    (   Word = quoted(Text, Inner)
    ->  (   quoted_items(Book, Text, Items, Words, Rest), Items \== []
        ->  Plain = [w(items(Items), Case)|Later]
        ;   append(Inner, Words, Rest), Plain = Later
        )
    ;   idiom(Word, Phrase, Meaning), literally(Phrase, Words, Rest),
        \+ is_of_item(Book, [w(Word, Case)|Words], Phrase)
    ->  as_words(Meaning, Plain, Later)
    ;   Plain = [w(Word, Case)|Later], Rest = Words
    ),
    rephrased(Rest, Book, Later).

%   As in the title "Out of Order".
is_of_item(Book, [First|Words], Phrase) :-
    (   same_length(Phrase, Others), append(Others, _, Words), memberchk(w(_, upper), Others),
        memberchk(w(_, lower), Words)
    ;   Phrase = [Second|_], is_item_ahead(Book, [First|Words], Column), column_items(Column, Items),
        member(_-[_, w(Second, _)|_], Items)
    ),
    !.

as_words([]) --> [].
as_words([Word|Words]) --> [w(Word, lower)], as_words(Words).

quoted_items(Book, Text, Items) -->
    ( word('('), word(in), word(quoted(Name, _)), word(')') -> [] ; [] ),
    { findall(item(Index, Label, quoted),
              ( book_column(Book, Column),
                column_name(Column, Name),
                column_labels(Column, Labels),
                member(Label, Labels),
                ( number(Label) -> atom_number(Text, Label) ; Label == Text ),
                column_index(Column, Index)
              ),
              Items)
    }.

tokens([], _, _, []).
tokens([w(Word, Case)|Words], Before, Book, [Token|Tokens]) :-
    (   Word = items(Items)
    ->  Token = t(Word, mark, firm(1, Items)), Rest = Words
    ;   class_in_sentence(w(Word, Case), Before, Words, Book, Usual),
        (   mentions_here(Word, Case, Usual, Before, Words, Book, Mentions)
        ->  Token = t(Word, Usual, Mentions), Rest = Words
        ;   set_phrase(Word, Usual, Before, Class, Words, Rest), \+ is_in_item(Before),
            \+ ( append(Taken, Rest, Words), hides_item(Book, Taken, Rest) )
        ->  Token = t(Word, Class, none)
        ;   Token = t(Word, Usual, none), Rest = Words
        )
    ),
    tokens(Rest, [Token|Before], Book, Tokens).

mentions_here(Word, Case, Class, Before, Words, Book, Mentions) :-
    mentions(Word, Case, Class, Words, Book, Mentions),
    \+ ( Word == a, Before == [], is_item_ahead(Book, Words, _) ),      % "A cola" is not row A
    \+ ( Class == number, is_mere_ordinal(Word, Mentions, Before, Book) ).

%   Who "speaks second" need not speak on the second.
is_mere_ordinal(Word, firm(1, [item(Index, _, inexact)]), Before, Book) :-
    atom(Word),
    indexed_column(Book, Index, Column),
    column_dimension(Column, date),
    \+ ( Before = [t(the, _, _), t(Preposition, _, _)|_], memberchk(Preposition, [on, before, after]) ).

%   The first of its words stands for it.
set_phrase(Word, Usual, Before, Class) -->
    (   { compound_noun(Word, Others, Kind) }, literally(Others)
    ->  { last(Others, Noun), Class = open(Noun, [Kind], base) }
    ;   { Usual = open(Verb, _, Form) }
    ->  { phrasal(Verb, Others, Plain) }, literally(Others),
        { ( entry(Plain, Kind) -> Kinds = [Kind] ; Kinds = [] ), Class = open(Plain, Kinds, Form) }
    ;   { Word == a ; Word == an ; Word == each ; Word == every }
    ->  rate(Before, Class)
    ).

%   As in "3,000 visitors a day".
rate(Before, open(Period, [modifier], base)) -->
    word(Period),
    { memberchk(Period, [second, minute, hour, day, night, week, month, year, game, season]),
      ( follows_count(Before) -> true ; Before = [t(Much, _, _)|_], memberchk(Much, [more, less]) )
    },
    \+ ( word(Next), { comparative(Next, _, _) } ).

is_in_item(Before) :-
    nth1(Distance, Before, t(_, _, Mentions)),
    Mentions \== none,
    arg(1, Mentions, Length),
    Length > Distance.

hides_item(Book, Taken, Rest) :-
    append(_, [Word|Others], Taken),
    append([Word|Others], Rest, Later),
    is_item_ahead(Book, Later, _).

mentions(Word, Case, Class, Words, Book, Mentions) :-
    book_spellings(Book, Spellings),
    (   ( atom(Word) -> true ; integer(Word), abs(Word) < 1 000 000 000 ), get_dict(Word, Spellings, Candidates),
        \+ ( Word == who, has_object(Book, Words) )
    ->  spelt(Candidates, Case, Class, Words, Named)
    ;   Named = []
    ),
    (   book_keys(Book, Keys), Keys \== [], may_be_quantity(Class, Word, Case, Words)
    ->  findall(Found, counted([w(Word, Case)|Words], Keys, Book, Found), All, Named)
    ;   All = Named
    ),
    All \== [],
    longest(All, Length, Firm, Items),
    (   Firm == true, \+ is_also_heading(Length, Class, Book)
    ->  Mentions = firm(Length, Items)
    ;   Mentions = weak(Length, Items)
    ).

%   Whoever "reads poetry" need not have the hobby of reading.
has_object(Book, [w(_, lower)|Words]) :-
    ( Words = [w(Article, _)|Named], closed(Article, det) -> true ; Named = Words ),
    is_item_ahead(Book, Named, _).

longest([found(Length, Firm, Item)], Length, Firm, [Item]) :-
    !.
longest(All, Length, Firm, Items) :-
    sort(0, @>, All, Sorted),
    Sorted = [found(Length, Firm, _)|_],
    include(is_as_good(Length), Sorted, Longest),
    maplist(arg(3), Longest, Items).

is_as_good(Length, found(Length, _, _)).

is_also_heading(1, open(Base, _, _), Book) :-
    book_own(Book, Own),
    memberchk(Base, Own).

spelt([], _, _, _, []).
spelt([spelling(Rest, Item, Written)|Spellings], Case, Class, Words, Found) :-
    (   literally(Rest, Words, _),
        firmness(Rest, Item, Written, Case, Class, Firm, Named)
    ->  length([_|Rest], Length),
        Found = [found(Length, Firm, Named)|More]
    ;   Found = More
    ),
    spelt(Spellings, Case, Class, Words, More).

firmness(Rest, item(Index, Label, How0), Written, Case, Class, Firm, item(Index, Label, How)) :-
    (   Rest \== []
    ->  Firm = true, How = How0
    ;   Written == capital, Case == lower
    ->  fail
    ;   Class = open(_, Kinds, _)
    ->  (   Kinds == []
        ->  Firm = true, How = How0
        ;   Written == upper, Case == lower
        ->  How0 \== part, Firm = false, How = inexact
        ;   How = How0, ( How0 == exact -> Firm = true ; Firm = false )
        )
    ;   How0 == exact, ( Written == lower ; Case == upper )
    ->  Firm = false, How = How0
    ).

may_be_quantity(number, _, _, _).
may_be_quantity(pronoun, _, _, _).
may_be_quantity(det, Word, _, [w(Next, _)|_]) :-
    Word \== the,
    ( unit(Next, _, _) -> true ; memberchk(Next, [half, quarter, sq, square]) ).
may_be_quantity(grammar, may, upper, _).
may_be_quantity(open(_, _, _), Word, Case, _) :-
    calendar_word(Word, _),
    ( Case == upper -> true ; atom_length(Word, Length), Length > 3, Word \== march ).

counted(Words, Keys, Book, found(Length, Firm, item(Index, Label, How))) :-
    quantity(Quantity, Words, Rest),
    quantity_key(Quantity, Key),
    member(Key-item(Index, Label, Exactly), Keys),
    Words = [w(First, _)|_],
    (   Quantity = number(_)
    ->  indexed_column(Book, Index, Column),
        \+ ( Rest = [w(Next, _)|_], contradicts(Next, Column) ),
        ( First == one -> Rest = [w(Noun, _)|_], word_class(Noun, Class), is_own_word(Column, Class) ; true ),
        ( is_numbering(Column) -> How = cardinal ; How = Exactly )
    ;   How = Exactly
    ),
    length(Words, All),
    length(Rest, Left),
    Length is All - Left,
    ( memberchk(First, [a, an, one]) -> Firm = false ; Firm = true ).

%   Its numbers name things, as in "house 3" or "Troop 75", and count none.
is_numbering(Column) :-
    (   column_dimension(Column, Dimension), is_positional(Dimension)
    ->  true
    ;   column_items(Column, [_-[w(Prefix, _), _|_]|_]), word_class(Prefix, open(_, _, _))
    ).

contradicts(Word, _) :-
    memberchk(Word, [st, nd, rd, th]).
contradicts(Word, Column) :-
    unit(Word, _, _),
    column_scales(Column, [scale(Family, _, _)|_]),
    Family \== plain,
    \+ unit(Word, Family, _).

quantity_key(measure(Family, Size, Factor), Key) :-
    !,
    ( Key = measure(Family, Size) ; Number is Size rdiv Factor, Key = bare(Family, Number) ).
quantity_key(clock(Minutes, Known), Key) :-
    !,
    (   Key = clock(Minutes, Known)
    ;   Dial is Minutes - 720 * floor(Minutes rdiv 720),
        ( Key = clock(Dial, dial) ; Known == false, Key = clock(Dial, false) )
    ).
quantity_key(Quantity, Quantity).

%!  corrected(+Book, +Words, -Corrected, -Slips) is semidet.
%   Each unknown word that is a slip for just one word of an item or of the grammar is put right, and there is at least
%   one. A slip is Typed-Meant.
corrected(Book, Words, Corrected, Slips) :-
    findall(Word-Case,
            ( book_column(Book, Column), column_items(Column, Items), member(_-Written, Items),
              member(w(Word, Case), Written), atom(Word)
            ),
            Known),
    corrections(Words, Book, Known, Corrected, Slips),
    Slips \== [].

corrections([], _, _, [], []).
corrections([w(Word, Case)|Words], Book, Known, [w(Meant, Case)|Corrected], Slips) :-
    (   atom(Word),
        word_class(Word, open(_, [], _)),
        \+ memberchk(Word-_, Known),
        book_story(Book, Story), \+ memberchk(Word, Story),
        findall(Near, ( is_candidate(Known, Case, Near), is_slip(Word, Near) ), Nears),
        sort(Nears, [Meant])
    ->  Slips = [Word-Meant|More]
    ;   Meant = Word, Slips = More
    ),
    corrections(Words, Book, Known, Corrected, More).

is_candidate(Known, Case, Word) :-
    (   member(Word-Written, Known), \+ ( Written == upper, Case == lower )
    ;   member(Word, [ either, neither, other, before, after, between, different, somewhere, sometime, somewhat,
                       directly, immediately, exactly, person, house, position, lives, finished
                     ])
    ).

%   The first letter is kept, and nothing is just added at the end: "fears" is not "pears", nor "bakery" "baker".
is_slip(Typed, Word) :-
    atom_length(Word, Length),
    atom_length(Typed, Found),
    Length >= 5,
    abs(Found - Length) =< 2,
    sub_atom(Word, 0, 1, _, Initial),
    sub_atom(Typed, 0, 1, _, Initial),
    \+ sub_atom(Typed, 0, _, _, Word),
    spelling_distance(Typed, Word, Distance),
    ( Length >= 9 -> Distance =< 2 ; Distance =:= 1 ).
