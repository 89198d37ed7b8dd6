:- module(cluegrid_english_lists,
          [ text_lists/6,
            gender_groups/3
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/5, include/3, maplist/3, maplist/4, partition/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nextto/3, numlist/3, select/3, subtract/3]).
:- use_module(columns, [is_description/1]).
:- use_module(lexicon, [base/2, closed/2, is_person/1, word_class/2]).
:- use_module(measures, [is_positional/1, list_measure/4]).
:- use_module(words, [plain_words/2, quotation/3, reject_sentence/4]).

/** <module> The lists of a text, as columns.pl takes them
*/

%!  text_lists(+File, +Story, +Written, +Rows, -Lists, -Groups) is semidet.
%   Fails, having said why, if their lengths differ. A list of positions is put first if the story gives one, and last
%   if the clues may yet want one.
text_lists(File, Story, Written, Rows, Lists, Groups) :-
    maplist(spelt(File), Written, Spelt),
    partition(has_length(Rows), Spelt, Whole, Short),
    ( told_positions(Story, Rows, Told) -> Taken = [Told] ; Taken = [] ),
    foldl(named(File), Whole, Named, Taken, _),
    maplist(group(File, Rows, Named), Short, Found),
    \+ memberchk(none, Found),
    gender_groups(Found, Named, Groups),
    (   Taken = [Name], \+ ( member(List, Named), holds_positions(List) )
    ->  positions(Name, category, Rows, Positions), Lists = [Positions|Named]
    ;   append(_, [order, of, the, first, list|_], Story), Named = [list(Name, _, Heading, Items, Own, Numbers)|Others]
    ->  Lists = [list(Name, ordered, Heading, Items, Own, Numbers)|Others]
    ;   member(List, Named), is_ordering(List, Dimension),
        \+ ( Dimension == floor, append(_, [side, by, side|_], Story) )
    ->  Lists = Named
    ;   findall(Name, member(list(Name, _, _, _, _, _), Named), Names),
        unused_name(position, Names, Name),
        positions(Name, added, Rows, Positions),
        append(Named, [Positions], Lists)
    ).

has_length(Rows, spelt(_, _, Items, _)) :-
    length(Items, Rows),
    maplist(arg(1), Items, Labels),
    sort(Labels, Distinct),
    length(Distinct, Rows).

spelt(File, list(Heading, Entries), spelt(Heading, Words, Items, Own)) :-
    plain_words(Heading, Plain),
    (   Plain = [w(quoted(_, Inner), _)]
    ->  maplist(arg(1), Inner, Name),
        ( is_description(Name) -> Name = [_|Rest], include(is_open, Rest, Words) ; Words = Name )
    ;   maplist(arg(1), Plain, Said), exclude(compound, Said, Words)
    ),
    maplist(item(File, Words), Entries, Items, Extras),
    append(Extras, Own).

is_open(Word) :-
    base(Word, _).

item(File, Heading, Entry, Label-Words, Own) :-
    (   Entry = one(Tokens)
    ->  key_words(Tokens, Heading, Key), subtract(Tokens, Key, Others), convlist(token_word, Others, Own)
    ;   Key = Entry, Own = []
    ),
    (   Key = [quoted(Text, Start, _, Inner)]
    ->  plain_words(Inner, Words),
        ( is_backquoted(File, Start) -> normalize_space(atom(Label), Text) ; as_label(Text, Label) )
    ;   plain_words(Key, Words),
        quotation(File, Key, Quotation),
        atom_string(Text, Quotation),
        as_label(Text, Label)
    ).

is_backquoted(File, Start) :-
    End is Start + 1,
    quotation(File, [mark('`', Start, End, apart)], "`").

token_word(word(Word, _, _, _), Word).

as_label(Text, Label) :-
    (   sub_atom(Text, _, 1, 0, Last), Last @>= '0', Last @=< '9', atom_length(Text, Length), Length < 19,
        atom_number(Text, Number), ( integer(Number) ; float(Number) ), atom_length(Number, Length),
        atom_concat(Number, '', Written), Written == Text
    ->  Label = Number
    ;   Label = Text
    ).

%   "Is a mystery book reader" is the item "mystery".
key_words(Tokens, Heading, Key) :-
    without_verb(Tokens, Object),
    (   append(Front, [word(Last, _, _, _)], Object), Front \== [], word_class(Last, open(_, Kinds, _)),
        is_person(Kinds)
    ->  (   append(Key, [word(Noun, _, _, _)], Front), Key \== [], base(Noun, Base), member(Word, Heading),
          base(Word, Base)
        ->  true
        ;   Key = Front
        )
    ;   Key = Object
    ).

without_verb([word(Word, _, _, Case)|Tokens], Object) :-
    Tokens \== [],
    (   ( Word == only ; closed(Word, adverb) )
    ->  without_verb(Tokens, Object)
    ;   closed(Word, be), Tokens = [word(Verb, _, _, _), _|_], word_class(Verb, open(_, [_|_], ing))
    ->  without_verb(Tokens, Object)
    ;   Case == lower
    ->  without_particles(Tokens, Object)
    ),
    !.
