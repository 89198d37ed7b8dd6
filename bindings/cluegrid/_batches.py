"""Solving many puzzles that may be hostile or broken."""

import os
import uuid
from collections.abc import Generator, Iterable, Sized
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import Any, TypeAlias, get_args

from cluegrid._executors import AnyExecutor, in_order
from cluegrid._progress import ProgressBar
from cluegrid._puzzle import Engine, Puzzle, checked_limit, read_source, seconds
from cluegrid._results import Result
from cluegrid._supervisor import end_batch, solve_in_worker
from cluegrid._worker import Task, failed

Source: TypeAlias = "Puzzle | str | os.PathLike[str] | bytes"

_AHEAD = 512  # enough for the other workers to go on while one waits out its timeout


def solve_many(
    sources: Iterable[Source],
    timeout: float | None = 5,
    executor: AnyExecutor | None = None,
    *,
    safe: bool = True,
    goal: str | None = None,
    strict_xor: bool = False,
    limit: int | None = None,
    engine: Engine = "auto",
    memory_limit: int = 2**30,
    jobs: int | None = None,
    progress: bool | None = None,
) -> Generator[Result, None, None]:
    """Gives one result for each source, in order, as they come. It raises nothing for a bad one.

    A source is a path, a `Puzzle`, or Prolog text as bytes. Each is solved in a worker process, which is ended and
    replaced if it passes `timeout` seconds or `memory_limit` bytes. There are `jobs` workers, or one for each task
    that `executor` runs at once: a `concurrent.futures` executor or a Dask client. A puzzle keeps its own goal and
    strict xor.
    """
    if isinstance(sources, str | bytes | os.PathLike):
        raise TypeError("solve_many takes several sources; put this one in a list")
    if engine not in get_args(Engine):
        raise ValueError(f"engine is one of {', '.join(get_args(Engine))}, not {engine!r}")
    limit, timeout, batch = checked_limit(limit), seconds(timeout), uuid.uuid4().hex

    def task_for(source: Source) -> Task | Result:
        settings: dict[str, Any] = {"name": "<string>", "goal": goal, "strict_xor": strict_xor, "stack_limit": None}
        try:
            if isinstance(source, Puzzle):
                text, settings = source.source.encode(), dict(source._settings)
            elif isinstance(source, bytes):
                text = source
            else:
                settings["name"] = os.fspath(source)
                text = read_source(source)
        except (OSError, TypeError, ValueError) as error:
            return failed(settings["name"], "error", f"can't read it: {error}")
        settings["safe"] = safe or settings.get("safe", False)
        return Task(text, settings, limit, engine, timeout, memory_limit, batch)

    def results() -> Generator[Result, None, None]:
        bar = ProgressBar(len(sources) if isinstance(sources, Sized) else None, progress)
        with ExitStack() as stack:
            pool = executor or stack.enter_context(ThreadPoolExecutor(jobs or len(os.sched_getaffinity(0))))
            stack.callback(bar.finish)
            stack.callback(end_batch, batch)
            for task, future in stack.enter_context(
                closing(in_order(pool, solve_in_worker, map(task_for, sources), _AHEAD))
            ):
                try:
                    result = future.result()
                except (Exception, CancelledError) as error:
                    result = (
                        task
                        if isinstance(task, Result)
                        else failed(task.settings["name"], "error", f"the executor failed: {error!r}")
                    )
                bar.advance()
                yield result

    return results()
