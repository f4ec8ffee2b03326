"""What the trial needs from a browser that Playwright can't drive."""

import json
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Found = TypeVar("Found")


class Remote(ABC):
    version: str

    @abstractmethod
    def goto(self, url: str) -> None: ...

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def await_text(self, expression: str) -> str:
        """The string that a JavaScript promise gives."""

    def evaluate(self, function: str, argument: Any = None) -> Any:
        """Like Playwright's, for values that JSON can carry."""
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        return json.loads(self.await_text(call))


class BrowserFault(Exception):
    """The browser, or the game in it, did not do what it should."""


def wait_for(what: str, look: Callable[[], Found | None], seconds: float = 90) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise BrowserFault(f"waited {seconds:g} s for {what}")
        time.sleep(0.1)
    return found


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
