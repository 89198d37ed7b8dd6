:- module(cluegrid_lift_predicates,
          [ forget_predicates/0,
            goal_kind/3,
            goal_home/3,
            kind_clause/4,
            impurity/3,
            harmless_effect/1
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(apply), []).
:- use_module(library(ordsets), []).
:- use_module(library(pairs), []).
:- use_module(goals).
:- use_module(lift_arithmetic).
:- use_module(lift_builtins).
:- use_module(lift_library).
:- use_module(program).

/** <module> What kind of predicate a goal calls, and whether skipping the call could be noticed
*/

:- thread_local known_kind/4.           % Name, Arity, Module, Kind

%!  forget_predicates is det.
forget_predicates :-
    retractall(known_kind(_, _, _, _)).

%!  goal_kind(+Module, @Goal, -Kind) is det.
%   Kind is one of
%
%     - own(Home, Cuts): static clauses of the program, in the module Home. Cuts is `cuts` or `no_cuts`.
%     - `defined`: lift_library.pl has clauses for it
%     - `builtin`: it is pure and takes no goals
%     - `system`: any other, which may not even exist
%     - special(Property): the program's, but `dynamic` or the like
goal_kind(Module, Goal, Kind) :-
    functor(Goal, Name, Arity),
    (   known_kind(Name, Arity, Module, Known)
    ->  true
    ;   functor(General, Name, Arity),
        find_kind(Module, General, Known),
        assertz(known_kind(Name, Arity, Module, Known))
    ),
    Kind = Known.

find_kind(Module, Goal, Kind) :-
    goal_home(Module, Goal, Home),
    (   ( program_module(_, Home) ; current_module(Home), module_property(Home, class(user)), \+ sub_atom(Home, 0, _, _, cluegrid) )
    ->  own_kind(Home, Goal, Kind)
    ;   \+ memberchk(Home, [system, '$syspreds', '$apply', lists, apply, dif, pairs, ordsets])
    ->  Kind = system
    ;   \+ \+ definition(Goal, _)
    ->  Kind = defined
    ;   pure_builtin(Goal)
    ->  Kind = builtin
    ;   Kind = system
    ).

%!  goal_home(+Module, @Goal, -Home) is det.
%   It does not ask the autoloader, which a budget that ran out could leave half way through its work.
goal_home(Module, Goal, Home) :-
    functor(Goal, Name, Arity),
    (   member(Visible, [Module, user, system]), current_predicate(Visible:Name/Arity)
    ->  predicate_property(Visible:Goal, implementation_module(Home))
    ;   Name/Arity == dif/2
    ->  Home = dif
    ;   member(Home, [lists, apply, pairs, ordsets]), current_predicate(Home:Name/Arity), predicate_property(Home:Goal, exported)
    ->  true
    ;   Home = '$elsewhere'
    ).

own_kind(Home, Goal, Kind) :-
    (   member(Property, [dynamic, tabled, transparent, ssu, det, foreign, wrapped(_)]),
        predicate_property(Home:Goal, Property)
    ->  Kind = special(Property)
    ;   \+ predicate_property(Home:Goal, number_of_rules(0)),
        clause(Home:Goal, Body),
        has_cut(Body)
    ->  Kind = own(Home, cuts)
    ;   Kind = own(Home, no_cuts)
    ).

%!  kind_clause(+Kind, ?Goal, -Body, -Clause) is nondet.
%   Clause is a reference, or the library's (Head :- Body) as it was before it met Goal.
kind_clause(own(Home, _), Goal, Body, Clause) :-
    clause(Home:Goal, Body, Clause).
kind_clause(defined, Goal, Body, (Head :- Unbound)) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    definition(Head, Unbound),
    copy_term(Head-Unbound, Fresh-Body),
    Goal = Fresh.

%!  impurity(+Module, @Goal, -Why) is semidet.
%   Goal may have a side effect. It fails if nothing that Goal can reach has one.
impurity(Module, Goal, Why) :-
    first_impurity([Module:Goal], [], Why).

first_impurity([Module:Goal|Goals], Seen, Why) :-
    (   \+ callable(Goal)
    ->  Why = unknown_goal
    ;   Goal = Other:Inner
    ->  (   atom(Other)
        ->  first_impurity([Other:Inner|Goals], Seen, Why)
        ;   Why = unknown_goal
        )
    ;   goal_kind(Module, Goal, Kind),
        functor(Goal, Name, Arity),
        (   Kind = own(Home, _)
        ->  (   memberchk(Home:Name/Arity, Seen)
            ->  first_impurity(Goals, Seen, Why)
            ;   rule_bodies(Home, Name, Arity, Next, Goals),
                first_impurity(Next, [Home:Name/Arity|Seen], Why)
            )
        ;   Kind = special(Property)
        ->  Why = special(Property, Name/Arity)
        ;   inner_goals(Kind, Goal, Inner)
        ->  findall(Module:Part, member(Part, Inner), Next, Goals),
            first_impurity(Next, Seen, Why)
        ;   Why = effects(Name/Arity)
        )
    ).

rule_bodies(Home, Name, Arity, Bodies, Tail) :-
    functor(Head, Name, Arity),
    (   predicate_property(Home:Head, number_of_rules(0))
    ->  Bodies = Tail
    ;   findall(Home:Body, clause(Home:Head, Body), Bodies, Tail)
    ).

%   Fails if Goal itself is not known to be pure.
inner_goals(builtin, Goal, []) :-
    !,
    functor(Goal, Name, _),
    \+ ( ( Name == (is) ; comparison_operator(Name) ),
         mentioned_name(Goal, Function),
         changeable_function(Function)
       ).
inner_goals(_, xor_one_of(Branches, _), Branches) :-
    !,
    is_list(Branches).
inner_goals(_, Goal, Inner) :-
    Goal =.. [Name, Closure|Arguments],
    memberchk(Name, [xor_call, xor_finished, xor_tested]),
    !,
    length(Arguments, Extra),
    extend_goal(Closure, Extra, Extended),
    Inner = [Extended].
inner_goals(_, Goal, []) :-
    functor(Goal, Name, 1),
    memberchk(Name, [xor_mark, xor_test_since]),
    !.
inner_goals(Kind, Goal, Inner) :-
    functor(Goal, Name, _),
    (   memberchk(Name, [ ',', ;, '|', ->, *->, \+, ^, >>, not, once, ignore, forall, findall, bagof, setof,
                          aggregate_all, call, maplist, foldl, include, exclude, partition, convlist, predsort,
                          phrase, catch, limit, distinct
                        ])
    ->  argument_roles(none_is_own, Goal, Roles),
        findall(Extended,
                ( nth1(Position, Roles, goal(Extra, _)),
                  arg(Position, Goal, Closure),
                  extend_goal(Closure, Extra, Extended)
                ),
                Inner)
    ;   Kind == defined,
        Inner = []
    ).

%!  harmless_effect(+Predicate) is semidet.
%   It only prints, looks at the clock or ends the run, and so is no clue.
harmless_effect(Name/_) :-
    memberchk(Name, [ write, writeln, writeq, write_term, write_canonical, writef, print, nl, tab, put_char, format,
                      portray_clause, print_message, print_term, ansi_format, flush_output, get_time, statistics, halt
                    ]).

none_is_own(_) :-
    fail.
