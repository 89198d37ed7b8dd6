"""The benchmark's puzzles as clpfd programs, with a variable for each item's row."""

from puzzles import Clue, Puzzle, name


def clpfd_program(puzzle: Puzzle) -> str:
    def constraint(clue: Clue) -> str:
        a, b, *more = (name(item).upper() for item in clue.items)
        return {
            "same": f"{a} = {b}",
            "different": f"{a} #\\= {b}",
            "before": f"{a} #< {b}",
            "directly_before": f"{a} + 1 #= {b}",
            "adjacent": f"abs({a} - {b}) #= 1",
            "distance": f"abs({a} - {b}) #= {clue.gap}",
            "one_of": f"({a} #= {b}) #\\ ({a} #= {[b, *more][-1]})",
            "less": f"Rank{a} #< Rank{b}",
            "ahead": f"Rank{a} + {clue.gap} #= Rank{b}",
        }[clue.kind]

    size = range(puzzle.size)
    columns = ", ".join(f"[{', '.join(name((c, i)).upper() for i in size)}]" for c in size)
    setup = f"All = [{columns}], All = [First, Second|_], numlist(1, {puzzle.size}, First), append(All, Variables)"
    ranks = [f"element(Rank{item}, Second, {item})" for item in map(str.upper, map(name, puzzle.numbered_items()))]
    goals = [setup, f"Variables ins 1..{puzzle.size}", *ranks, *map(constraint, puzzle.clues)]
    return ":- style_check(-singleton), use_module(library(clpfd)).\nsolve(All) :-\n" + ",\n".join(
        [*goals, "maplist(all_distinct, All)", "labeling([ff], Variables)."]
    )
