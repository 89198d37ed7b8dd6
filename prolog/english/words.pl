:- module(cluegrid_english_words,
          [ tokens/2,
            plain_words/2,
            words_of/2,
            word//1,
            quotation/3,
            reject_sentence/4
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2]).
:- use_module('../base/diagnostics', [report/4]).
:- use_module('../base/host', [source_line/4, text_tokens/2]).

/** <module> The tokens of a text, and the words that they spell

A token is one of

  - word(Word, Start, End, Case): letters as an atom, in lower case and without accents; digits as an integer; or
    decimal(Digits, Places). Case is `upper` if it starts with a capital, else `lower`.
  - mark(Character, Start, End, Touch), with curly quotes, dashes and bullets made plain. Touch says where there is no
    space beside it: it `opens` what follows, `closes` what came before, `joins` both, or stands `apart`.
  - break(Newlines, Start, End, Percent): how wide the line would be with the next word on it, beside the widest
  - quoted(Text, Start, End, Tokens), for what is in double quotes or backquotes
*/

%!  tokens(+Text:string, -Tokens) is det.
tokens(Text, Tokens) :-
    text_tokens(Text, Plain),
    (   ( memberchk(mark('"', _, _, _), Plain) ; memberchk(mark('`', _, _, _), Plain) )
    ->  with_quotations(Plain, Text, Tokens)
    ;   Tokens = Plain
    ).

with_quotations([], _, []).
with_quotations([Token|Tokens], Text, [Joined|Rest]) :-
    (   Token = mark(Quote, Start, From, Touch),
        ( Quote == '`' ; Quote == '"', Touch \== closes, \+ follows_digit(Text, Start) ),
        quoted_tokens(Tokens, Quote, 100, Inner, To, Later)
    ->  End is To + 1,
        quoted_text(Text, From, To, Inner, Quoted),
        Joined = quoted(Quoted, Start, End, Inner)
    ;   Joined = Token, Later = Tokens
    ),
    with_quotations(Later, Text, Rest).

follows_digit(Text, Offset) :-
    Offset > 0,
    string_code(Offset, Text, Code),
    between(0'0, 0'9, Code).

quoted_tokens([Token|Tokens], Quote, Most, Inner, To, Later) :-
    Most > 0,
    Fewer is Most - 1,
    (   Token = mark(Quote, Start, End, _)
    ->  (   Quote == '"', Tokens = [mark(Quote, End, _, _)|Rest]
        ->  quoted_tokens(Rest, Quote, Fewer, Inner, To, Later)
        ;   Inner = [], To = Start, Later = Tokens
        )
    ;   \+ ( Token = break(Newlines, _, _, _), Newlines > 1 ),
        Inner = [Token|More],
        quoted_tokens(Tokens, Quote, Fewer, More, To, Later)
    ).

quoted_text(Text, From, To, Inner, Quoted) :-
    Length is To - From,
    sub_string(Text, From, Length, _, Written),
    ( memberchk(break(_, _, _, _), Inner) -> normalize_space(string(Line), Written) ; Line = Written ),
    atomic_list_concat(Parts, '""', Line),
    atomic_list_concat(Parts, '"', Quoted).

%!  plain_words(+Tokens, -Words) is det.
%   Each is w(Word, Case). Contractions are spelt out, a possessive is the word `'s`, and the marks that say nothing
%   are gone. A quotation is the word quoted(Text, Words).
plain_words([], []).
plain_words([Token|Tokens], Words) :-
    plain_word(Token, Tokens, Words).

plain_word(word(Written, Start, _, Case), Tokens, Words) :-
    (   atom(Written), Tokens = [word(_, _, _, _)|_]
    ->  ( spelt_as(Written, Word) -> true ; Word = Written ),
        Words = [w(Word, Case)|Later],
        plain_words(Tokens, Later)
    ;   Tokens = [mark('.', _, _, joins), word(Letter, _, End, _)|Rest], atom(Written), atom(Letter),
        atom_length(Letter, 1)
    ->  atom_concat(Written, Letter, Initials),
        plain_word(word(Initials, Start, End, Case), Rest, Words)
    ;   Written == no, Tokens = [mark('.', _, _, _)|Rest], Rest = [word(Figure, _, _, _)|_], integer(Figure)
    ->  Words = [w(number, lower)|Later],
        plain_words(Rest, Later)
    ;   Tokens = [mark('\'', _, _, Touch)|Rest],
        apostrophe(Touch, Written, Case, Words, Later, Rest, More)
    ->  plain_words(More, Later)
    ;   ( spelt_as(Written, Word) -> true ; Word = Written ),
        (   number(Word), Tokens = [mark('"', _, _, Touch)|_], memberchk(Touch, [closes, joins])
        ->  Words = [w(Word, Case), w(inches, lower)|Later], Rest = Tokens
        ;   number(Word), Tokens = [word(in, _, _, _)|Rest], ( Rest == [] ; Rest = [mark('.', _, _, _)|_] )
        ->  Words = [w(Word, Case), w(inches, lower)|Later]
        ;   Words = [w(Word, Case)|Later], Rest = Tokens
        ),
        plain_words(Rest, Later)
    ).
