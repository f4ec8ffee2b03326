"""IndexedDB, as one store of texts."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ui.app.saves.places import StorageFailed

NAME, STORE = "magical-athlete", "texts"


def _first(target: Any, *kinds: str) -> Any:
    """A promise of the first of these events. It lends no Python function to JavaScript, so there is none to free."""
    return js.Promise.new(lambda resolve, _: [target.addEventListener(kind, resolve) for kind in kinds] and None)


class BrowserDatabase:
    def __init__(self) -> None:
        self._opening: asyncio.Future[Any] | None = None
        self._patience = 10.0  # seconds; Safari has been known never to open it
        self._protected = False

    async def get(self, key: str) -> str | None:
        value = (await self._transact("readonly", lambda store: store.get(key))).result
        return value if isinstance(value, str) else None

    async def values(self, prefix: str) -> list[str]:
        def ask(store: Any) -> Any:
            return store.getAll(js.IDBKeyRange.bound(prefix, prefix + "\uffff"))

        return list((await self._transact("readonly", ask)).result.to_py())

    async def write(self, changes: Mapping[str, str | None]) -> None:
        def ask(store: Any) -> None:
            for key, value in changes.items():
                store.delete(key) if value is None else store.put(value, key)

        await self._transact("readwrite", ask)

    def protect(self, may_prompt: bool = False) -> None:
        # Firefox alone answers with a prompt, and nothing but its name says so beforehand.
        if may_prompt or not (self._protected or "Firefox" in js.navigator.userAgent):
            self._protected = True
            with suppress(JsException, AttributeError):
                js.navigator.storage.persist().add_done_callback(lambda asked: asked.exception())

    async def _open(self) -> Any:
        request = js.indexedDB.open(NAME, 1)
        # The store must be made before the event returns, which is sooner than any `await`.
        request.onupgradeneeded = lambda _: request.result.createObjectStore(STORE)
        if (await _first(request, "success", "error")).type == "error":
            raise StorageFailed(full=False)
        # Stand aside for a newer version's upgrade. Bound in JavaScript, so it needs no turn of Python's.
        connection = request.result
        connection.onversionchange = js.IDBDatabase.prototype.close.bind(connection)
        return connection

    async def _transact(self, mode: str, ask: Callable[[Any], Any]) -> Any:
        """Tries twice, since a phone drops the connection of a page that slept."""
        for _ in range(2):
            transaction = None
            try:
                self._opening = self._opening or asyncio.ensure_future(self._open())
                connection = await asyncio.wait_for(asyncio.shield(self._opening), self._patience)
                # Strict, because the other copy of a game is removed as soon as this says that it is written.
                transaction = connection.transaction(STORE, mode, durability="strict")
                request = ask(transaction.objectStore(STORE))
                if (await _first(transaction, "complete", "abort")).type == "complete":
                    return request
                cause = str(transaction.error)
            except TimeoutError:
                self._patience = 0.01
                break
            except (JsException, AttributeError, StorageFailed) as error:
                cause = str(error)
                with suppress(JsException, AttributeError):
                    transaction.abort()  # type: ignore[union-attr]
            if "quota" in cause.lower() and not await js.magicalAthlete.dropSnapshot():
                raise StorageFailed(full=True)
            self._opening = None
        raise StorageFailed(full=False)
