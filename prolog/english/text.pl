:- module(cluegrid_english_text,
          [ text_statements/4
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, clumped/2, last/2, max_member/2, member/2, select/3]).
:- use_module('../base/diagnostics', [report/4]).
:- use_module('../base/host', [count_solutions/2, emit_engine_note/2]).
:- use_module(book, [book_column/2, indexed_column/3, phrase_book/5]).
:- use_module(choices, [fair_choice/3]).
:- use_module(columns, [column_dimension/2, column_index/2, column_kind/2, column_labels/2, column_name/2]).
:- use_module(lists, [text_lists/6]).
:- use_module(meaning, [conjunction/2]).
:- use_module(readings, [read_sentences/3]).
:- use_module(reports, [both_readings/3, clue_text/2, note_slips/2]).
:- use_module(statements, [category_statement/2, shortened/3]).
:- use_module(themes, [story_theme/3]).
:- use_module(vocabulary, [load_vocabulary/0]).
:- use_module(words, [plain_words/2, quotation/3, reject_sentence/4]).

/** <module> A puzzle that is a story, lists, clues and questions

An entry is entry(Role, Marker, Tokens, Result) for one sentence. Its Role is `story`, `clue` or `question`.
*/

%!  text_statements(+File, +Parts, +Rows, -Statements) is semidet.
%   A sentence that is refused has been reported, and is the statement refused(Id, Text). Fails, having said why, if the
%   lists are missing or faulty.
text_statements(File, parts(Title, Story, Written, Sentences), Rows, Statements) :-
    has_parts(File, Written, Sentences, Rows),
    load_vocabulary,
    foldl(story_words, Story, StoryWords, []),
    text_lists(File, StoryWords, Written, Rows, Lists, Groups),
    (   story_theme(StoryWords, Implied, Themed)
    ->  include(is_worded(Lists), Themed, Wordings)
    ;   Implied = none, Wordings = []
    ),
    phrase_book(Lists, StoryWords, Groups, Wordings, Book),
    include(may_be_clue(Lists), Story, Telling),
    maplist(entry(story), Telling, Told, Said),
    maplist(entry(clue), Sentences, Listed, Given),
    append(Told, Listed, Entries),
    append(Said, Given, All),
    read_sentences(Book, All, Results),
    maplist(arg(4), Entries, Results),
    (   Written = [_], Sentences = [_, _, _|_], \+ memberchk(read(_, _), Results)
    ->  report_missing_lists(File, Sentences), fail
    ;   true
    ),
    kept(Entries, Kept, Idle),
    settled(Book, File, Kept, Settled),
    categories(Book, Settled, Categories, Labels),
    statements(Settled, File, Labels, 0, [], Clues),
    heading(File, Title, Implied, Story, Idle, Heading),
    append([Heading, Categories, Wordings, Clues], Statements).

is_worded(Lists, wording(Name, _, _)) :-
    memberchk(list(Name, _, _, _, _, _), Lists).

has_parts(File, Lists, Sentences, Rows) :-
    (   Lists = [_|_], Rows > 64
    ->  report(error, at(File, 0), "a list may have up to 64 items, and these have ~d", [Rows]), fail
    ;   Lists = [_|_], ( Lists = [_, _|_] ; Sentences \== [] )
    ->  true
    ;   report_missing_lists(File, Sentences), fail
    ).