plain_word(mark(Mark, _, _, Touch), Tokens, Words) :-
    (   Mark == (-), Touch == opens, Tokens = [word(Written, _, _, _)|Rest], \+ atom(Written)
    ->  ( spelt_as(Written, Number) -> true ; Number = Written ),
        Negative is -Number,
        Words = [w(Negative, lower)|Later],
        plain_words(Rest, Later)
    ;   Mark == (+), Touch == opens
    ->  plain_words(Tokens, Words)
    ;   mark_word(Mark, Touch, Tokens, Word)
    ->  Words = [w(Word, lower)|Later],
        plain_words(Tokens, Later)
    ;   plain_words(Tokens, Words)
    ).
plain_word(break(_, _, _, _), Tokens, Words) :-
    plain_words(Tokens, Words).
plain_word(quoted(Text, _, _, Inner), Tokens, [w(quoted(Text, Said), lower)|Words]) :-
    plain_words(Inner, Said),
    (   Tokens = [mark('\'', _, _, joins), word(s, _, _, _)|Rest]
    ->  Words = [w('\'s', lower)|Later], plain_words(Rest, Later)
    ;   plain_words(Tokens, Words)
    ).

apostrophe(joins, Written, Case, [w(Word, Case), w(Second, lower)|Later], Later) -->
    [word(Ending, _, _, _)],
    { contraction(Ending, Written, Word, Second) }.
apostrophe(joins, Feet, _, [w(Feet, lower), w(feet, lower), w(Inches, lower), w(inches, lower)|Later], Later) -->
    [word(Inches, _, _, _)],
    { integer(Feet), integer(Inches) }.
apostrophe(closes, Word, Case, [w(Word, Case), w('\'s', lower)|Later], Later) -->
    { atom(Word), sub_atom(Word, _, 1, 0, s) }.

contraction(s, Word, Word, Second) :-
    ( memberchk(Word, [who, he, she, it, that, there, what]) -> Second = (is) ; Second = '\'s' ).
contraction(ll, Word, Word, will).
contraction(re, they, they, are).
contraction(t, Written, Word, not) :-
    ( memberchk(Written-Word, [won-will, can-can, shan-shall]) -> true ; atom(Written), atom_concat(Word, n, Written) ).

mark_word(Mark, Touch, Tokens, Word) :-
    (   Mark == (-)
    ->  (   Touch == apart
        ->  Word = ','
        ;   Touch == closes             % as in the grade B-
        ->  \+ Tokens = [break(_, _, _, _), word(_, _, _, lower)|_], Word = Mark
        ;   Touch == joins, \+ Tokens = [word(_, _, _, _)|_], Word = Mark
        )
    ;   spelt_as(Mark, Word)
    ->  true
    ;   \+ sub_atom('.!\'"`*_\u2026', _, 1, _, Mark),
        Word = Mark
    ).

spelt_as(decimal(Digits, Places), Number) :-
    Number is Digits rdiv 10^Places.
spelt_as(&, and).
spelt_as(#, number).
spelt_as('%', percent).
spelt_as('[', '(').
spelt_as(']', ')').
spelt_as('\u2014', ',').
spelt_as('\u00B0', degrees).
spelt_as('\u00A2', cents).
spelt_as(colour, color).
spelt_as(colours, colors).
spelt_as(coloured, colored).
spelt_as(favourite, favorite).
spelt_as(flavour, flavor).
spelt_as(flavours, flavors).
spelt_as(neighbour, neighbor).
spelt_as(neighbours, neighbors).
spelt_as(centre, center).
spelt_as(grey, gray).
spelt_as(further, farther).
spelt_as(furthest, farthest).

%!  words_of(+Text, -Words) is det.
%   Its plain words, without their case.
words_of(Text, Words) :-
    text_tokens(Text, Tokens),
    plain_words(Tokens, Plain),
    maplist(arg(1), Plain, Words).

%!  word(?Word)// is semidet.
%   The next token, of any kind that has its word first.
word(Word) -->
    [Token],
    { arg(1, Token, Word) }.

%!  quotation(+File, +Tokens, -Text:string) is det.
%   The source from the first token to the last, on one line.
quotation(File, Tokens, Text) :-
    Tokens = [First|_],
    last(Tokens, Last),
    arg(2, First, Start),
    arg(3, Last, End),
    source_line(File, Start, End, Text).

%!  reject_sentence(+File, +Tokens, +Format, +Arguments) is det.
%   Reports an error at the sentence, and quotes it.
reject_sentence(File, Tokens, Format, Arguments) :-
    Tokens = [First|_],
    arg(2, First, Start),
    quotation(File, Tokens, Whole),
    ( sub_string(Whole, 0, 300, _, Cut) -> string_concat(Cut, "...", Text) ; Text = Whole ),
    append(Arguments, [Text], All),
    string_concat(Format, ": \"~w\"", Quoting),
    report(error, at(File, Start), Quoting, All).
