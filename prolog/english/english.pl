:- module(cluegrid_english,
          [ looks_like_text/2,
            read_text/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../base/diagnostics', [report/4]).
:- use_module('../base/host', [source_slice/4]).
:- use_module(jindosh, [is_jindosh_riddle/1, jindosh_statements/3]).
:- use_module(layout, [text_parts/3]).
:- use_module(prose, [has_prolog_line/1, is_prose/1]).
:- use_module(text, [text_statements/4]).
:- use_module(words, [tokens/2]).

/** <module> Reading a puzzle from English
*/

%!  looks_like_text(+File, +Items) is semidet.
%   The source is plainly prose. Or it starts with something that is no Prolog, has no rule, and has a puzzle's lists.
looks_like_text(File, Items) :-
    memberchk(broken(_, _, _, _), Items),
    \+ ( member(item(Term, _, _), Items), compound(Term), ( Term = (_ :- _) ; Term = category(_, _) ) ),
    source_slice(File, 0, 1 000 000, Text),
    (   \+ has_prolog_line(Text), is_prose(Text)
    ->  true
    ;   Items = [broken(_, _, _, _)|_],
        tokens(Text, Tokens),
        ( is_jindosh_riddle(Tokens) -> true ; text_parts(Tokens, Parts, _), has_lists(Parts) )
    ).

has_lists(parts(_, _, [_, _|_], _)).

%!  read_text(+File, -Facts:list) is semidet.
%   Facts are the statements of a facts puzzle, with refused(Id, Text) for each sentence that was an error. Fails,
%   having said why, if there is no puzzle to be had.
read_text(File, Facts) :-
    source_slice(File, 0, 1 000 001, Text),
    (   string_length(Text, Length), Length > 1 000 000
    ->  report(error, at(File, 1 000 000), "a puzzle in English may have up to a million characters", []),
        fail
    ;   tokens(Text, Tokens),
        text_parts(Tokens, Parts, Rows),
        (   \+ has_lists(Parts), is_jindosh_riddle(Tokens)
        ->  jindosh_statements(File, Tokens, Facts)
        ;   text_statements(File, Parts, Rows, Facts)
        )
    ).
