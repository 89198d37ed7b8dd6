:- module(cluegrid_english_orders,
          [ order_clue/6,
            between_clue/6,
            worded_order/6,
            is_feasible/2
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nextto/3, nth1/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(columns, [column_dimension/2, column_labels/2, column_name/2, column_numbers/2, column_scales/2]).
:- use_module(measures, [is_moment/1, is_positional/1]).

/** <module> The plainest clue for a comparison along a column

An order clue has along(Name) as its last argument, which is left off in the end if that is the first category.
*/

%!  order_clue(+Column, +Sign, +Step, +A, +B, -Clue) is det.
%   Sign is 1 if A has the greater value, -1 if B has, and 0 for either. Step is `any`, places(Comparison, N) among the
%   items in order, or by(Comparison, Amount, Values).
order_clue(Column, Sign, Step, A, B, Clue) :-
    (   plain_order(Step, Column, Sign, A, B, Plain)
    ->  Clue = Plain
    ;   arithmetic(Step, Column, Sign, A, B, Sum)
    ->  Clue = Sum
    ;   cases(Step, Column, Sign, A, B, Clue)
    ).

values(Column, Values) :-
    column_scales(Column, [scale(_, _, Values)|_]).

ascends(Values) :-
    sort(Values, Sorted),
    Sorted == Values.

is_sequence(Column) :-
    column_dimension(Column, Dimension),
    ( is_positional(Dimension) -> true ; is_moment(Dimension) ).

plain_order(Step, Column, Sign, A, B, Clue) :-
    values(Column, Values),
    ascends(Values),
    column_numbers(Column, Numbers),
    ( Numbers == none -> true ; ascends(Numbers) -> true ; column_dimension(Column, listed) ),
    column_name(Column, Name),
    (   Step == any
    ->  ( Numbers == none -> true ; is_sequence(Column) ),
        signed(Sign, after(A, B, along(Name)), before(A, B, along(Name)), different(A, B), Clue)
    ;   places(Step, Column, Places),
        (   Places =:= 1
        ->  signed(Sign, directly_after(A, B, along(Name)), directly_before(A, B, along(Name)),
                   adjacent(A, B, along(Name)),
                   Clue)
        ;   ( Numbers == none ; column_dimension(Column, listed) ; Sign =:= 0, is_evenly_spaced(Numbers, 1) )
        ->  Far = distance(A, B, Places, along(Name)),
            signed(Sign, (after(A, B, along(Name)), Far), (before(A, B, along(Name)), Far), Far, Clue)
        )
    ).

signed(1, Clue, _, _, Clue).
signed(-1, _, Clue, _, Clue).
signed(0, _, _, Clue, Clue).

places(places(=:=, Places), _, Places).
places(by(=:=, Amount, Values), Column, Places) :-
    is_evenly_spaced(Values, Stride),
    ( column_numbers(Column, none) -> true ; column_dimension(Column, Dimension), is_positional(Dimension) ),
    Places is Amount rdiv Stride,
    integer(Places).

is_evenly_spaced([First, Second|Values], Stride) :-
    Stride is Second - First,
    \+ ( nextto(Low, High, [Second|Values]), High - Low =\= Stride ).

arithmetic(Step, Column, Sign, A, B, Clue) :-
    column_numbers(Column, Numbers),
    Numbers \== none,
    step_values(Step, Column, Comparison, Amount, Values),
    ratio(Values, Numbers, Ratio),
    column_name(Column, Name),
    Left =.. [Name, A],
    Right =.. [Name, B],
    Exact is Amount * Ratio,
    0 =:= 10^9 mod denominator(Exact),
    ( integer(Exact) -> Gap = Exact ; Gap is float(Exact) ),
    (   Step == any
    ->  signed(Sign, Left > Right, Left < Right, Left =\= Right, Clue)
    ;   Comparison == (=:=)
    ->  signed(Sign, Left =:= Right + Gap, Left =:= Right - Gap, abs(Left - Right) =:= Gap, Clue)
    ;   signed(Sign, Left - Right, Right - Left, abs(Left - Right), Difference),
        Bound =.. [Comparison, Difference, Gap],
        ( memberchk(Comparison, [<, =<]) -> Clue = (Difference > 0, Bound) ; Clue = Bound )
    ).

step_values(any, Column, >, 0, Values) :-
    values(Column, Values).
step_values(places(Comparison, Places), Column, Comparison, Places, Ranks) :-
    values(Column, Values),
    msort(Values, Sorted),
    maplist(rank(Sorted), Values, Ranks).
step_values(by(Comparison, Amount, Values), _, Comparison, Amount, Values).

rank(Sorted, Value, Rank) :-
    once(nth1(Rank, Sorted, Value)).

%   The file's numbers are these values in another unit.
ratio([First, Second|Values], [One, Two|Numbers], Ratio) :-
    Ratio is (Two - One) rdiv (Second - First),
    Ratio > 0,
    maplist(in_ratio(First, One, Ratio), Values, Numbers).

in_ratio(First, One, Ratio, Value, Number) :-
    Number - One =:= Ratio * (Value - First).

cases(Step, Column, Sign, A, B, exactly(1, Cases)) :-
    step_values(Step, Column, Comparison, Amount, Values),
    column_name(Column, Name),
    column_labels(Column, Labels),
    pairs_keys_values(Items, Labels, Values),
    findall((same(A, Name:One), same(B, Name:Other)),
            ( member(One-Left, Items), member(Other-Right, Items), meets(Sign, Comparison, Amount, Left, Right) ),
            Cases).

meets(Sign, Comparison, Amount, Left, Right) :-
    ( Sign =:= 0 -> Difference is abs(Left - Right) ; Difference is Sign * (Left - Right) ),
    Difference > 0,
    call(Comparison, Difference, Amount).

%!  worded_order(+Role, +Column, ?Amount, +A, +B, -Clue) is semidet.
%   For a `wording`, which goes by the order of the list, and has its amounts in the list's numbers.
worded_order(Role, Column, Amount, A, B, Clue) :-
    column_name(Column, Name),
    column_numbers(Column, Numbers),
    (   memberchk(Role, [before, after, directly_before, directly_after, adjacent])
    ->  Clue =.. [Role, A, B, along(Name)]
    ;   memberchk(Role-Order/Sign, [before_by-before/(-1), after_by-after/1]),
        (   Numbers == none
        ->  Way =.. [Order, A, B, along(Name)], Clue = (Way, distance(A, B, Amount, along(Name)))
        ;   arithmetic(by(=:=, Amount, Numbers), Column, Sign, A, B, Clue)
        )
    ).

%!  is_feasible(+Column, +Step) is semidet.
%   Some two items are that far apart.
is_feasible(Column, Step) :-
    (   Step == any
    ->  true
    ;   Step = places(=:=, Places)
    ->  values(Column, Values), length(Values, Rows), Places > 0, Places < Rows
    ;   step_values(Step, Column, Comparison, Amount, Values),
        once(( member(Left, Values), member(Right, Values), meets(1, Comparison, Amount, Left, Right) ))
    ).

%!  between_clue(+Column, +Sign, +Step, +Rows, +Order, -Clue) is det.
%   The second of three Rows is between the others.
between_clue(Column, Sign, Step, [A, B, C], Order, Clue) :-
    chain(Column, Sign, Step, [A, B, C], Forward),
    (   Order == in_that_order
    ->  Clue = Forward
    ;   chain(Column, Sign, Step, [C, B, A], Backward),
        Clue = exactly(1, [Forward, Backward])
    ).

chain(Column, Sign, Step, [A, B, C], Clue) :-
    order_clue(Column, Sign, Step, A, B, First),
    order_clue(Column, Sign, Step, B, C, Second),
    ( First = before(_, _, Along) -> Clue = ordered([A, B, C], Along) ; Clue = (First, Second) ).
