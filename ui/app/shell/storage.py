"""The browser's storage, under our own prefix, since one owner's static sites can share an origin."""

import js
from pyodide.ffi import JsException

from ui.app.saves.places import StorageFailed

PREFIX = "magical-athlete:"


class BrowserStorage:
    """Blocked storage reads as empty. Only writing says that something is wrong."""

    def get(self, key: str) -> str | None:
        try:
            value = js.localStorage.getItem(PREFIX + key)
        except (JsException, AttributeError):
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            js.localStorage.setItem(PREFIX + key, value)
        except (JsException, AttributeError) as error:
            raise StorageFailed(full="quota" in str(error).lower()) from None

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            js.localStorage.removeItem(PREFIX + key)

    def names(self) -> list[str]:
        try:
            keys = list(js.Object.keys(js.localStorage))
        except (JsException, AttributeError):
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
