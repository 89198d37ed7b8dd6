:- module(cluegrid_lift_grid,
          [ lifted_grid/3
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, select/3]).
:- use_module(clause_source).
:- use_module(lift_formulas).
:- use_module(lift_layout).
:- use_module(lift_model).
:- use_module(lift_names).
:- use_module(lift_notes).
:- use_module(lift_walk).

/** <module> A plain program as a facts puzzle

To be explained, checked or exported, a program has to be lifted exactly, and its cells have to form a grid.
*/

%!  lifted_grid(+Program, +Goal, -Outcome) is det.
%   Outcome is grid(Model), as facts_model.pl describes it, or refused(Where, Text).
lifted_grid(Program, Goal, Outcome) :-
    thorough_walk(Program, Goal, [past_output], Events),
    catch(( grid_model(Program, Events, Model), Outcome = grid(Model) ),
          no_grid(Obstacles),
          ( obstacle_note(Program, Obstacles, Where, Text), Outcome = refused(Where, Text) )).

grid_model(Program, Events0, model("", Categories, Clues, [])) :-
    without_driving_fail(Events0, Events),
    need_exact(Events),
    layout_of(Events, grid, Layout),
    Layout = layout(_, Domains, Groups),
    forall(( member(cell(cell(Id, _), _, Site), Events), is_spare(Layout, Id), \+ defined_by_clue(Events, Site) ),
           throw(no_grid([relaxed(no_category, Site)]))),
    (   Groups = [group(_, _, Rows, _), _|_]
    ->  true
    ;   throw(no_grid(Events))
    ),
    grid_categories(Program, Events, Groups, Categories),
    placed_clues(Program, Events, Placed),
    length(Groups, Width),
    length(Rows, Height),
    FirstSpare is Width * Height,
    maplist(translated(Layout, FirstSpare), Placed, Translated),
    connected(Translated, Joined),
    maplist(without_spares(Domains, Height), Joined, Eliminated),
    exclude(says_nothing, Eliminated, Meaningful),
    maplist(arg(1), Meaningful, Places),
    place_ids(Places, Ids),
    maplist(model_clue, Meaningful, Ids, Clues).

%   `solve(S), print(S), fail` does not mean that there is no answer.
without_driving_fail(Events0, Events) :-
    (   append(Before, [printed|After], Events0)
    ->  exclude(subsumes_term(clue(false, _)), After, Kept),
        append(Before, Kept, Events)
    ;   Events = Events0
    ).

need_exact(Events) :-
    (   \+ memberchk(cell(_, _, _), Events)
    ->  throw(no_grid(Events))
    ;   member(Event, Events), ( Event = relaxed(_, _) ; Event = stopped(_, _) )
    ->  throw(no_grid([Event]))
    ;   append(_, [passed_cut(Site)|Later], Events), memberchk(clue(_, _), Later)
    ->  throw(no_grid([stopped(cut, Site)]))
    ;   true
    ).

%   A spare cell is in no category. The row that member/2 picked is one.
is_spare(layout(Views, _, _), Id) :-
    cell_view(Views, Id, own(none, _, _)).

defined_by_clue(Events, Site) :-
    member(clue(_, Other), Events),
    Other == Site,
    !.

translated(Layout, FirstSpare, clue(Place, Site, Condition), clue(Place, Site, Spares, Formula)) :-
    variable_formula(Layout, Condition, Formula),
    findall(Variable, ( formula_variable(Formula, Variable), Variable >= FirstSpare ), Mentions),
    sort(Mentions, Spares).

%   Goals that share a spare cell are one clue.
connected([], []).
connected([Clue|Clues], Joined) :-
    Clue = clue(Place, Site, Spares, Formula),
    (   select(clue(LaterPlace, _, Others, Also), Clues, Rest),
        member(Spare, Spares),
        memberchk(Spare, Others)
    ->  append(Spares, Others, Both),
        sort(Both, AllSpares),
        all_of([Formula, Also], Conjunction),
        joined_place(Place, LaterPlace, JoinedPlace),
        connected([clue(JoinedPlace, Site, AllSpares, Conjunction)|Rest], Joined)
    ;   Joined = [Clue|MoreJoined],
        connected(Clues, MoreJoined)
    ).

%   A spare that equals another variable is replaced by it. Otherwise the clue holds for one of its values,
%   and the first variables, which are the rows, serve as constants.
without_spares(_, _, clue(Place, _, [], Formula), clue(Place, Formula)) :-
    !.
without_spares(Domains, Height, clue(Place, Site, Spares, Formula0), Clue) :-
    ( Formula0 = and(Parts) -> true ; Parts = [Formula0] ),
    (   select(Spare, Spares, Left),
        ( member(gap(Spare, Other, [0-0]), Parts) ; member(gap(Other, Spare, [0-0]), Parts) )
    ->  nth0(Spare, Domains, Values),
        nth0(Other, Domains, Theirs),
        renamed(Spare, Other, Formula0, Renamed),
        ( Values == Theirs -> Formula = Renamed ; all_of([within(Other, Values), Renamed], Formula) )
    ;   Spares = [Spare|Left],
        nth0(Spare, Domains, Values),
        forall(member(Value, Values), Value < Height),
        length(Spares, Count),
        Height ^ Count =< 1000
    ->  findall(Case, ( member(Value, Values), renamed(Spare, Value, Formula0, Case) ), Cases),
        any_of(Cases, Formula)
    ;   throw(no_grid([relaxed(no_category, Site)]))
    ),
    without_spares(Domains, Height, clue(Place, Site, Left, Formula), Clue).

says_nothing(clue(_, true)).

model_clue(clue(place(Origin, Text), Formula), Id, clue(Id, Text, Origin, Tallies, Text)) :-
    tallies(Formula, Tallies).
