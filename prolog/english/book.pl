:- module(cluegrid_english_book,
          [ phrase_book/5,
            book_column/2,
            indexed_column/3,
            has_dimension/2,
            has_moments/1,
            book_spellings/2, book_keys/2, book_own/2, book_story/2, book_groups/2, book_templates/2, book_setting/2,
            book_currencies/2, book_prepositions/2, set_prepositions_of_book/3, book_memory/2, set_memory_of_book/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nth1/3, select/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(record), [record/1]).
:- use_module(columns,
              [ column_dimension/2, column_index/2, column_items/2, column_keys/2, column_kind/2, column_labels/2,
                column_name/2, column_own/2, column_people/2, column_topics/2, columns/2, is_headed/2, is_of_surnames/1
              ]).
:- use_module(lexicon, [base/2, closed/2, other_number/2]).
:- use_module(measures, [currencies/2, is_moment/1]).
:- use_module(topics, [also_spelt/2, demonym/2]).
:- use_module(words, [words_of/2]).

/** <module> All that is known of a puzzle before its clues are read
*/

:- record(book(columns, spellings, keys, own, story, groups, templates, setting, currencies, prepositions, memory)).

%!  phrase_book(+Lists, +Story, +Groups, +Wordings, -Book) is det.
%   Lists are as columns/2 takes them, and Story is a list of words. A group is Noun-Items, where a Noun such as "girl"
%   is `woman`. Wordings are the statements of that name.
%
%   The spellings are a dict from a word to the spelling(MoreWords, Item, Case) that start with it, and the keys are a
%   list of Quantity-Item. An item is item(ColumnIndex, Label, How).
phrase_book(Lists0, Story, Groups, Wordings, Book) :-
    Book = book(Table, Spellings, Keys, Own, Story, Groups, Templates, Setting, Currencies, [], none),
    maplist(taught(Wordings), Lists0, Lists),
    columns(Lists, Columns),
    Table =.. [columns|Columns],
    maplist(column_own, Columns, Owns),
    append(Owns, Own),
    findall(First-spelling(Rest, Item, Case), spelling(Columns, Own, Wordings, [First|Rest], Item, Case), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    dict_pairs(Spellings, spellings, Grouped),
    findall(Key, ( member(Column, Columns), key(Column, Key) ), Keys),
    findall(Template, ( member(Wording, Wordings), template(Columns, Wording, Template) ), Templates),
    findall(Feature, ( Story \== [], feature(Feature, Phrases), once(says_one_of(Story, Phrases)) ), Told),
    ( member(Word, Own), memberchk(Word, [golf, golfer]) -> Setting = [golf|Told] ; Setting = Told ),
    findall(Words, ( member(Column, Columns), price(Column, Words) ), Prices),
    currencies(Prices, Currencies).

price(Column, Words) :-
    column_dimension(Column, money),
    column_items(Column, Items),
    member(_-Words, Items).

%!  book_column(+Book, -Column) is nondet.
book_column(Book, Column) :-
    book_columns(Book, Columns),
    arg(_, Columns, Column).

%!  indexed_column(+Book, +Index, -Column) is det.
indexed_column(Book, Index, Column) :-
    book_columns(Book, Columns),
    arg(Index, Columns, Column).

%!  has_dimension(+Book, ?Dimension) is nondet.
%   Once for each list that measures it.
has_dimension(Book, Dimension) :-
    book_column(Book, Column),
    column_dimension(Column, Dimension).

%!  has_moments(+Book) is semidet.
has_moments(Book) :-
    has_dimension(Book, Dimension),
    is_moment(Dimension),
    !.

taught(Wordings, list(Name, Kind, Heading, Items, Own, Numbers), list(Name, Kind, Heading, Items, Taught, Numbers)) :-
    findall(Word,
            ( member(wording(Name, Role, Text), Wordings),
              memberchk(Role, [who, has]),
              words_of(Text, Words),
              member(Word, Words)
            ),
            Taught, Own).

spelling(Columns, Own, Wordings, Words, item(Index, Label, How), Case) :-
    member(Column, Columns),
    column_index(Column, Index),
    column_items(Column, Items),
    member(Label-Written, Items),
    (   Written = [w(_, Spelt)|_],
        maplist(arg(1), Written, Plain),
        variant(Plain, Spelt, Column, Columns, Own, Words, How),
        ( How == part, column_people(Column, no) -> Case = capital ; Case = Spelt )     % "death" is no title
    ;   member(wording(Worded, label, Text), Wordings),
        names_item(Worded, Column, Label),
        words_of(Text, Words), How = exact, Case = lower
    ),
    Words = [First|_],
    ( atom(First) -> true ; integer(First), abs(First) < 1 000 000 000 ).

names_item(Worded, Column, Label) :-
    ( Worded = Name:Item -> column_name(Column, Name) ; Item = Worded ),
    ( atom(Label), string(Item) -> atom_string(Label, Item) ; Item == Label ).

%   How is `exact`, `inexact`, or `part` for one word of a name.
variant(Words, Case, Column, Columns, Own, Variant, How) :-
    (   column_keys(Column, [_|_])
    ->  Words = [First|_], atom(First), Variant = Words, How = exact
    ;   Variant = Words, How = exact
    ;   Words = [the|Variant], How = exact
    ;   Words = [Word], also_spelt(Word, Other), Variant = [Other], How = exact
    ;   Words = [Country], column_own(Column, Nouns), memberchk(country, Nouns), demonym(Country, Other),
        Variant = [Other], How = inexact
    ;   inexact_variant(Words, Column, Variant), How = inexact
    ;   Words = [Name], atom(Name), is_of_surnames(Column),                         % "the Coles"
        member(Ending, [s, es]), atom_concat(Name, Ending, Family), Variant = [Family], How = part
    ;   Words = [First, _|_],
        ( Case == upper -> true ; column_people(Column, People), memberchk(People, [identity, other]) ),
        ( Part = First ; last(Words, Part) ),
        is_distinctive(Part, Words, Columns, Own),
        Variant = [Part], How = part
    ).

inexact_variant(Words, Column, Variant) :-
    column_people(Column, People),
    memberchk(People, [no, role]),
    column_own(Column, Own),
    once(append(Front, [Last], Words)),
    atom(Last),
    (   atom_length(Last, Length), Length > 2, \+ memberchk(color, Own),
        other_number(Last, Other),
        append(Front, [Other], Variant)
    ;   Front \== [], base(Last, Base), memberchk(Base, Own), Variant = Front
    ;   is_headed(Column, [design, pattern, print]),                % "striped", "starry"
        atom_concat(Singular, s, Last),
        adjective_of(Singular, Adjective),
        append(Front, [Adjective], Variant)
    ;   Front == [], is_headed(Column, [instrument, sport, field, subject]),
        member(Cut, [0, 1]), sub_atom(Last, 0, _, Cut, Root), member(Suffix, [er, mer, ist]),
              % "drummer", "botanist"
        atom_concat(Root, Suffix, Agent),
        Variant = [Agent]
    ;   Front == [], column_topics(Column, Topics), memberchk(hobby, Topics), atom_concat(Stem, ing, Last),
        member(Ending, [s, es]), atom_concat(Stem, Ending, Verb),
        Variant = [who, Verb]
    ).

adjective_of(Noun, Adjective) :-
    sub_atom(Noun, _, 1, 0, Last),
    (   Last == e
    ->  atom_concat(Noun, d, Adjective)
    ;   member(Joint, ['', Last]), member(Ending, [ed, y]), atomic_list_concat([Noun, Joint, Ending], Adjective)
    ).

is_distinctive(Part, Words, Columns, Own) :-
    atom(Part),
    \+ atom_length(Part, 1),
    \+ closed(Part, _),
    \+ memberchk(Part, ['\'s'|Own]),
    \+ ( member(Column, Columns), column_items(Column, Items), member(_-Written, Items),
         memberchk(w(Part, _), Written), \+ maplist(arg(1), Written, Words)
       ).

%   An item's first key is what it says, and the others are shorter ways to say that.
key(Column, Key-item(Index, Label, How)) :-
    \+ column_kind(Column, added),
    column_keys(Column, Keys),
    column_index(Column, Index),
    column_labels(Column, Labels),
    column_dimension(Column, Dimension),
    pair(Keys, Labels, [First|Others], Label),
    (   Key = First, How = exact
    ;   member(Key, Others),
        ( Key = measure(_, _) -> How = exact ; Key = bare(_, _) -> How = exact ; How = inexact ),
        \+ ( memberchk(Dimension, [date, clock]), select([First|Others], Keys, Rest), member(More, Rest),
             memberchk(Key, More)
           )
    ).

pair([Key|_], [Label|_], Key, Label).
pair([_|Keys], [_|Labels], Key, Label) :-
    pair(Keys, Labels, Key, Label).

%   A part is word(Word), noun(Word) for one that may be plural, `slot` or `amount`.
template(Columns, wording(Worded, Role, Text), template(Role, Index, Label, Parts)) :-
    Role \== label,
    member(Column, Columns),
    column_index(Column, Index),
    (   column_name(Column, Worded)
    ->  true
    ;   column_labels(Column, Labels), nth1(_, Labels, Label), names_item(Worded, Column, Label)
    ),
    words_of(Text, Words),
    phrase(parts(Parts), Words),
    Parts \== [slot],
    Parts \== [].

parts([Part|Parts]) -->
    (   ['{', '}']
    ->  { Part = slot }
    ;   ['{', n, '}']
    ->  { Part = amount }
    ;   [Word, '(', s, ')']
    ->  { Part = noun(Word) }
    ;   [Word],
        { Part = word(Word) }
    ),
    !,
    parts(Parts).
parts([]) -->
    [].

%   What a story may say that changes the meaning of a direction.
feature(mirrored, [[right, to, left], [1, on, the, right], [1, at, the, right], [from, the, right]]).
feature(inverted, [[top, to, bottom], [top, down], [1, at, the, top], [from, the, top]]).
feature(circular, [[circle], [circular], [round, table], [around, a], [around, the, table], [clockwise], [ring, of]]).
feature(underground, [[underground], [deepest], [below, the, street], [below, ground], [subterranean]]).
feature(listed, [[order, of, the, first, list]]).
feature(golf, [[golf], [golfers], [penalty], [lowest, score]]).

says_one_of(Story, Phrases) :-
    member([First|Rest], Phrases),
    memberchk(First, Story),
    append(_, [First|Later], Story),
    append(Rest, _, Later).