report_missing_lists(File, Sentences) :-
    ( Sentences == [] -> Also = ", and then its clues" ; Also = "" ),
    report(error, at(File, 0),
           "this text lacks a list for each category, like \"pets: cat, dog, owl\"~w. Add what it lacks, or write it \c
            as category/2 and clue/2 facts", [Also]).

story_words(passage(_, _, Tokens), Words, Rest) :-
    spoken(Tokens, Words, Rest).
story_words(lines(_, _), Words, Words).

spoken([]) --> [].
spoken([Token|Tokens]) -->
    (   { Token = word(Word, _, _, _), atomic(Word) }
    ->  [Word]
    ;   { Token = quoted(_, _, _, Inner) }
    ->  spoken(Inner)
    ;   []
    ),
    spoken(Tokens).

%   A story may hold a clue, and then it names an item.
may_be_clue(Lists, passage(_, _, Tokens)) :-
    member(list(_, _, _, Items, _, _), Lists),
    member(_-[w(Word, _)|Words], Items),
    atom(Word),
    memberchk(word(Word, _, _, _), Tokens),
    forall(member(w(Other, _), Words), memberchk(word(Other, _, _, _), Tokens)),
    !.

entry(Place, passage(Marker, Start, Tokens), entry(Role, Marker-Start, Tokens, _), Sentence) :-
    plain_words(Tokens, Words),
    (   memberchk(mark(?, _, _, _), Tokens), last(Words, w(?, _))
    ->  Sentence = question(Words), ( Place == story -> Role = story ; Role = question )
    ;   Sentence = clue(Words), Role = Place
    ).

%   Idle has the tokens of the story's sentences that turned out to be clues.
kept([], [], []).
kept([Entry|Entries], Kept, Idle) :-
    kept(Entries, More, Others),
    Entry = entry(Role, Marker-_, Tokens, Result),
    (   Role == story
    ->  (   Result = read(_, _), \+ last(Tokens, mark(?, _, _, _))
        ->  Kept = [entry(clue, story-line, Tokens, Result)|More], Idle = [Tokens|Others]
        ;   Result = read([_], _)
        ->  append(More, [entry(question, none-line, Tokens, Result)], Kept), Idle = Others
        ;   Kept = More, Idle = Others
        )
    ;   Result = refused(_, false), Marker == none, is_instruction(Tokens)
    ->  Kept = More, Idle = Others
    ;   Kept = [Entry|More], Idle = Others
    ).

is_instruction(Tokens) :-
    member(word(Word, _, _, _), Tokens),
    memberchk(Word, [clue, clues, puzzle, solve, determine, match, question, grid, figure, deduce, luck, each]),
    \+ ( member(word(Other, _, _, _), Tokens), memberchk(Other, [he, she, next, left, right, than, before, after]) ),
    !.

%   Leaves each entry one reading, or refuses it.
settled(Book, File, Entries, Settled) :-
    (   \+ memberchk(entry(_, _, _, read([_, _|_], _)), Entries)
    ->  Settled = Entries
    ;   categories(Book, Entries, _, Labels),
        (   \+ memberchk(entry(clue, _, _, refused(_, _)), Entries),
            include(is_clue, Entries, Clues),
            maplist(readings, Clues, Readings),
            fair_choice(has_one_solution(Book), Readings, Chosen)
        ->  true
        ;   Chosen = none
        ),
        foldl(chosen(File, Labels), Entries, Settled, Chosen, _)
    ).

is_clue(entry(clue, _, _, _)).

readings(entry(_, _, _, read(Readings, _)), Readings).

has_one_solution(Book, Readings) :-
    categories(Book, [entry(clue, none, [], read(Readings, []))], Categories, Labels),
    foldl(bare_clue(Labels), Readings, Clues, 1, _),
    append(Categories, Clues, Statements),
    count_solutions(Statements, 1).

bare_clue(Labels, reading(Said, _, _), clue(Id, Clue), Id, Next) :-
    shortened(Labels, Said, Clue),
    Next is Id + 1.

chosen(File, Labels, entry(Role, Marker, Tokens, Result0), entry(Role, Marker, Tokens, Result), Chosen, Rest) :-
    ( Role == clue, Chosen = [Reading|Rest] -> true ; Reading = none, Rest = Chosen ),
    (   Result0 = read(Readings, Slips), Readings = [_, _|_]
    ->  both_readings(Labels, Readings, Both),
        (   Reading = reading(Said, _, _)
        ->  shortened(Labels, Said, Clue), clue_text(Clue, Text), place(File, Tokens, Place),
            report(note, Place, "~w; it is read as ~w, the only choice that leaves one solution", [Both, Text]),
            Result = read([Reading], Slips)
        ;   Result = refused(Both, true)
        )
    ;   Result = Result0
    ).

place(File, [First|_], at(File, Start)) :-
    arg(2, First, Start).

%   The one that the clues compare most comes first, and positions that no one listed only if they are used.
categories(Book, Entries, Categories, Labels) :-
    findall(Axis,
            ( member(entry(_, _, _, read(Readings, _)), Entries), member(reading(_, _, Axes), Readings),
              member(Axis, Axes) ),
            Used),
    findall(Column, ( book_column(Book, Column), is_wanted(Column, Used) ), Columns),
    (   Columns = [First|_], \+ column_kind(First, ordered), msort(Used, Sorted), clumped(Sorted, Counts),
        findall(Claim, ( member(Axis-Count, Counts), claim_to_lead(Book, Axis, Count, Claim) ), Ranked),
        max_member(_-_-Best, Ranked),
        Index is -Best,
        select(Compared, Columns, Others),
        column_index(Compared, Index)
    ->  Ordered = [Compared|Others]
    ;   Ordered = Columns
    ),
    maplist(category_statement, Ordered, Categories),
    maplist(labels, Ordered, Labels).

claim_to_lead(Book, Index, Count, Positional-Count-Earlier) :-
    indexed_column(Book, Index, Column),
    column_dimension(Column, Dimension),
    ( Dimension == position -> Positional = true ; Positional = false ),
    Earlier is -Index.

is_wanted(Column, Used) :-
    ( column_kind(Column, added) -> column_index(Column, Index), memberchk(Index, Used) ; true ).

labels(Column, Name-Labels) :-
    column_name(Column, Name),
    column_labels(Column, Labels).

statements([], _, _, _, _, []).
statements([Entry|Entries], File, Labels, Last, Ids, [Statement|Statements]) :-
    Entry = entry(Role, Marker-_, Tokens, _),
    (   Role == question
    ->  Parts = [Entry], Rest = Entries, Id = question, Next = Last
    ;   continuation(Marker, Entries, More, Rest),
        Parts = [Entry|More],
        clue_id(Marker, Entries, Last, Ids, Id, Next),
        ( memberchk(Id, Ids) -> reject_sentence(File, Tokens, "there is a clue ~w already", [Id]) ; true )
    ),
    statement(Parts, File, Labels, Id, Statement),
    statements(Rest, File, Labels, Next, [Id|Ids], Statements).

%   A numbered clue runs to the next number, and any other to the end of its line.
continuation(Marker, Entries, More, Rest) :-
    (   Entries = [Entry|Later], Entry = entry(clue, none-Start, _, _),
        ( Start == sentence -> Marker \== story ; Start == line, Marker = number(_) )
    ->  More = [Entry|Others],
        continuation(Marker, Later, Others, Rest)
    ;   More = [], Rest = Entries
    ).

clue_id(Marker, Entries, Last, Ids, Id, Next) :-
    (   Marker = number(Id)
    ->  Next = Id
    ;   ( Marker == story ; memberchk(entry(_, number(_)-_, _, _), Entries) )
    ->  between(1, inf, Number), atom_concat(given_, Number, Id), \+ memberchk(Id, Ids), Next = Last
    ;   Id is Last + 1, Next = Id
    ),
    !.

statement(Parts, File, Labels, Id, Statement) :-
    Parts = [entry(_, _, Tokens, _)|_],
    last(Parts, entry(_, _, Ending, _)),
    last(Ending, Last),
    Tokens = [First|_],
    quotation(File, [First, Last], Text),
    maplist(part(File), Parts, Meanings),
    (   memberchk(refused, Meanings)
    ->  Statement = refused(Id, Text)
    ;   conjunction(Meanings, Said),
        shortened(Labels, Said, Clue),
        ( Id == question -> Statement = question(Text, Clue) ; Statement = clue(Id, Clue, Text) ),
        place(File, Tokens, Place),
        clue_text(Clue, Written),
        string_concat("read as ", Written, Note),
        emit_engine_note(Place, Note)
    ).

part(File, entry(_, _, Tokens, Result), Meaning) :-
    (   Result = read([reading(Meaning, _, _)], Slips)
    ->  place(File, Tokens, Place), note_slips(Place, Slips)
    ;   Result = refused(Reason, _),
        reject_sentence(File, Tokens, "~w", [Reason]),
        Meaning = refused
    ).

heading(File, Title, Implied, Story, Clues, Statements) :-
    (   Title \== none
    ->  quotation(File, Title, Text), Statements = [title(Text)|Paragraphs]
    ;   Implied = title(_)
    ->  Statements = [Implied|Paragraphs]
    ;   Statements = Paragraphs
    ),
    exclude(is_among(Clues), Story, Told),
    paragraphs(Told, File, Paragraphs).

is_among(Clues, Passage) :-
    ( Passage = passage(_, _, Tokens) -> memberchk(Tokens, Clues) ; true ).

paragraphs([], _, []).
paragraphs([passage(_, _, Tokens)|Passages], File, [story(Text)|Paragraphs]) :-
    same_paragraph(Passages, More, Rest),
    maplist(quotation(File), [Tokens|More], Sentences),
    atomic_list_concat(Sentences, ' ', Joined),
    atom_string(Joined, Text),
    paragraphs(Rest, File, Paragraphs).

same_paragraph(Passages, Sentences, Rest) :-
    (   Passages = [passage(_, Start, Tokens)|Later], Start \== paragraph
    ->  Sentences = [Tokens|More], same_paragraph(Later, More, Rest)
    ;   Sentences = [], Rest = Passages
    ).