without_verb(Tokens, Tokens).

without_particles(Tokens, Object) :-
    (   Tokens = [word(Word, _, _, lower)|Rest], Rest \== [], closed(Word, Class), memberchk(Class, [det, prep])
    ->  without_particles(Rest, Object)
    ;   Object = Tokens
    ).

named(File, spelt(Tokens, Heading, Items, Own), list(Name, category, Heading, Items, Own, derive), Taken,
      [Name|Taken]) :-
    (   Tokens = [quoted(Wanted, _, _, _)]
    ->  true
    ;   is_description(Heading)
    ->  described_name(Heading, Wanted)
    ;   quotation(File, Tokens, Text),
        string_lower(Text, Lower),
        split_string(Lower, " -/()'\u2019\"", " .*_", Parts),
        exclude(==(""), Parts, Words),
        atomic_list_concat(Words, '_', Wanted)
    ),
    unused_name(Wanted, Taken, Name).

unused_name(Wanted, Taken, Name) :-
    between(1, inf, Number),
    ( Number =:= 1 -> Name = Wanted ; atom_concat(Wanted, Number, Name) ),
    \+ memberchk(Name, Taken),
    !.

%   "Each person has a unique type of pet" gives `pet`.
described_name(Heading, Name) :-
    ( Heading = [each, _|Words] -> true ; Words = Heading ),
    exclude(says_nothing, Words, Kept),
    maplist(singular, Kept, Parts),
    ( Parts == [] -> Name = attribute ; atomic_list_concat(Parts, '_', Name) ).

says_nothing(Word) :-
    memberchk(Word, [ a, accompanied, all, an, are, by, different, each, everyone, favorite, for, has, have, house,
                      houses,
                      in, is, keep, keeps, kind, level, lives, of, own, owns, people, person, prefers, '\'s', something,
                      the, their, they, type, unique, use, uses
                    ]).

singular(Word, Singular) :-
    (   atom(Word), atom_concat(Stem, ies, Word)
    ->  atom_concat(Stem, y, Singular)
    ;   atom(Word), atom_concat(Stem, s, Word), \+ sub_atom(Stem, _, _, 0, s), Stem \== ''
    ->  Singular = Stem
    ;   Singular = Word
    ).

%   As in "houses numbered 1 to 5" or "in positions 1, 2, 3".
told_positions(Story, Rows, Name) :-
    memberchk(Rows, Story),
    (   nextto(Plural, 1, Story)
    ;   nextto(numbered, 1, Story), member(Plural, Story)
    ),
    memberchk(Plural-Name, [houses-house, places-place, floors-floor, positions-position, seats-seat]),
    !.

positions(Name, Kind, Rows, list(Name, Kind, [Noun], Items, [], Numbers)) :-
    ( Kind == added -> Noun = position ; Noun = Name ),
    numlist(1, Rows, Numbers),
    findall(Number-[w(Number, lower)], member(Number, Numbers), Items).

is_ordering(list(_, _, Heading, Items, _, _), Dimension) :-
    convlist(base, Heading, Bases),
    maplist(arg(2), Items, Spelt),
    list_measure(Bases, Spelt, measure(Dimension, _, _, _), _),
    is_positional(Dimension).

holds_positions(List) :-
    List = list(_, _, Heading, _, _, _),
    \+ is_description(Heading),
    is_ordering(List, _).

%   A short list is of use if it picks some items of another, as "women: Ann, Cleo" does.
group(File, Rows, Lists, spelt(Tokens, Heading, Items, _), Group) :-
    maplist(arg(1), Items, Labels),
    (   last(Heading, Word), word_class(Word, open(Base, Kinds, _)),
        member(list(Name, _, _, All, _, _), Lists),
        forall(member(Label, Labels), memberchk(Label-_, All))
    ->  ( Kinds = [Gender], memberchk(Gender, [man, woman]) -> Noun = Gender ; Noun = Base ),
        findall(Name:Label, member(Label, Labels), Members),
        Group = Noun-Members
    ;   reject_sentence(File, Tokens, "this category should list ~d different items", [Rows]),
        Group = none
    ).

%!  gender_groups(+Known, +Lists, -Groups) is det.
%   Where only the women or only the men are listed, the rest of their list are the others.
gender_groups(Known, Lists, Groups) :-
    (   select(Gender, [man, woman], [Other]),
        memberchk(Gender-Members, Known),
        \+ memberchk(Other-_, Known),
        Members = [Name:_|_],
        memberchk(list(Name, Kind, _, Items, _, _), Lists),
        Kind \== attribute,
        findall(Name:Label, ( member(Label-_, Items), \+ memberchk(Name:Label, Members) ), Rest),
        Rest \== []
    ->  Groups = [Other-Rest|Known]
    ;   Groups = Known
    ).
