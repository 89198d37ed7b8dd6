% Compiles the Prolog sources into the saved state that the library embeds. It is a module, and imports
% nothing into user, because every program that cluegrid loads inherits from user.
:- module(cluegrid_save_state, []).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).
:- use_module(library(qsave), [qsave_program/2]).

save :-
    current_prolog_flag(argv, [Source, State]),
    load_files(Source, [optimise(true)]),
    % A home saved in the state would override the one that the host names, which a wheel has with it.
    wrap_predicate(qsave:doption(Name), without_home, Option, ( Option, Name \== home )),
    % A state of class runtime would ignore the host's arguments, --no-signals among them.
    qsave_program(State, [class(development), autoload(false), goal(true), toplevel(halt), init_file(none)]).
