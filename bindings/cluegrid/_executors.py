"""Running work on someone else's executor."""

import collections
import itertools
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import Protocol, TypeAlias, TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


class _DaskClient(Protocol):
    def get_executor(self, *, pure: bool) -> Executor: ...


AnyExecutor: TypeAlias = Executor | _DaskClient


def in_order(
    executor: AnyExecutor, work: Callable[[Task], Outcome], tasks: Iterable[Task], ahead: int
) -> Generator[tuple[Task, "Future[Outcome]"], None, None]:
    """Gives each task with its future, keeping only `ahead` of them submitted. Closing it cancels those."""
    pool = executor.get_executor(pure=False) if hasattr(executor, "get_executor") else executor

    def submit(task: Task) -> tuple[Task, "Future[Outcome]"]:
        try:
            return task, pool.submit(work, task)
        except RuntimeError as error:  # the executor is broken or shut down
            failed: Future[Outcome] = Future()
            failed.set_exception(error)
            return task, failed

    submitted = map(submit, tasks)
    pending: collections.deque[tuple[Task, Future[Outcome]]] = collections.deque()
    try:
        while True:
            pending.extend(itertools.islice(submitted, max(ahead, 1) - len(pending)))
            if not pending:
                return
            yield pending.popleft()
    finally:
        for _, future in pending:
            future.cancel()
