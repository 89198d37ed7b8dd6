:- module(cluegrid_text_jindosh, []).
:- use_module(library(apply), [foldl/5, include/3, maplist/2]).
:- use_module(library(lists), [append/2, append/3, member/2, select/3]).
:- use_module(diagnostics).
:- use_module(host).
:- use_module(spelling).
:- use_module(text_words).

/** <module> The Jindosh riddle of Dishonored 2

Every playthrough tells one story, with its names, colours, drinks, cities and heirlooms shuffled. Players
retype it, so each sentence is known by its outline: the few words that fix its meaning, with gaps for the
items. Whatever else it has must be words of the story that change nothing.
*/

:- public recognises/1, read_puzzle/3.

category(guest, ['Winslow', 'Marcolla', 'Contee', 'Natsiou', 'Finch']).
category(color, [white, red, green, blue, purple]).
category(home, ['Dunwall', 'Dabokva', 'Baleton', 'Karnaca', 'Fraeport']).
category(drink, [rum, absinthe, wine, beer, whiskey]).
category(heirloom, ['Diamond', 'Snuff Tin', 'War Medal', 'Bird Pendant', 'Ring']).

%   outline(Topic, Parts, OtherWords, Clues). A part is a word, or Category:Variable for an item.
outline(party, [dinner, party, guest:_, guest:_, guest:_, guest:_], [were, winslow, marcolla, contee, natsiou, finch], []).
outline(row, [women, sat, row], [], []).
outline(hat, [different, guest:G, wore, color:C, hat], [they, all, wore, colors, jaunty], [same(guest:G, color:C)]).
outline(jacket, [guest:G, far, left, next, color:C, jacket], [guest, wearing], [first(guest:G), adjacent(guest:G, color:C)]).
outline('seating by color', [color:A, sat, left, someone, color:B], [], [directly_before(color:A, color:B)]).
outline(outfit, [remember, color:C, outfit, spilled, drink:D], [i, because, woman, all, over], [same(color:C, drink:D)]).
outline(traveler, [traveler, home:H, dressed, color:C], [entirely], [same(home:H, color:C)]).
outline(bragging, [bragged, heirloom:T, next, finer, home:H, lived],
        [when, one, dinner, guests, about, woman, said, they, were, where], [adjacent(heirloom:T, home:H)]).
outline(scoffing, [guest:G, showed, heirloom:T, home:H, scoffed, no, match, heirloom:Other],
        [off, prized, which, saying], [same(guest:G, heirloom:T), same(home:H, heirloom:Other)]).
outline(visitor, [carried, heirloom:T, home:H, next, spilled, neighbor, drink:D],
        [someone, else, valuable, when, saw, visitor, almost], [adjacent(heirloom:T, home:H), adjacent(home:H, drink:D)]).
outline(toast, [guest:G, raised, drink:D, toast], [], [same(guest:G, drink:D)]).
outline(jump, [home:H, full, drink:D, jumped, falling, center, spilling, drink:Other],
        [up, on, onto, table, guest, seat, poor, woman], [same(home:H, drink:D), same(seat:3, drink:Other)]).
outline('wild youth', [guest:G, captivated, youth, home:H], [them, all, with, story, about, wild], [same(guest:G, home:H)]).
outline(morning, [morning, heirlooms, heirloom:_, heirloom:_, heirloom:_],
        [there, were, four, 4, under, table, diamond, snuff, tin, war, medal, bird, pendant, ring], []).
outline(question, [who, owned, each], [but], []).
outline(title, [jindosh, riddle], [], []).

%   These may stand anywhere.
small_word(Word) :-
    memberchk(Word, [ a, an, and, at, for, from, her, in, it, of, s, she, so, that, the, then, to, was,
                      lady, doctor, dr, countess, madam, madame, baroness
                    ]).

variant(centre, center).
variant(middle, center).
variant(whisky, whiskey).
variant(spilt, spilled).

recognises(Tokens) :-
    token_words(Tokens, Words),
    include(in_text(Words), [winslow, marcolla, contee, natsiou, finch, dunwall, karnaca, heirlooms], [_, _, _|_]).

in_text(Words, Word) :-
    memberchk(Word, Words).

read_puzzle(File, Tokens, puzzle("The Jindosh riddle", [seat-[1, 2, 3, 4, 5]|Categories], Clues, Questions)) :-
    findall(Name-Items, category(Name, Items), Categories),
    findall(outline(Topic, Parts, Others, Said), outline(Topic, Parts, Others, Said), Outlines),
    story(Tokens, File, Outlines, Unused, Told),
    \+ errors_reported,
    forall(member(outline(Topic, _, _, [_|_]), Unused),
           report(error, at(File, 0), "the story lacks its sentence about the ~w", [Topic])),
    append(Told, Sayings),
    foldl(numbered, Sayings, Clues, 1, _),
    category(heirloom, Heirlooms),
    findall(question(Text, guest(heirloom:Heirloom)),
            ( member(Heirloom, Heirlooms), format(string(Text), "Who owns the ~w?", [Heirloom]) ),
            Questions).

