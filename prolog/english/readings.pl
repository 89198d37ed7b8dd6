:- module(cluegrid_english_readings,
          [ read_sentences/3
          ]).
:- use_module(library(apply), [convlist/3, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, max_list/2, member/2, nextto/3, nth1/3, select/3]).
:- use_module('../base/spelling', [join_words/3]).
:- use_module(book,
              [ book_column/2, book_currencies/2, book_own/2, book_prepositions/2, book_story/2,
                set_prepositions_of_book/3
              ]).
:- use_module(columns, [column_index/2, column_kind/2]).
:- use_module(grammar, [sentence//2]).
:- use_module(lexicon, [agent_root/2, base/2, closed/2]).
:- use_module(meaning, [conjunction/2, is_repeating/2, meaning//3]).
:- use_module(memory, [with_memory/3]).
:- use_module(mentions, [corrected/4, sentence_tokens/3]).
:- use_module(prepositions, [list_prepositions/3]).
:- use_module(quantities, [currency/2, unit/3]).
:- use_module(questions, [question//2, question_meaning//3]).
:- use_module(senses, [comparative/3, opposite/2, superlative/2]).
:- use_module(topics, [is_implied/2]).

/** <module> Reading a puzzle's sentences in each other's light

Each sentence is first read alone, in every way. Then the others vouch for its unknown words and point to its axis, and
the readings with the most evidence are kept.
*/

%!  read_sentences(+Book, +Sentences, -Results) is det.
%   A sentence is clue(Words) or question(Words). Its result is one of
%
%     - read(Readings, Slips), where a reading is reading(Clue, Choices, Axes). There are several if they are as fair.
%     - refused(Reason, NamesItems), where Reason is text and NamesItems is a boolean
read_sentences(Book0, Sentences, Results) :-
    with_memory(Book0, Book, results(Book, Sentences, Results)).

results(Book, Sentences, Results) :-
    maplist(parsed(Book), Sentences, Parses),
    (   maplist(settled, Parses, Results), \+ has_both_genders(Parses)
    ->  true
    ;   book_prepositions(Book, []),
        maplist(arg(1), Parses, Tokens), list_prepositions(Book, Tokens, Prepositions), Prepositions \== []
    ->  set_prepositions_of_book(Prepositions, Book, Taught),
        read_sentences(Taught, Sentences, Results)
    ;   context(Book, Parses, Context),
        foldl(weighed(Context), Parses, Results, 1, _)
    ).

parsed(Book, Sentence, parse(Tokens, Candidates, Slips)) :-
    Sentence =.. [Kind, Words],
    candidates(Book, Kind, Words, Written, Found),
    (   \+ ( member(Candidate, Found), is_sound(Candidate) ),
        corrected(Book, Words, Corrected, Slips),
        candidates(Book, Kind, Corrected, Tokens, Candidates),
        member(Candidate, Candidates), is_sound(Candidate)
    ->  true
    ;   Tokens = Written, Candidates = Found, Slips = []
    ).

candidates(Book, Kind, Words, Tokens, Candidates) :-
    length(Words, Length),
    (   foreign_currency(Book, Words, Word)
    ->  sentence_tokens(Book, Words, Tokens), Candidates = [candidate(none, 0, [refused(Word)], [])]
    ;   Length =< 200
    ->  sentence_tokens(Book, Words, Tokens),
        Search = findall(Candidate, candidate(Kind, Book, Tokens, Candidate), Found),
        (   Length =< 24            % a limit slows all that runs under it
        ->  call(Search)
        ;   call_with_inference_limit(Search, 1 000 000, Outcome)
        ),
        ( Outcome == inference_limit_exceeded -> Candidates = [] ; Candidates = Found )
    ;   Tokens = [], Candidates = []
    ).

foreign_currency(Book, Words, Word) :-
    book_currencies(Book, Listed),
    Listed \== [],
    ( nextto(w(Word, _), w(Number, _), Words), currency(Word, Word) ; nextto(w(Number, _), w(Word, _), Words) ),
    currency(Word, Symbol),
    ( number(Number) -> true ; closed(Number, number) ),
    \+ memberchk(Symbol, Listed),
    !.

%   Doubts are the notes that stand in its way.
candidate(Kind, Book, Tokens, candidate(Clue, Score, Doubts, Notes)) :-
    (   Kind == clue
    ->  sentence(Book, Tree, Tokens, []),
        meaning(Book, Tree, Main, Notes, [])
    ;   question(Book, Tree, Tokens, []),
        question_meaning(Book, Tree, Main, Notes, [])
    ),
    sifted(Notes, Notes, 0, Score, Also, Doubts),
    (   Also == []
    ->  Clue = Main
    ;   Kind == clue, append(Also, [Main], All), list_to_set(All, Parts), conjunction(Parts, Clue)
    ),
    \+ ( Clue = (_, _), joins_two_of_a_list(Book, Clue) ).

%   No one means that, so "planned to buy the hat, but bought the tie" has been misread.
joins_two_of_a_list(Book, Clue) :-
    phrase(links(Clue), Links),
    select(One-Shared, Links, Others),
    member(Shared-Other, Others),
    One = Name:_, Other = Name:_, One \== Other,
    \+ ( member(End, [One, Shared]), is_repeating(Book, End) ).

links(Clue) -->
    (   { Clue = (First, Second) }
    ->  links(First), links(Second)
    ;   { Clue = same(A, B) }
    ->  [A-B, B-A]
    ;   []
    ).

sifted([], _, Score, Score, [], []).
sifted([Note|Notes], All, Score0, Score, Also, Doubts) :-
    (   Note = used(_, _, _)
    ->  sifted(Notes, All, Score0, Score, Also, Doubts)
    ;   sift(Note, All, Points, Also, MoreAlso, Doubts, MoreDoubts),
        Score1 is Score0 + Points,
        sifted(Notes, All, Score1, Score, MoreAlso, MoreDoubts)
    ).

sift(score(Points), _, Points, Also, Also, Doubts, Doubts) :- !.
sift(prefer(Index), All, Points, Also, Also, Doubts, Doubts) :- !,
    ( memberchk(axis(Index), All) -> Points = 8 ; Points = 0 ).
sift(also(Clue), _, 0, [Clue|Also], Also, Doubts, Doubts) :- !.
sift(Note, All, 0, Also, Also, Doubts, Rest) :-
    (   (   Note = need(_, Base, _, Ways), \+ ( Ways == [vouched], memberchk(vouched(Base), All) )
        ;   Note = refused(_)
        ;   Note = cue(_, _, Need), Need \== welcome
        )
    ->  Doubts = [Note|Rest]
    ;   Doubts = Rest
    ).

is_sound(candidate(_, _, [], _)).

is_possible(candidate(_, _, Doubts, _)) :-
    \+ memberchk(refused(_), Doubts).

%   Most sentences have one meaning, whatever the others say.
settled(parse(_, Candidates, Slips), read([Reading], Slips)) :-
    include(is_possible, Candidates, Possible),
    Best = candidate(Clue, _, [], _),
    memberchk(Best, Possible),
    \+ ( member(candidate(Other, _, _, _), Possible), Other \== Clue ),
    reading(Best, Reading).

reading(candidate(Clue, _, _, Notes), reading(Clue, Choices, Axes)) :-
    ( memberchk(axis(_), Notes) -> choices_and_axes(Notes, Choices, Axes) ; Choices = [], Axes = [] ).

choices_and_axes([], [], []).
choices_and_axes([Note|Notes], Choices, Axes) :-
    (   Note = choice(Choice)
    ->  Choices = [Choice|More], choices_and_axes(Notes, More, Axes)
    ;   Note = axis(Axis)
    ->  Axes = [Axis|More], choices_and_axes(Notes, Choices, More)
    ;   choices_and_axes(Notes, Choices, Axes)
    ).

has_both_genders(Parses) :-
    speaks_of(man, Parses),
    speaks_of(woman, Parses).

speaks_of(Gender, Parses) :-
    member(parse(_, Candidates, _), Parses),
    member(candidate(_, _, _, Notes), Candidates),
    memberchk(gender(Gender, _), Notes),
    !.

%   A use is use(Base, Index, Use, Sentence).
context(Book, Parses, context(Story, Headings, Uses, Positions, Genders)) :-
    book_story(Book, Words),
    convlist(base, Words, Bases),
    book_own(Book, Own),
    findall(Root, ( member(Noun, Own), atom(Noun), agent_root(Noun, Root) ), Headings, Own),
    findall(Root, ( member(Noun, Bases), agent_root(Noun, Root) ), Story, Bases),
    findall(Use, ( nth1(Number, Parses, Parse), use(Parse, Number, Use) ), Uses),
    (   book_column(Book, Column), column_kind(Column, added), column_index(Column, Index),
        member(parse(_, [First|Others], _), Parses),
        forall(member(candidate(_, _, _, Notes), [First|Others]),
               ( memberchk(axis(Index), Notes), \+ memberchk(cue(_, _, positions), Notes) ))
    ->  Positions = Index
    ;   Positions = none
    ),
    ( has_both_genders(Parses) -> Genders = unknown ; Genders = idle ).

%   Only what all the likeliest readings agree on.
use(parse(_, Candidates, _), Number, use(Base, Index, Use, Number)) :-
    include(is_possible, Candidates, Possible),
    ( include(is_sound, Possible, Sound), Sound \== [] -> Likely = Sound ; Likely = Possible ),
    best(Likely, Best),
    Best = [candidate(Clue, _, _, _)|_],
    \+ ( member(candidate(Other, _, _, _), Best), Other \== Clue ),
    member(candidate(_, _, _, Notes), Best),
    member(used(Base, Index, Use), Notes).

best(Candidates, Best) :-
    maplist(arg(2), Candidates, Scores),
    max_list(Scores, Top),
    include(scores(Top), Candidates, Best).

scores(Top, candidate(_, Score, _, _)) :-
    Score > Top - 2.

weighed(context(_, _, _, _, idle), Parse, Result, Number, Next) :-
    settled(Parse, Result),
    !,
    Next is Number + 1.
weighed(Context, parse(Tokens, Candidates, Slips), Result, Number, Next) :-
    Next is Number + 1,
    maplist(in_context(Context, Number), Candidates, Weighed),
    include(is_sound, Weighed, Sound),
    (   Sound == []
    ->  reason(Weighed, Tokens, Context, Reason),
        ( member(t(_, _, firm(_, _)), Tokens) -> Result = refused(Reason, true) ; Result = refused(Reason, false) )
    ;   best(Sound, Best),
        maplist(reading, Best, Found),
        sort(1, @<, Found, Readings),
        Result = read(Readings, Slips)
    ).

in_context(Context, Number, candidate(Clue, Alone, Doubts, Notes), candidate(Clue, Score, Left, Notes)) :-
    Context = context(_, _, Uses, Positions, Genders),
    findall(Doubt,
            (   member(Doubt, Doubts), \+ is_met(Doubt, Context, Number)
            ;   is_torn(Notes, Positions, Uses, Number), Doubt = cue([], Positions, needed)
            ;   Genders == unknown, member(gender(_, Word), Notes), Doubt = gender(Word)
            ),
            Left),
    (   member(cue(Bases, Index, _), Notes), member(Base, Bases), points_to(Uses, Number, Base, Index),
        \+ opposite(Base, _)                        % two lists may share "larger"
    ->  Cued is Alone + 2
    ;   Cued = Alone
    ),
    ( memberchk(axis(Positions), Notes) -> Score is Cued + 4 ; Score = Cued ).

%   A puzzle that counts "2 tracks to the left" has no other left.
is_torn(Notes, Positions, Uses, Number) :-
    memberchk(axis(Positions), Notes),
    memberchk(choice(along(right) = _), Notes),
    used_elsewhere(Uses, Number, right, Index, firm),
    Index \== Positions,
    !.

is_met(cue(Bases, Index, needed), context(_, _, Uses, _, _), Number) :-
    member(Base, Bases),
    points_to(Uses, Number, Base, Index),
    !.
is_met(cue(_, Index, positions), context(_, _, _, Index, _), _).
is_met(need(_, Base, Index, Ways), Context, Number) :-
    member(Way, Ways),
    vouches(Way, Context, Number, Base, Index),
    !.

vouches(story, context(Story, _, _, _, _), _, Base, _) :-
    ( memberchk(Base, Story) -> true ; atom(Base), agent_root(Base, Root), memberchk(Root, Story) ).
vouches(heading, context(_, Headings, _, _, _), _, Base, _) :-
    (   ( memberchk(Base, Headings) ; is_implied(Base, Headings) )
    ->  true
    ;   agent_root(Base, Root), memberchk(Root, Headings)
    ).
vouches(firm, context(_, _, Uses, _, _), Number, Base, Index) :-
    used_elsewhere(Uses, Number, Base, Index, firm).
vouches(plain, context(_, _, Uses, _, _), Number, Base, Index) :-
    ( Index == any -> used_elsewhere(Uses, Number, Base, _, _) ; used_elsewhere(Uses, Number, Base, Index, _) ).
vouches(head, context(_, _, Uses, _, _), _, Base, _) :-
    memberchk(use(Base, _, head, _), Uses).
vouches(other_head, context(_, _, Uses, _, _), Number, Base, _) :-
    used_elsewhere(Uses, Number, Base, _, head).
vouches(told, Context, Number, Base, Index) :-
    vouches(story, Context, Number, Base, Index),
    vouches(plain, Context, Number, Base, Index).
vouches(refrain, context(_, _, Uses, _, _), Number, Base, Index) :-     % the puzzle has no other way to say it
    used_elsewhere(Uses, Number, Base, Index, _),
    forall(member(use('$link', Index, _, Sentence), Uses), memberchk(use(Base, Index, _, Sentence), Uses)).
vouches(firm_refrain, Context, Number, Base, Index) :-
    Context = context(_, _, Uses, _, _),
    memberchk(use(Base, Index, firm, _), Uses),
    vouches(refrain, Context, Number, Base, Index).
vouches(twice, context(_, _, Uses, _, _), Number, Base, Index) :-       % and in a description, where only one may fit
    used_elsewhere(Uses, Number, Base, Index, _),
    memberchk(use(Base, Index, firm, _), Uses).
vouches(unit, context(_, _, Uses, _, _), Number, unit(Family), Index) :-
    used_elsewhere(Uses, Number, Word, Index, _),
    unit(Word, Family, _).

used_elsewhere(Uses, Number, Base, Index, Use) :-
    member(use(Base, Index, Use, Other), Uses),
    Other \== Number.

%   In "the crime book costs more", the book goes with the genres just as well.
points_to(Uses, Number, Base, Index) :-
    member(use(Base, Index, _, Sentence), Uses),
    Sentence \== Number,
    \+ ( member(use(Base, Other, firm, Sentence), Uses), Other \== Index, Other \== any ).

reason(Candidates, Tokens, context(Story, _, _, _, _), Reason) :-
    (   findall(Count-Doubts, ( member(candidate(_, _, Doubts, _), Candidates), length(Doubts, Count) ), Ranked),
        keysort(Ranked, [_-Fewest|_])
    ->  (   memberchk(need(_, _, _, _), Fewest)
        ->  findall(Word, member(need(Word, _, _, _), Fewest), Words)
        ;   findall(Word, ( member(refused(Word), Fewest), Word \== none ), Words)
        )
    ;   Fewest = [],
        findall(Word, strange_word(Tokens, Story, Word), Words)
    ),
    (   memberchk(gender(Word), Fewest)
    ->  format(string(Reason), "can't understand \"~w\" here, as nothing says who the men and women are", [Word])
    ;   Words \== []
    ->  list_to_set(Words, Distinct),
        maplist(in_quotes, Distinct, Quoted),
        join_words(Quoted, or, Joined),
        format(string(Reason), "can't understand ~w here", [Joined])
    ;   memberchk(cue(_, _, _), Fewest)
    ->  Reason = "can't understand which list this compares"
    ;   Fewest \== []
    ->  Reason = "can't understand how this relates its items"
    ;   Tokens \== [], \+ ( member(t(_, _, Mentions), Tokens), Mentions \== none )
    ->  Reason = "can't understand this, which names no item of the lists"
    ;   member(t(Word, grammar, _), Tokens), compares(Word)
    ->  Reason = "can't understand this comparison or place, or find a list that it fits"
    ;   Reason = "can't understand the form of this sentence"
    ).

%   Those that are part of no item, and in no vocabulary.
strange_word([t(Word, Class, Mentions)|Tokens], Story, Strange) :-
    (   Mentions = firm(Length, _)
    ->  Skipped is Length - 1, length(Name, Skipped), append(Name, Rest, Tokens), strange_word(Rest, Story, Strange)
    ;   Mentions == none, Class = open(Base, Kinds, _),
        ( Kinds == [] -> \+ memberchk(Base, Story) ; Kinds == [contrary] ),
        Strange = Word
    ;   strange_word(Tokens, Story, Strange)
    ).

compares(Word) :-
    ( comparative(Word, _, _) ; superlative(Word, _) ; memberchk(Word, [between, middle, ends]) ),
    !.

in_quotes(Word, Quoted) :-
    format(atom(Quoted), "\"~w\"", [Word]).
