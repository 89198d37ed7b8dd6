"""Small generate-and-test programs in every style that lifting knows, and with the traps that it must see."""

import random

HELPERS = """
has(X, [X|_]).
has(X, [_|Xs]) :- has(X, Xs).
earlier(X, Y, [X|Rest]) :- has(Y, Rest).
earlier(X, Y, [_|Rest]) :- earlier(X, Y, Rest).
sooner(A, B, List) :- append(Front, Back, List), member(A, Front), member(B, Back).
beside(A, B, List) :- nextto(A, B, List) ; nextto(B, A, List).
near(A, B, List) :- append(_, [A, B|_], List).
near(A, B, List) :- append(_, [B, A|_], List).
first_of(X, Y, [Row|_], x) :- Row = X, !, Row \\= Y.
first_of(_, Y, [Y|_], y) :- !.
first_of(X, Y, [_|Rows], Which) :- first_of(X, Y, Rows, Which).
take(X, [X|Xs], Xs).
take(X, [Y|Xs], [Y|Ys]) :- take(X, Xs, Ys).
perm([], []).
perm(List, [X|Xs]) :- take(X, List, Rest), perm(Rest, Xs).
shuffle([], []).
shuffle([X|Xs], List) :- shuffle(Xs, Rest), take(X, List, Rest).
drawn([], []).
drawn(List, [X|Xs]) :- member(X, List), delete(List, X, Rest), drawn(Rest, Xs).
turned(List, Turned) :- append(A, B, List), B = [_|_], append(B, A, Turned).
assign([], _).
assign([X|Xs], Pool) :- select(X, Pool, Rest), assign(Xs, Rest).
among(List, X) :- member(X, List).
unique([]).
unique([X|Xs]) :- member(X, Xs), !, fail.
unique([_|Xs]) :- unique(Xs).
apart([]).
apart([X|Xs]) :- \\+ memberchk(X, Xs), apart(Xs).
all_dif([]).
all_dif([X|Xs]) :- maplist(dif(X), Xs), all_dif(Xs).
all([]).
all([Goal|Goals]) :- Goal, all(Goals).
larger(A, B, A) :- A @>= B, !.
larger(_, B, B).
truth(Goal, 1) :- Goal, !.
truth(_, 0).
:- dynamic seen/1.
:- table spelled/2.
spelled(X, Length) :- atom_length(X, Length).
"""

POOLS = [
    ["red", "blue", "green", "'Pale Pink'"],
    ["cat", "dog", "eel", "fox"],
    ["1", "2", "3", "4"],
    ["3", "10", "7", "4"],
    ['"ab"', '"c"', '"def"', '"gh"'],
    ["1.5", "2", "2.0", "0.5"],
    ["a-1", "b-1", "a-2", "c"],
]


def listed(items):
    return "[" + ", ".join(items) + "]"


