:- module(cluegrid_english_measures,
          [ list_measure/4,
            currencies/2,
            dimension_word/2,
            is_positional/1,
            is_amount_dimension/1,
            is_moment/1
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists),
              [append/3, is_set/1, last/2, max_list/2, member/2, min_list/2, nextto/3, nth1/3, numlist/3, subtract/3]).
:- use_module(quantities, [currency/2, quantity//1, starts_quantity/1, unit/3]).

/** <module> What a list measures, if anything

A measure is measure(Dimension, Scales, Keys, Words).

  - A scale is scale(Family, Factor, Values): the items' numbers, in units of that size. Factor is `any` where the list
    does not say, and Family is `plain` where there is no unit. The first scale has the numbers that the items get.
  - Keys has a list for each item, of the quantities that name it. quantity_key/2 in mentions.pl is the other side.
  - Words are those that all the items have beside their numbers, as "Lane" in "Lane 3".
*/

%!  list_measure(+Heading, +Items, -Measure, -Numbered:boolean) is semidet.
%   Heading has the bases of its words, and Items the plain words of each. Numbered says whether they are quantities,
%   rather than words in a known order.
list_measure(Heading, Items, measure(Dimension, Scales, Keys, Words), true) :-
    Items = [First|_],
    once(( member(w(Word, _), First), starts_quantity(Word) )),
    labelled(First, Prefix, _, Suffix),
    maplist(with_affixes(Prefix, Suffix), Items, Quantities),
    append(Prefix, Suffix, Words),
    ( Suffix == [] -> Heads = Heading ; subtract(Heading, [level, heat], Heads) ),     % 70 decibels is no floor
    append(Words, Heads, Named),
    measured(Quantities, Named, Dimension, Scales),
    Scales = [scale(_, _, Values)|_],
    is_set(Values),
    \+ ( Dimension == money, currencies(Items, [_, _|_]) ),
    !,
    maplist(keys(Dimension, Scales), Quantities, Keys).
list_measure(_, Items, measure(Dimension, [scale(plain, 1, Values)], [], []), false) :-
    maplist(step_number(_-Dimension), Items, Values),
    is_set(Values),
    !.
list_measure(Heading, Items, measure(letters, [scale(plain, 1, Lengths)], [], []), true) :-
    memberchk(word, Heading),
    maplist(word_length, Items, Lengths),
    is_set(Lengths).

%!  currencies(+Items, -Symbols) is det.
currencies(Items, Symbols) :-
    findall(Symbol, ( member(Words, Items), member(w(Word, _), Words), currency(Word, Symbol) ), Found),
    sort(Found, Symbols).

word_length([w(Word, _)], Length) :-
    atom(Word),
    atom_length(Word, Length).

labelled(Words, Prefix, Quantity, Suffix) :-
    ( Before = [], Rest = Words ; Before = [A], Words = [A|Rest] ; Before = [A, B], Words = [A, B|Rest] ),
    quantity(Quantity, Rest, After),
    maplist(affix, Before, Prefix),
    maplist(affix, After, Suffix).

affix(w(Word, _), Word) :-
    atom(Word).

with_affixes(Prefix, Suffix, Words, Quantity) :-
    labelled(Words, Prefix, Quantity, Own),
    (   Own == Suffix
    ->  true
    ;   Own = [One], Suffix = [Other], ( atom_concat(One, s, Other) ; atom_concat(Other, s, One) )
    ),
    !.
with_affixes([], [], [w(Word, _)], ordinal(0)) :-
    Word == ground.

measured(Quantities, Named, date, [scale(time, Factor, Values)]) :-
    memberchk(ago, Named),
    (   Quantities = [measure(time, _, Factor)|_]
    ->  maplist(in_family(time), Quantities, Sizes, _), maplist(divided_by(-Factor), Sizes, Values)
    ;   member(Word, Named), unit(Word, time, Factor)
    ->  maplist(years_back, Quantities, Values)
    ),
    !.
measured(Quantities, Named, year, [scale(months, 12, Values)]) :-
    ( memberchk(bc, Named) ; memberchk(bce, Named) ; memberchk(ago, Named) ),
    !,
    maplist(years_back, Quantities, Values).
measured(Quantities, Named, Dimension, [scale(Family, Factor, Values)]) :-
    maplist(value_of(number), Quantities, Values),
    !,
    counted_dimension(Named, Values, Dimension, Family, Factor).
measured(Quantities, Named, Dimension, [scale(Family, Factor, Values)]) :-
    maplist(value_of(ordinal), Quantities, Values),
    !,
    (   member(Word, Named), member(Family, [time, months]), unit(Word, Family, Factor)
    ->  true
    ;   Named == [anniversary]
    ->  Family = months, Factor = 12
    ;   Family = plain, Factor = 1
    ),
    (   named_dimension(Named, [floor, rank, position], Dimension)
    ->  true
    ;   memberchk(grade, Named)
    ->  Dimension = floor
    ;   Named == [anniversary]
    ->  Dimension = duration
    ;   Dimension = order
    ).
measured(Quantities, Named, Dimension, [scale(Family, Factor, Values)]) :-
    Quantities = [measure(Written, _, _)|_],
    maplist(in_family(Written), Quantities, Sizes, Factors),
    !,
    min_list(Factors, Least),
    (   Written == money, named_dimension(Named, [weight], _)         % pounds
    ->  Family = weight, unit(pound, weight, Factor), Unit = 1
    ;   Written == money, max_list(Factors, 1)
    ->  Family = money, Factor = 1, Unit = 1
    ;   Family = Written, Factor = Least, Unit = Least
    ),
    maplist(divided_by(Unit), Sizes, Values),
    family_dimensions(Family, [Default|Others]),
    (   named_dimension(Named, Others, Dimension), \+ ( Dimension == age, named_dimension(Named, [duration], _) )
    ->  true
    ;   Dimension = Default
    ).
measured(Quantities, _, clock, Scales) :-
    maplist(clock_minutes, Quantities, Minutes),
    !,
    (   memberchk(clock(_, true), Quantities)
    ->  \+ ( member(clock(Early, false), Quantities), Early < 720, memberchk(clock(Late, true), Quantities),
             Late > 720 ),
        on_the_dial(Minutes, 1440, Values),
        Scales = [scale(time, 60, Values)]
    ;   max_list(Minutes, Latest),
        ( Latest < 780 -> on_the_dial(Minutes, 720, Values) ; on_the_dial(Minutes, 1440, Values) ),
        Scales = [scale(time, 60, Values), scale(time, 1, Values)]          % 2:05 may be minutes and seconds
    ).
measured(Quantities, _, weekday, [scale(time, 86400, Values)]) :-
    maplist(value_of(weekday), Quantities, Days),
    !,
    unwrapped(Days, 7, Later),
    ( Later = [7, _|_], last(Later, Last), Last > 7 -> maplist(plus(-7), Later, Values) ; Values = Later ).
measured(Quantities, _, month, [scale(months, 1, Values)]) :-
    (   maplist(value_of(month), Quantities, Months)
    ->  unwrapped(Months, 12, Values)
    ;   maplist(months_since_zero, Quantities, Values)
    ),
    !.
measured(Quantities, _, date, Scales) :-
    ( memberchk(date(2, 29), Quantities) -> Leap = 1 ; Leap = 0 ),
    maplist(day_of_year(Leap), Quantities, Months, Days),
    Year is 365 + Leap,
    unwrapped(Days, Year, Values),
    (   is_set(Months)
    ->  unwrapped(Months, 12, InMonths),
        Scales = [scale(months, 1, InMonths), scale(time, 86400, Values)]
    ;   Scales = [scale(time, 86400, Values)]
    ).

years_back(number(Years), Value) :-
    Value is -Years.
years_back(measure(months, Months, _), Value) :-
    Value is -Months rdiv 12.

value_of(Kind, Quantity, Value) :-
    Quantity =.. [Kind, Value].

in_family(Family, measure(Family, Size, Factor), Size, Factor).

divided_by(Unit, Size, Value) :-
    Value is Size rdiv Unit.

clock_minutes(clock(Minutes, _), Minutes).

months_since_zero(month(Month, Year), Value) :-
    Value is 12 * Year + Month.

day_of_year(Leap, date(Month, Day), Month, Value) :-
    nth1(Month, [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334], Before),
    ( Month > 2 -> Value is Before + Leap + Day ; Value is Before + Day ).

%   A list that runs on past midnight or New Year goes on counting.
unwrapped(Values, Period, Unwrapped) :-
    Values = [First|_],
    foldl(counted_on(Period), Values, Later, First, Last),
    min_list(Values, Least),
    max_list(Values, Most),
    ( Last - First =< Most - Least -> Unwrapped = Later ; Unwrapped = Values ).

%   Times in no order start after their longest gap, if they then lie close together.
on_the_dial(Minutes, Period, Values) :-
    msort(Minutes, Sorted),
    (   Sorted \== Minutes, nextto(Early, Start, Sorted), Early + Period - Start < min(Period / 2, 8 * 60)
    ->  maplist(counted_from(Start, Period), Minutes, Values)
    ;   unwrapped(Minutes, Period, Values)
    ).

counted_from(Start, Period, Value, Later) :-
    counted_on(Period, Value, Later, Start, _).

counted_on(Period, Value, Later, Previous, Later) :-
    Later is Value + Period * max(0, ceiling((Previous - Value) rdiv Period)).

counted_dimension(Named, Values, Dimension, Family, Factor) :-
    (   maplist(between_years, Values), named_dimension(Named, [year], _),
        \+ ( Named = [year, _|_], max_list(Values, Most), Most < 1000 )          % "years spent"
    ->  Dimension = year, Family = months, Factor = 12
    ;   named_dimension(Named, [age], Dimension)
    ->  Family = months,
        ( member(Word, Named), unit(Word, months, Factor) -> true ; Factor = 12 )
    ;   member(Word, Named), \+ memberchk(Word, [pound, m, p, h, g]), unit(Word, Family, Factor)
    ->  family_dimensions(Family, [Default|Others]),
        ( named_dimension(Named, Others, Dimension) -> true ; Dimension = Default )
    ;   memberchk(Named, [[seat], [stop]]), forall(nextto(Low, High, Values), ( Low >= 15, High - Low >= 4 ))
    ->  Dimension = count, Family = plain, Factor = 1
    ;   (   last(Named, Noun), named_dimension([Noun], [score], Dimension)
        ;   named_dimension(Named, [floor, rank, position, order, score], Dimension)
        )
    ->  Family = plain, Factor = 1
    ;   member(Noun, Named), is_numbered_stop(Noun), ( memberchk(number, Named) ; Named = [Noun, _|_] )
    ->  Dimension = position, Family = plain, Factor = 1
    ;   Named == [number], Values = [First|_], integer(First), First > 1, last(Values, Last), integer(Last),
        Last - First < 64, numlist(First, Last, Values)
    ->  Dimension = position, Family = plain, Factor = 1
    ;   member(Family, [money, length, weight, time, speed, temperature, area, volume]),
        family_dimensions(Family, Dimensions),
        named_dimension(Named, Dimensions, Dimension)
    ->  Factor = any
    ;   maplist(between_years, Values), min_list(Values, Least), Least >= 1700, \+ maplist(is_round, Values)
    ->  Dimension = year, Family = months, Factor = 12
    ;   Dimension = count, Family = plain, Factor = 1
    ).

%   "Track 5" and "exit numbers" are places, where mere "tracks" may be counted.
is_numbered_stop(Noun) :-
    memberchk(Noun, [ track, exit, hole, post, pier, dock, slip, lot, site, campsite, window, counter, register, pump,
                      court, bunk, kennel, tank, hook, peg, drawer, bin, carriage, tent, hangar, suite, cubicle
                    ]).

between_years(Value) :-
    integer(Value),
    between(100, 2999, Value).

is_round(Value) :-
    Value mod 25 =:= 0.

%   The first is for a list whose heading says no more.
family_dimensions(money, [money]).
family_dimensions(time, [duration, age]).
family_dimensions(months, [duration, age]).
family_dimensions(length, [length, height, width, depth, distance]).
family_dimensions(weight, [weight]).
family_dimensions(volume, [volume]).
family_dimensions(area, [area]).
family_dimensions(speed, [speed]).
family_dimensions(temperature, [temperature]).

named_dimension(Named, Dimensions, Dimension) :-
    member(Dimension, Dimensions),
    dimension(Dimension, Headings, _),
    member(Word, Named),
    memberchk(Word, Headings),
    !.

%!  dimension_word(+Dimension, +Base) is semidet.
%   The word points to that dimension.
dimension_word(Dimension, Base) :-
    dimension(Dimension, Headings, Words),
    ( memberchk(Base, Words) -> true ; memberchk(Base, Headings) ).

%   dimension(Name, Headings, OtherWords)
dimension(money, [ price, cost, fee, fine, fare, rent, salary, wage, pay, payment, budget, bid, bill, tip, income,
                   allowance, donation, money, revenue, profit
                 ],
          [ sell, charge, spend, earn, award, owe, worth, value, raise, win, make, receive, get, go, buy, purchase,
            donate, give, invest, gross, fetch, retail, appraise, quote, offer, borrow, lend, deposit, contribute,
            pledge, bet, bring, collect, amount, total, expensive
          ]).
dimension(age, [age, old], [bear, hatch, turn]).
dimension(year, [year, date, bear, birth, found, build, release, coronation, vintage, debut], []).
dimension(month, [month], []).
dimension(date, [date, day], []).
dimension(weekday, [day], []).
dimension(clock, [time], [arrive, start, begin, leave, depart, appointment, schedule]).
dimension(duration, [duration, time], [take, last, long, finish, spend, run, wait, stay, complete, come, arrive, win]).
dimension(length, [length], [long, measure]).
dimension(height, [height, altitude, elevation], [tall, high, stand, grow, climb, fly]).
dimension(width, [width, diameter, radius], [wide]).
dimension(depth, [depth], [deep, dive, sink]).
dimension(distance, [distance, range, mileage],
          [travel, go, run, walk, drive, fly, jump, throw, land, ride, swim, hike, cover, long]).
dimension(weight, [weight, mass], [weigh, heavy, lift]).
dimension(volume, [volume, capacity], [hold]).
dimension(area, [area, acreage], [size, cover, space]).
dimension(speed, [speed, velocity, tempo], [go, travel, fly, drive]).
dimension(temperature, [temperature], [heat]).
dimension(score, [score, point, vote, goal, rate, rating, mark, star], [earn, get, win, receive, finish, total]).
dimension(count, [], [count, total]).
dimension(letters, [], [letter, character]).
dimension(floor, [floor, level, storey, deck], [live]).
dimension(rank, [place, placement, placing, rank, ranking, finish, stand, standing, prize, seeding, chart],
          [come, win, arrive, end, take]).
dimension(order, [order, period, chapter, round, turn, heat, episode, slot, stop, act, session, shift], []).
dimension(position, [ position, house, seat, chair, lane, desk, room, spot, table, row, shelf, locker, door, stall,
                      booth, gate, platform, apartment, cabin, office, bay, berth, space, aisle, plot, pen, cage, box
                    ], [sit, stand, live, park]).

%!  is_positional(?Dimension) is nondet.
is_positional(position).
is_positional(order).
is_positional(rank).
is_positional(floor).
is_positional(listed).

%!  is_moment(?Dimension) is nondet.
is_moment(clock).
is_moment(date).
is_moment(weekday).
is_moment(month).
is_moment(year).

keys(Dimension, [scale(Family, Factor, _)|_], number(Number), [number(Number), Measure]) :-
    (   Dimension == count
    ->  Measure = bare(money, Number)
    ;   Factor == any
    ->  Measure = bare(Family, Number)
    ;   Size is Number * Factor, Measure = measure(Family, Size)
    ).
keys(_, _, measure(Family, Size, Factor), [measure(Family, Size), number(Number)]) :-
    Number is Size rdiv Factor.
keys(_, _, ordinal(Number), [ordinal(Number), number(Number)]).
keys(_, _, clock(Minutes, Known), [clock(Minutes, Known), clock(Dial, Other), number(Hour)]) :-
    Dial is Minutes - 720 * floor(Minutes rdiv 720),
    ( Known == true -> Other = false ; Other = dial ),
    ( Dial < 60 -> Hour is 12 + Dial rdiv 60 ; Hour is Dial rdiv 60 ).
keys(_, _, date(Month, Day), [date(Month, Day), ordinal(Day), month(Month)]).
keys(_, _, month(Month), [month(Month)]).
keys(_, _, month(Month, Year), [month(Month, Year)]).
keys(_, _, weekday(Day), [weekday(Day)]).

step_number(Sequence, Words, Number) :-
    maplist(affix, Words, Plain),
    atomic_list_concat(Plain, ' ', Label),
    step(Label, Sequence, Number).

term_expansion(sequences(Sequences), Facts) :-
    findall(step(Label, Which-Dimension, Number),
            ( nth1(Which, Sequences, Dimension-Steps), nth1(Number, Steps, Labels), member(Label, Labels) ),
            Facts).

sequences([ position-[['far left', leftmost], [left], [middle, center], [right], ['far right', rightmost]],
            floor-[[bottom, ground, lower], [middle], [top, upper]],
            rank-[[gold], [silver], [bronze]],
            order-[[morning], [afternoon], [evening], [night]],
            order-[[dawn], [morning], [noon, midday], [afternoon], [evening], [night]],
            order-[[spring], [summer], [autumn, fall], [winter]],
            area-[[tiny, xs, 'extra small'], [small], [medium], [large], [huge, xl, 'extra large']]
          ]).

%!  is_amount_dimension(+Dimension) is semidet.
is_amount_dimension(Dimension) :-
    memberchk(Dimension, [ money, count, score, weight, duration, speed, temperature, area, volume, length, height,
                           width, distance, age
                         ]).
