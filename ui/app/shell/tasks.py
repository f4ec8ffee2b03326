"""Work that runs while a screen is up, and the catching of our own faults."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from js import console

on_crash: Callable[[str], None] = print  # is given the report
_running: set["asyncio.Task[None]"] = set()


def spawn(work: Coroutine[Any, Any, object], lasting: bool = False) -> "asyncio.Task[None]":
    """Runs until the screen is replaced or, if `lasting`, until the caller cancels it."""

    async def guarded() -> None:
        try:
            await work
        except Exception:
            crash()

    task = asyncio.ensure_future(guarded())
    # A task cancelled before its first step never starts the work.
    task.add_done_callback(lambda _: work.close())
    if not lasting:
        _running.add(task)
        task.add_done_callback(_running.discard)
    return task


def call(handler: Callable[..., object], *arguments: object) -> None:
    """If the handler returns a coroutine, that is spawned."""
    try:
        if asyncio.iscoroutine(result := handler(*arguments)):
            spawn(result)
    except Exception:
        crash()


def cancel_others() -> None:
    for task in _running - {asyncio.current_task()}:
        task.cancel()


def crash() -> None:
    """Call while handling an exception that is our own fault."""
    report = traceback.format_exc()
    console.error(report)
    on_crash(report)