numbered(Clue-Text, clue(Id, Clue, Text), Id, Next) :-
    Next is Id + 1.

story(Tokens, File, Outlines, Unused, Told) :-
    (   Tokens = [mark(_, _, _)|Rest]
    ->  story(Rest, File, Outlines, Unused, Told)
    ;   Tokens == []
    ->  Unused = Outlines, Told = []
    ;   between(0, 1, Missing),
        select(outline(_, Parts, Others, Clues), Outlines, Left),
        phrase(follows(Parts, Parts-Others, Missing, Slips), Tokens, Rest)
    ->  once(( append(Sentence, Tail, Tokens), same_term(Tail, Rest) )),
        quotation(File, Sentence, Text),
        maplist(note_slip(File), Slips),
        findall(Clue-Text, member(Clue, Clues), Said),
        Told = [Said|MoreTold],
        story(Rest, File, Left, Unused, MoreTold)
    ;   phrase(sentence(Sentence), Tokens, Rest),
        reject_sentence(File, Sentence, "this is no sentence of the Jindosh riddle, or is told twice", []),
        story(Rest, File, Outlines, Unused, Told)
    ).

note_slip(File, slip(word(Typed, Start, _), Item)) :-
    report(note, at(File, Start), "reading \"~w\" as ~w", [Typed, Item]).

%   The parts come in order, though Missing of its words may not. Where the full stop was left out, the
%   next sentence starts right after the last part.
follows([], Vocabulary, _, []) -->
    (   idle(Vocabulary, []), ending
    ->  []
    ;   idle(Vocabulary, []), [word(Word, _, _)], { Vocabulary = _-Others, memberchk(Word, Others) }
    ->  follows([], Vocabulary, 0, [])
    ;   []
    ).
follows([Part|Parts], Vocabulary, Missing, Slips) -->
    (   idle(Vocabulary, [Part|Parts]),
        part(Part, Slips, MoreSlips),
        follows(Parts, Vocabulary, Missing, MoreSlips)
    ;   { Missing > 0, atom(Part), Fewer is Missing - 1 },
        follows(Parts, Vocabulary, Fewer, Slips)
    ).

ending -->
    (   mark(Mark)
    ->  { memberchk(Mark, ['.', ?, !]) }
    ;   \+ [_]
    ).

%   As few as will do of the tokens that say nothing. A full stop is one only after a title.
idle(_, _) -->
    [].
idle(Parts-Others, Coming) -->
    (   [word(dr, _, _), mark('.', _, _)]
    ->  []
    ;   [Token],
        {   Token = mark(Mark, _, _)
        ->  \+ memberchk(Mark, ['.', ?, !])
        ;   Token = word(Word, _, _),
            once(( small_word(Word) ; member(Known, Others), alike(Word, Known) ; doubled(Word, Parts, Coming) ))
        }
    ),
    idle(Parts-Others, Coming).

doubled(Word, Parts, Coming) :-
    append(Passed, Rest, Parts),
    Rest == Coming,
    member(Part, Passed),
    (   Part = _:Item
    ->  words_of(Item, Words), memberchk(Word, Words)
    ;   alike(Word, Part)
    ).

part(Category:Item, Slips, Rest) -->
    !,
    [Token],
    { Token = word(Typed, _, _),
      ( variant(Typed, Word) -> true ; Word = Typed ),
      category(Category, Items),
      findall(Found, ( member(Found, Items), words_of(Found, Words), memberchk(Word, Words) ), Exact),
      (   Exact = [Item]
      ->  Slips = Rest
      ;   \+ story_word(Word),
          findall(Found, ( member(Found, Items), words_of(Found, Words), misspells(Word, Words) ), [Item]),
          Slips = [slip(Token, Item)|Rest]
      )
    },
    (   { words_of(Item, [_, Second]) }, [word(Next, _, _)], { alike(Next, Second) ; misspells(Next, [Second]) }
    ->  []
    ;   []
    ).
part(Known, Slips, Slips) -->
    [word(Word, _, _)],
    { alike(Word, Known) }.

story_word(Word) :-
    (   small_word(Word)
    ;   outline(_, Parts, Others, _), ( memberchk(Word, Parts) ; memberchk(Word, Others) )
    ;   category(_, Items), member(Item, Items), words_of(Item, Words), memberchk(Word, Words)
    ),
    !.

misspells(Word, Words) :-
    (   member(Known, Words)
    ;   Words = [_, _], atomic_list_concat(Words, Known)
    ),
    atom_length(Known, Length),
    spelling_distance(Word, Known, Distance),
    ( Length >= 7 -> Distance =< 2 ; Distance =< 1 ),
    !.

alike(Word, Known) :-
    (   ( Word == Known ; variant(Word, Known) )
    ->  true
    ;   atom(Word), atom(Known),
        atom_length(Known, Length), Length >= 5,
        atom_length(Word, Typed), abs(Typed - Length) =< 1,
        spelling_distance(Word, Known, 1)
    ).
