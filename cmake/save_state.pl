% Compiles the Prolog sources into the saved state that the library embeds. It is a module, and imports
% nothing into user, because every program that cluegrid loads inherits from user.
:- module(cluegrid_save_state, []).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).
:- use_module(library(qsave), [qsave_program/2]).
:- use_module(inlining, [inlined/3]).

save :-
    current_prolog_flag(argv, [Source, State]),
    setup_call_cleanup(assertz(( user:goal_expansion(Goal, Inlined) :- inlined_in_english(Goal, Inlined) ), Hook),
                       load_files(Source, [optimise(true)]),
                       erase(Hook)),
    without_record_library,
    module_property(cluegrid_inlining, file(Inlining)),
    unload_file(Inlining),
    cluegrid_internals:unload_source(Inlining),
    % A home saved in the state would override the one that the host names, which a wheel has with it.
    wrap_predicate(qsave:doption(Name), without_home, Option, ( Option, Name \== home )),
    % A state of class runtime would ignore the host's arguments, --no-signals among them.
    atom_concat(State, '.zipped', Zipped),
    qsave_program(Zipped, [class(development), autoload(false), goal(true), toplevel(halt), init_file(none)]),
    copy_uncompressed(Zipped, State).

inlined_in_english(Goal, Inlined) :-
    prolog_load_context(module, Module),
    sub_atom(Module, 0, _, _, cluegrid_english),
    style_check(-singleton),            % the lint looks for those, in the rules as they are written
    inlined(Module, Goal, Inlined).

%   Only the accessors that are used need be saved. The library would slow every start, and would expand
%   record/1 in programs that never loaded it.
without_record_library :-
    findall(Module:Predicate,
            ( record:current_record(Name, Module, _, _, _), record:current_record_predicate(Name, Module:Predicate) ),
            Generated),
    abolish_unused(Generated),
    module_property(record, file(File)),
    forall(source_file_property(File, load_context(Module, _, _)), abolish(Module:record/1)),
    abolish(record:current_record/5),
    unload_file(File),
    cluegrid_internals:unload_source(File).

abolish_unused(Predicates) :-
    findall(One, ( lists:member(One, Predicates), current_predicate(One), \+ used(One) ), Unused),
    (   Unused == []
    ->  true
    ;   forall(lists:member(Predicate, Unused), abolish(Predicate)),
        abolish_unused(Predicates)
    ).

used(Module:Predicate) :-
    module_property(Module, exports(Exports)),
    memberchk(Predicate, Exports).
used(Module:Name/_) :-
    current_predicate(Module:Caller/Arity),
    Caller \== Name,
    functor(Head, Caller, Arity),
    \+ predicate_property(Module:Head, imported_from(_)),
    clause(Module:Head, Body),
    cluegrid_goals:mentioned_name(Body, Name).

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
