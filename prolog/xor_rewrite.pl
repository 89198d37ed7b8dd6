:- module(cluegrid_xor_rewrite,
          [ rewrite_body/5
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(goals).
:- use_module(traits).

/** <module> The strict-xor pass for plain programs

A chain becomes xor_one_of/2, which takes a branch and leaves the others pending. The rest of the pass
makes sure that pending chains are tested before anything commits to them or forgets them.
xor_runtime.pl defines the goals that it inserts.
*/

%!  rewrite_body(+Program, @Outside, @Body0, -Body, -Notes) is det.
%   Outside holds the variables that are seen outside Body0, as a head does. Each note is
%   left_alone(Why, Chain), negated(Chain) or unbracketed(Goal).
rewrite_body(Program, Outside, Body0, Body, Notes) :-
    phrase(cut_scope(Body0, context(Program, Outside-Body0, positive), Body), Notes).

%   A cut may commit to any chain that was entered since its own scope began.
cut_scope(Body0, Context, Body) -->
    goal(Body0, Context, Body1),
    {   has_cut(Body1),
        chooses_before_cut(Context, Body0)
    ->  map_cuts(Body1, (xor_test_since(Mark), !), Tested),
        flatten_conjunction((xor_mark(Mark), Tested), Body)
    ;   Body = Body1
    }.

chooses_before_cut(Context, Body) :-
    (   nonvar(Body), Body = (First, Rest)
    ->  (   chooses(Context, First)
        ->  has_cut(Body)
        ;   chooses_before_cut(Context, Rest)
        )
    ;   has_cut(Body),
        chooses(Context, Body)
    ).

flatten_conjunction(Body0, Body) :-
    (   subsumes_term(((_, _), _), Body0)
    ->  Body0 = ((A, B), C),
        flatten_conjunction((A, B, C), Body)
    ;   subsumes_term((_, _), Body0)
    ->  Body0 = (A, Rest0),
        flatten_conjunction(Rest0, Rest),
        Body = (A, Rest)
    ;   Body = Body0
    ).

chooses(context(Program, _, _), Goal) :-
    has_trait(Program, chooses, Goal).

goal(Goal, _, xor_call(Goal)) -->
    { var(Goal) },
    !.
goal(Chain, Context, Goal) -->
    { Context = context(Program, _, _),
      xor_chain(Program, Chain, Kind, Branches)
    },
    !,
    (   { Kind == or, unsafe_to_test(Program, Chain, Why) }
    ->  [left_alone(Why, Chain)],
        inclusive_chain(Chain, Context, Goal)
    ;   exclusive_chain(Chain, Kind, Branches, Context, Goal)
    ).
goal(Goal0, Context, Goal) -->
    { Context = context(Program, _, _),
      argument_roles(own_predicate(Program), Goal0, Roles)
    },
    !,
    { compound_name_arguments(Goal0, Name, Arguments0) },
    foldl(argument(Context), Roles, Arguments0, Arguments),
    { compound_name_arguments(Goal, Name, Arguments) }.
goal(Goal, context(Program, _, _), Goal) -->
    (   { swallowed_by_comparison(Program, Goal) }
    ->  [unbracketed(Goal)]
    ;   []
    ).

unsafe_to_test(_, Chain, cut) :-
    has_cut(Chain),
    !.
unsafe_to_test(Program, Chain, effects) :-
    has_trait(Program, effects, Chain).

%   `p(X) xor Y = a` reads as `(p(X) xor Y) = a`, which quietly fails.
swallowed_by_comparison(Program, Goal) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, Sides),
    memberchk(Name, [=, \=, ==, \==]),
    member(Side, Sides),
    xor_chain(Program, Side, xor, Operands),
    member(Operand, Operands),
    compound(Operand),
    functor(Operand, Called, Arity),
    (   own_predicate(Program, Called/Arity)
    ;   current_predicate(lists:Called/Arity)
    ),
    !.

inclusive_chain(Chain, Context, Goal) -->
    (   { Context = context(Program, _, _), xor_chain(Program, Chain, or, _) }
    ->  { Chain =.. [_, Left0, Right0], Goal = (Left ; Right) },
        inclusive_chain(Left0, Context, Left),
        inclusive_chain(Right0, Context, Right)
    ;   goal(Chain, Context, Goal)
    ).

exclusive_chain(Chain, Kind, Branches0, Context, Goal) -->
    { Context = context(_, Whole, Sign) },
    (   { Kind == or, Sign == negative }
    ->  [negated(Chain)]
    ;   []
    ),
    foldl(branch(Context), Branches0, Branches),
    { term_variables(Branches0, Variables),
      include(also_outside(Whole, Branches0), Variables, Outer),
      Goal = xor_one_of(Branches, Outer)
    }.

branch(Context, Branch0, Branch) -->
    cut_scope(Branch0, Context, Branch).

also_outside(Whole, Branches, Variable) :-
    occurrences(Variable, Branches, 0, Inside),
    \+ occurrences(Variable, Whole, 0, Inside).

occurrences(Variable, Term, Count0, Count) :-
    (   Term == Variable
    ->  Count is Count0 + 1
    ;   compound(Term)
    ->  compound_name_arguments(Term, _, Arguments),
        foldl(occurrences(Variable), Arguments, Count0, Count)
    ;   Count = Count0
    ).

argument(_, data, Data, Data) -->
    !.
argument(Context, goal(0, inline), Goal0, Goal) -->
    !,
    goal(Goal0, Context, Goal).
argument(_, goal(0, quantified), Goal, Goal) -->
    { var(Goal) },                      % it may turn out to be Variable^Inner, which a wrapper would hide
    !.
argument(Context, goal(0, quantified), Quantified0, Quantified) -->
    !,
    { quantified(Quantified0, Goal0, Inner, Quantified) },
    argument(Context, goal(0, finished), Goal0, Goal),
    { new_variables(Goal0, Goal, New),
      (   New == []
      ->  Inner = Goal
      ;   Inner = New^Goal
      )
    }.
argument(context(Program, Whole, Sign0), goal(Extra, Use), Closure0, Closure) -->
    { (   Use == negated
      ->  Sign = negative
      ;   Sign = Sign0
      ),
      Context = context(Program, Whole, Sign)
    },
    closure(Extra, Closure0, Context, Closure1),
    {   wrapper(Use, Wrapper),
        extend_goal(Closure0, Extra, Goal),
        chooses(Context, Goal)
    ->  Closure =.. [Wrapper, Closure1]
    ;   Closure = Closure1
    }.

wrapper(committed, xor_tested).
wrapper(finished, xor_finished).
wrapper(negated, xor_finished).

closure(0, Goal0, Context, Goal) -->
    !,
    cut_scope(Goal0, Context, Goal).
closure(1, Closure, _, xor_call) -->
    { Closure == call },
    !.
closure(_, Lambda0, Context, Lambda) -->
    { subsumes_term(_>>_, Lambda0) },
    !,
    goal(Lambda0, Context, Lambda).
closure(_, Closure, _, Closure) -->
    [].

%   Splits V1^V2^Goal0 into Goal0, and the same prefix around a hole.
quantified(Term0, Goal0, Hole, Term) :-
    (   subsumes_term(_^_, Term0)
    ->  Term0 = Variables^Inner0,
        Term = Variables^Inner,
        quantified(Inner0, Goal0, Hole, Inner)
    ;   Goal0 = Term0,
        Term = Hole
    ).

new_variables(Old, New, Added) :-
    term_variables(Old, Known),
    term_variables(Known-New, All),
    append(Known, Added, All).
