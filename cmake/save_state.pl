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
    atom_concat(State, '.zipped', Zipped),
    qsave_program(Zipped, [class(development), autoload(false), goal(true), toplevel(halt), init_file(none)]),
    copy_uncompressed(Zipped, State).

%   Inflating the state would take a tenth of the command's time.
copy_uncompressed(From, To) :-
    zip_open(From, read, Reader, []),
    zip_open(To, write, Writer, []),
    zipper_members(Reader, Members),
    forall(lists:member(Member, Members), copy_member(Reader, Writer, Member)),
    zip_close(Writer, [comment('SWI-Prolog saved state')]),
    zip_close(Reader).

copy_member(Reader, Writer, Member) :-
    zipper_goto(Reader, file(Member)),
    zipper_open_current(Reader, In, [type(binary)]),
    zipper_open_new_file_in_zip(Writer, Member, Out, [method(store)]),
    set_stream(Out, type(binary)),
    copy_stream_data(In, Out),
    close(Out),
    close(In).