class Program:
    """`source` defines solve/1. `strict` says whether to run it under strict xor."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.strict = self.chance(0.15)
        self.rows, self.columns = self.pick([(2, 3), (3, 2), (3, 2), (3, 3), (4, 1), (4, 2)])
        self.layout = self.pick(["lists", "structures", "columns", "flat", "positions"])
        pools = [POOLS[2]] * 3 if self.layout == "positions" else self.random.choices(POOLS, [5, 5, 3, 2, 1, 1, 1], k=3)
        self.values = [pool[: self.rows] for pool in pools[: self.columns]]
        self.cells = [[f"{letter}{row}" for row in range(self.rows)] for letter in "ABC"[: self.columns]]
        self.clauses = []
        self.names = 0
        self.source = self.write()

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, options):
        return self.random.choice(options)

    def fresh(self, prefix="V"):
        self.names += 1
        return f"{prefix}{self.names}"

    def row(self, cells):
        return listed(cells) if self.layout == "lists" else f"r({', '.join(cells)})"

    def write(self):
        self.has_rows = self.layout in ("lists", "structures")
        if self.has_rows:
            table = listed(self.row(row) for row in zip(*self.cells, strict=True))
        else:
            table = listed(map(listed, self.cells))
        body = [f"T = {table}"]
        self.ready = []
        staged = self.chance(0.35)
        for column in range(self.columns):
            if self.chance(0.06):
                body.append(self.trap(early=True))
            body += self.generator(column)
            self.ready.append(column)
            if staged:
                body.append(self.clue())
        body += [self.clue() for _ in range(self.random.randint(1, 3))]
        if self.chance(0.2):
            body.insert(self.random.randint(len(body) - 2, len(body)), self.trap())
        if self.chance(0.2):
            body.append(self.pick(["print(T), nl", "forall(member(R, T), (print(R), nl))", "write(x), fail"]))
        self.clauses.append("grid(T) :-\n    " + ",\n    ".join(body) + ".")
        return "\n".join([*self.clauses, self.wrapper(), HELPERS])

    def wrapper(self):
        if self.chance(0.75):
            return "solve(T) :- grid(T)."
        return self.pick(
            [
                "solve(T) :- write(start), grid(T).",
                "solve(T) :- once(grid(T)).",
                "solve(T) :- grid(T), !.",
                "solve(L) :- findall(T, grid(T), L).",
                "solve(L) :- setof(T, grid(T), L).",
                "solve(N) :- aggregate_all(count, grid(_), N).",
                "solve(done) :- forall(grid(T), print(T)).",
                "solve(T) :- ( grid(T) -> write(yes) ; write(no) ).",
                "solve(T) :- grid(T), print(T), fail.\nsolve(done).",
                "solve(none) :- \\+ grid(_).",
                "solve(T) :- member(_, [1, 2]), grid(T).",
                "solve(T) :- catch(grid(T), error(_, _), T = raised).",
            ]
        )

    def generator(self, column):
        cells, values = self.cells[column], list(self.values[column])
        if self.chance(0.07):
            values[1] = values[0]
        variables, pool = listed(cells), listed(values)
        if self.chance(0.55):
            goals = self.pick(
                [
                    [f"permutation({pool}, {variables})"],
                    [f"permutation({variables}, {pool})"],
                    [f"permutation({pool}, {(whole := self.fresh())})", f"{whole} = {variables}"],
                    [f"{self.pick(['perm', 'perm', 'shuffle', 'drawn', 'turned'])}({pool}, {variables})"],
                    [f"assign({variables}, {pool})"],
                    self.select_chain(cells, pool),
                ]
            )
        else:
            goals = self.draw_and_test(cells, values)
        if self.chance(0.15):
            head = f"{self.fresh('fill')}({', '.join(cells)})"
            self.clauses.append(f"{head} :- {', '.join(goals)}.")
            return [head]
        return goals

    def select_chain(self, cells, pool):
        goals, select = [], self.pick(["select", "take"])
        for cell in cells[:-1]:
            rest = self.fresh()
            goals.append(f"{select}({cell}, {pool}, {rest})")
            pool = rest
        last = cells[-1]
        return [*goals, self.pick([f"{pool} = [{last}]", f"member({last}, {pool})", f"{select}({last}, {pool}, [])"])]

    def draw_and_test(self, cells, values):
        variables, pool, name = listed(cells), listed(values), self.fresh("item")
        self.clauses += [f"{name}({value})." for value in values]
        draws = [
            [f"{name}({cell})" for cell in cells],
            [f"member({cell}, {pool})" for cell in cells],
            [f"maplist({self.pick([name, f'among({pool})'])}, {variables})"],
        ]
        if values == POOLS[2][: self.rows]:
            draws.append([f"between(1, {self.rows}, {cell})" for cell in cells])
        pairs = [(a, b) for position, a in enumerate(cells) for b in cells[position + 1 :]]
        form = self.pick(["{} \\= {}", "\\+ {} = {}", "{} \\== {}", "dif({}, {})"])
        ordered, size = self.fresh(), self.fresh()
        test = self.pick(
            [
                [form.format(*pair) for pair in pairs],
                [f"{self.pick(['unique', 'apart', 'is_set', 'all_dif'])}({variables})"],
                [f"sort({variables}, {ordered})", f"length({ordered}, {self.rows})"],
                [f"sort({variables}, {ordered})", f"length({ordered}, {size})", f"length({variables}, {size})"],
                [f"sort({variables}, {ordered})", f"same_length({variables}, {ordered})"],
                [f"msort({pool}, {ordered})", f"{self.pick(['sort', 'msort'])}({variables}, {ordered})"],
                [form.format(*pairs[0])],
            ]
        )
        return test + self.pick(draws) if "dif(" in test[0] and self.chance(0.6) else self.pick(draws) + test

    def column(self):
        """Now and then a column that no generator has bound yet."""
        return self.random.randrange(self.columns) if self.chance(0.12) else self.pick(self.ready or [0])

    def cell(self):
        return self.pick(self.cells[self.column()])

    def pattern(self, column=None, variable=None):
        cells = ["_"] * self.columns
        for chosen in {self.column(), self.column() if self.chance(0.4) else None} - {None}:
            cells[chosen] = self.pick(self.values[chosen])
        if variable:
            cells[column] = variable
        return self.row(cells)

    def clue(self, depth=0):
        if depth >= 2 or self.chance(0.5):
            return self.simple_clue()
        a, b, c = (f"({self.clue(depth + 1)})" for _ in range(3))
        count = self.fresh()
        forms = [
            f"( {a} ; {b} )",
            f"( {a} ; {b} ; {c} )",
            f"\\+ {a}",
            f"\\+ ({a}, {b})",
            f"( {a} -> {b} ; {c} )",
            f"( {a} -> {b} )",
            f"( {a} *-> {b} ; {c} )",
            f"once(({a} ; {b}))",
            f"call(({a}, !, {b} ; {c}))",
            f"forall({a}, {b})",
            f"ignore({a})",
            f"maplist(call, [{a}, {b}])",
            f"all([{a}, {b}])",
            f"member({count}, [{a}, {b}]), call({count})",
            f"aggregate_all(count, ({a} ; {b}), {count}), {count} =< 1",
            f"findall(x, ({a} ; {b}), {count}), {count} \\= [_]",
            f"truth({a}, {count}), truth({b}, {count}x), {count} + {count}x =:= 1",
        ]
        if self.chance(0.15):
            head = f"{self.fresh('check')}(T, {', '.join(cell for cells in self.cells for cell in cells)})"
            self.clauses += [f"{head} :- {a}, {self.pick(['!', 'true'])}, {b}, {self.pick(['!', 'true'])}."]
            self.clauses += [f"{head} :- {c}."] * self.random.randint(0, 1)
            return head
        return self.pick(forms)

    def simple_clue(self):
        column = self.column()
        forms = self.cell_clues(column)
        if self.values[column][0][0].isdigit():
            forms += self.number_clues(column) * 2
        if self.has_rows and self.chance(0.75):
            forms = self.row_clues(column)
        elif self.layout == "columns" and self.chance(0.75):
            forms = self.column_clues(column)
        return self.pick(forms)

    def cell_clues(self, column):
        cell, other, value = self.pick(self.cells[column]), self.cell(), self.pick(self.values[column])
        kept = self.fresh()
        return [
            *(f"{cell} {test} {value}" for test in ("=", "\\=", "==", "\\==", "@<")),
            *(f"{cell} {test} {other}" for test in ("\\=", "\\==", "@<", "@>=")),
            f"dif({cell}, {value})",
            f"member({cell}, {listed(self.random.sample(self.values[column], 2))})",
            f"memberchk({value}, [{cell}, {other}])",
            f"larger({cell}, {other}, {kept}), {kept} \\= {value}",
            f"exclude(==({value}), [{cell}, {other}], {kept}), length({kept}, 2)",
            f"maplist([{kept}]>>({kept} \\= {value}), [{cell}, {other}])",
            f"sort([{cell}, {other}], [{kept}|_]), {kept} \\= {value}",
            f"atomic({cell}), atom_length({cell}, {kept}), {kept} < 4",
        ]

    def number_clues(self, column):
        a, b, c = (self.pick(self.cells[self.column() if self.layout == "positions" else column]) for _ in range(3))
        test, kept = self.pick(["<", ">", "=<", ">=", "=:=", "=\\="]), self.fresh()
        return [
            f"{a} {test} {b}",
            f"{a} {test} {b} + 1",
            f"abs({a} - {b}) {test} 1",
            f"{a} is {b} + 1",
            f"{a} = {b}",
            f"{kept} is {a} * {b} - {c}, {kept} {test} 3",
            f"{a} / 2 {test} min({b}, -{c} + 4)",
            f"{a} =\\= {b}, {c} // ({a} - {b}) {test} {c} mod 2",
            f"sum_list([{a}, {b}], {kept}), max_list([{b}, {c}], {kept}x), {kept} {test} {kept}x + 2",
            f"between(2, 3, {a})",
            f"succ({a}, {kept}), {kept} \\= {b}",
        ]

    def row_clues(self, column):
        a, b, x, y = self.pattern(), self.pattern(), self.fresh(), self.fresh()
        with_x, with_y = self.pattern(column, x), self.pattern(column, y)
        order = "<" if self.values[column][0][0].isdigit() else "@<"
        return [
            *(f"{name}({a}, T)" for name in ("member", "member", "has", "memberchk")),
            *(f"{name}({a}, {b}, T)" for name in ("nextto", "earlier", "sooner", "beside", "near")),
            f"nth1({self.random.randint(1, self.rows)}, T, {a})",
            f"last(T, {a})",
            f"nth1({x}, T, {a}), nth0({y}, T, {b}), {x} {self.pick(['<', '=:=', '=', '>'])} {y}",
            f"member({with_x}, T), member({with_y}, T), {x} {self.pick([order, chr(92) + '='])} {y}",
            f"member({x}, T), {x} = {a}, \\+ {x} = {b}",
            f"select({a}, T, {x}), member({b}, {x})",
            f"append(_, [{a}|{x}], T), member({b}, {x})",
            f"reverse(T, [{a}|_])",
            f"first_of({a}, {b}, T, {self.pick(['x', 'y'])})",
            f"findall({x}, member({with_x}, T), [{self.pick(self.values[column])}|_])",
            f"member({with_x}, T), atomic({x}), spelled({x}, {y}), {y} > 2",
        ]

    def column_clues(self, column):
        other, x, y = self.column(), self.fresh(), self.fresh()
        ours, theirs = listed(self.cells[column]), listed(self.cells[other])
        a, b, c = self.pick(self.values[column]), self.pick(self.values[other]), self.pick(self.values[column])
        return [
            f"nth1({x}, {ours}, {a}), nth1({x}, {theirs}, {b})",
            f"nth1({x}, {ours}, {a}), nth1({y}, {theirs}, {b}), abs({x} - {y}) =:= 1",
            f"nth1({x}, {ours}, {a}), nth1({x}, {theirs}, {y}), {y} \\= {b}",
            f"nextto({a}, {c}, {ours})",
            f"pairs_keys_values({x}, {ours}, {theirs}), member(({a})-({b}), {x})",
        ]

    def trap(self, early=False):
        column = self.random.randrange(self.columns)
        cell, value, count = self.pick(self.cells[column]), self.pick(self.values[column]), self.fresh()
        forms = [
            f"( var({cell}) -> {cell} = {value} ; true )",
            f"{cell} \\== {value}",
            f"( nonvar({cell}) ; true )",
            f"{cell} = {value}",
            f"\\+ \\+ {cell} = {value}",
            f"freeze({cell}, write(bound))",
            "write(dot)",
            "!",
        ]
        if not early:
            forms += [
                f"flag(tries, {count}, {count} + 1), {count} mod 2 =:= 0",
                f"\\+ seen({cell}), assertz(seen({cell}))",
                f"( {cell} = {value}, ! ; true )",
            ]
        return self.pick(forms)
