:- module(cluegrid_english_quantities,
          [ quantity//1,
            starts_quantity/1,
            cardinal//1,
            ordinal//1,
            amount//1,
            unit/3,
            currency/2,
            calendar_word/2
          ]).
:- use_module(library(lists), [member/2, nth0/3, nth1/3]).
:- use_module(lexicon, [closed/2]).
:- use_module(words, [word//1]).

/** <module> Numbers, measures, times and dates, as items and as amounts
*/

term_expansion(units(Family, Groups), Facts) :-
    findall(unit(Word, Family, Factor),
            ( member(Size-Words, Groups), Factor is Size, member(Word, Words) ),
            Facts).
term_expansion(counting(Name, Words), Facts) :-
    findall(Fact, ( nth0(Number, Words, Word), Fact =.. [Name, Word, Number] ), Facts).
term_expansion(calendar(Kind, Names), Facts) :-
    findall(calendar_word(Word, Meaning),
            ( nth1(Number, Names, Words), member(Word, Words), Meaning =.. [Kind, Number] ),
            Facts).

%!  quantity(-Quantity)// is nondet.
%   The longest comes first. It is number(N), ordinal(N), measure(Family, InBaseUnits, Factor), date(Month, Day),
%   month(N), month(N, Year), weekday(N), or clock(Minutes, Known), where Known is `false` without am or pm.
quantity(Quantity) -->
    (   word(Figure), { number(Figure) }, \+ [_]
    ->  { Quantity = number(Figure) }
    ;   ( date(Quantity) ; clock(Quantity) ; ordinal(Number), { Quantity = ordinal(Number) } ; amount(Quantity) )
    ).

%!  starts_quantity(+Word) is semidet.
%   Some quantity may start with it.
starts_quantity(Word) :-
    (   number(Word)
    ;   closed(Word, number)
    ;   memberchk(Word, [a, an, one])
    ;   calendar_word(Word, _)
    ),
    !.

%!  amount(-Quantity)// is nondet.
%   A number or a measure.
amount(Quantity) -->
    (   word(Symbol), { currency(Symbol, Symbol) }
    ->  cardinal(Number),
        ( word(Letter), { memberchk(Letter-Scale, [k-1000, m-1000000]) } -> [] ; { Scale = 1 } ),
        { Value is Number * Scale, Quantity = measure(money, Value, 1) },
        rate
    ;   fraction(Share), unit(Family, Factor)
    ->  { Value is Share * Factor, Quantity = measure(Family, Value, Factor) }
    ;   article
    ->  measure(1, Quantity)
    ;   cardinal(Number),
        ( measure(Number, Quantity) ; { Quantity = number(Number) } )
    ).

%!  currency(?Word, ?Symbol) is nondet.
%   The word "pound" is left out, as it may be a weight.
currency($, $).
currency(dollar, $).
currency(dollars, $).
currency('\u00A3', '\u00A3').
currency('\u20AC', '\u20AC').
currency(euro, '\u20AC').
currency(euros, '\u20AC').
currency('\u00A5', '\u00A5').
currency(yen, '\u00A5').

article -->
    word(Word),
    { memberchk(Word, [a, an]) }.

fraction(Share) -->
    ( article -> [] ; word(one) -> [] ; [] ),
    word(Word),
    { memberchk(Word-Share, [half-1r2, quarter-1r4]) },
    ( word(of) -> [] ; [] ),
    ( article -> [] ; [] ).

and_a_half -->
    word(and), word(a), word(half).

measure(Number, measure(Family, Value, Factor)) -->
    unit(Family, First),
    (   and_a_half
    ->  { Value is (Number + 1r2) * First, Factor = First }
    ;   ( word(and) -> [] ; [] ), cardinal(Rest), unit(Family, Factor), { Factor < First }
    ->  { Value is Number * First + Rest * Factor }
    ;   { Value is Number * First, Factor = First }
    ),
    rate.

rate -->
    (   ( word(/) ; word(per) ), word(Period), { atom(Period) }
    ->  []
    ;   article, word(Period), { unit(Period, _, _) },
        \+ ( word(Next), { memberchk(Next, [before, after, earlier, later, sooner, ahead, behind, prior, from]) } )
    ->  []
    ;   []
    ).

unit(Family, Factor) -->
    word(Word),
    (   { memberchk(Word, [sq, square]) }
    ->  word(Side), { unit(Side, length, Length), Family = area, Factor is Length * Length }
    ;   { unit(Word, length, Length) }, ( word(per) ; word(/) ; word(an) ), word(Period), { unit(Period, time, Time) }
    ->  { Family = speed, Factor is Length rdiv Time }
    ;   { unit(Word, Family, Factor) },
        ( { Family == temperature }, word(Scale), { memberchk(Scale, [f, c, fahrenheit, celsius]) } -> [] ; [] )
    ).

%!  unit(?Word, ?Family, ?Factor) is nondet.
%   Factor is its size in the family's base unit.
units(money, [1-[dollar, dollars, euro, euros, pound, pounds, yen, usd, $, '\u20AC'], 1r100-[cent, cents, pence, p]]).
units(time, [ 1r1000-[ms, millisecond, milliseconds], 1-[second, seconds, sec, secs], 60-[minute, minutes, min, mins],
              3600-[hour, hours, hr, hrs, h], 86400-[day, days, night, nights], 604800-[week, weeks],
              1209600-[fortnight]
            ]).
units(months, [1-[month, months], 12-[year, years, yr, yrs], 120-[decade, decades], 1200-[century, centuries]]).
units(length, [ 1r1000-[mm, millimeter, millimeters, millimetre, millimetres],
                1r100-[cm, centimeter, centimeters, centimetre, centimetres], 1-[m, meter, meters, metre, metres],
                1000-[km, kilometer, kilometers, kilometre, kilometres], 254r10000-[inch, inches],
                3048r10000-[ft, foot, feet], 9144r10000-[yd, yds, yard, yards], 1609344r1000-[mi, mile, miles]
              ]).
units(weight, [ 1r1000-[mg, milligram, milligrams], 1-[g, gram, grams], 1000-[kg, kilo, kilos, kilogram, kilograms],
                45359237r100000-[lb, lbs, pound, pounds], 45359237r1600000-[oz, ounce, ounces],
                1r5-[ct, carat, carats], 1000000-[tonne, tonnes], 45359237r50-[ton, tons]
              ]).
units(volume, [1-[ml], 1000-[liter, liters, litre, litres], 3785411784r1000000-[gal, gallon, gallons],
                946352946r1000000-[qt, quart, quarts], 473176473r1000000-[pint, pints]
              ]).
units(area, [40468564224r10000000-[acre, acres], 10000-[hectare, hectares]]).
units(speed, [44704r100000-[mph], 5r18-[kph, kmh], 463r900-[knot, knots]]).
units(temperature, [1-[degree, degrees]]).

%!  cardinal(-Number)// is semidet.
cardinal(Number) -->
    word(Word),
    (   { number(Word) }
    ->  (   { integer(Word) }, word(Top), { integer(Top) }, word(/), word(Bottom), { integer(Bottom), Bottom > Top }
        ->  { Whole is Word + Top rdiv Bottom }
        ;   { integer(Word) }, word(/), word(Bottom), { memberchk(Bottom, [2, 4, 8]), Word < Bottom }
        ->  { Whole is Word rdiv Bottom }
        ;   { Whole = Word }
        )
    ;   { small_number(Word, Whole) }
    ->  []
    ;   { tens(Word, Tens), Tens > 1 },
        ( word(Next), { small_number(Next, Ones), between(1, 9, Ones) } -> [] ; { Ones = 0 } ),
        { Whole is 10 * Tens + Ones }
    ),
    (   and_a_half
    ->  { Mixed is Whole + 1r2 }
    ;   word(Part), { memberchk(Part-Parts, [tenth-10, tenths-10, hundredth-100, hundredths-100, quarters-4]) },
        word(of), article
    ->  { Mixed is Whole rdiv Parts }
    ;   { Mixed = Whole }
    ),
    (   word(Large), { memberchk(Large-Power, [hundred-2, thousand-3, k-3, million-6, billion-9]) }
    ->  { Number is Mixed * 10^Power }
    ;   word(dozen)
    ->  { Number is Mixed * 12 }
    ;   { Number = Mixed }
    ).

%!  ordinal(-Number)// is semidet.
ordinal(Number) -->
    word(Word),
    (   { integer(Word) }
    ->  word(Ending), { memberchk(Ending, [st, nd, rd, th]), Number = Word }
    ;   { ordinal_word(Word, Number) }
    ).

counting(small_number, [ zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
                         fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
                       ]).
counting(tens, [zero, ten, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]).
counting(ordinal_word, [ zeroth, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
                         twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth,
                         twentieth
                       ]).

clock(clock(Minutes, Known)) -->
    (   twelve(Minutes)
    ->  { Known = true }
    ;   word(Hours), { integer(Hours), between(0, 59, Hours) },
        (   word(:), word(Past), { number(Past), Past >= 0, Past < 60 }
        ->  ( half_day(Hours, Hour) -> { Known = true } ; { Hour = Hours, Known = false } )
        ;   word(o), word(clock)
        ->  { Past = 0, Hour = Hours, Known = false }
        ;   half_day(Hours, Hour), { Past = 0, Known = true }
        ),
        { Minutes is 60 * Hour + Past }
    ).

twelve(Minutes) -->
    word(Word),
    { memberchk(Word-Minutes, [noon-720, midday-720, midnight-0]) }.

half_day(Hours, Hour) -->
    { Hours =< 12 },
    (   twelve(Minutes)
    ->  { Start is Minutes // 60 }
    ;   word(Word),
        { memberchk(Word-Start, [am-0, pm-12]) }
    ),
    { Hour is Start + Hours mod 12 }.

date(Date) -->
    word(Word),
    { calendar_word(Word, Meaning) },
    !,
    (   { Meaning = month(Month) },
        (   ( word(the) -> [] ; [] ), day(Day), { Date = date(Month, Day) }
        ;   word(Year), { integer(Year), Year > 999, Date = month(Month, Year) }
        )
    ;   { Date = Meaning }
    ).
date(date(Month, Day)) -->
    day(Day),
    ( word(of) -> [] ; [] ),
    word(Word),
    { calendar_word(Word, month(Month)) }.

day(Day) -->
    ( ordinal(Day) -> [] ; word(Day) ),
    { integer(Day), between(1, 31, Day) }.

%!  calendar_word(?Word, ?Meaning) is nondet.
%   Meaning is month(N) or weekday(N).
calendar(month, [ [january, jan], [february, feb], [march, mar], [april, apr], [may], [june, jun], [july, jul],
                  [august, aug], [september, sep, sept], [october, oct], [november, nov], [december, dec]
                ]).
calendar(weekday, [ [monday, mon, mondays], [tuesday, tue, tues, tuesdays], [wednesday, wed, wednesdays],
                    [thursday, thu, thur, thurs, thursdays], [friday, fri, fridays], [saturday, sat, saturdays],
                    [sunday, sun, sundays]
                  ]).
