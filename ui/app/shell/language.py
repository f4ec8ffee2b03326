"""The language of the page. The boot script chooses it and fetches its catalogue; the browser writes its figures."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from js import URL, Intl, Object, history, location, navigator, window
from pyodide.ffi import JsException

from ui.app.shell.values import js_value
from ui.app.words import catalogue


class BrowserFormats(catalogue.Formats):
    def __init__(self, code: str) -> None:
        self.code = self.region = code
        # A Swiss or Mexican reader keeps their own way with dates and figures, unless `Intl` refuses their tag.
        with suppress(StopIteration, JsException):
            tag = next(tag for tag in navigator.languages if tag.partition("-")[0] == code)
            self.region = Intl.getCanonicalLocales(tag)[0]

    def listed(self, items: Sequence[str]) -> str:
        # Our English is British, with no comma before the "and".
        return str(_intl("ListFormat", "en-GB" if self.code == "en" else self.code).format(js_value(items)))

    def number(self, value: float, digits: int) -> str:
        writer = _intl("NumberFormat", self.region, minimumFractionDigits=digits, maximumFractionDigits=digits)
        return str(writer.format(float(value)))

    def percent(self, share: float) -> str:
        return str(_intl("NumberFormat", self.region, style="percent").format(share))

    def date(self, seconds: float, with_time: bool) -> str:
        styles = {"dateStyle": "medium"} | ({"timeStyle": "short"} if with_time else {})
        return str(_intl("DateTimeFormat", self.region, **styles).format(1000.0 * seconds))


@cache
def _intl(kind: str, tag: str, **options: object) -> Any:
    return getattr(Intl, kind).new(tag, js_value(options))


class BrowserLanguage:
    def __init__(self) -> None:
        self._use()

    def offered(self) -> dict[str, str]:
        codes = ["en", *Object.keys(window.firstScreen)]
        return {code: str(_intl("DisplayNames", code, type="language").of(code)).capitalize() for code in codes}

    async def switch_to(self, code: str) -> bool:
        try:
            await window.magicalAthlete.setLanguage(code)
        except JsException:
            return False
        self._use()
        address = URL.new(location.href)
        if address.searchParams.has("lang"):  # which would win again at the next refresh
            address.searchParams.delete("lang")
            history.replaceState(history.state, "", address.href)
        return True

    def _use(self) -> None:
        self.code = str(window.magicalAthlete.language)
        data = getattr(window.magicalAthlete, "catalogue", None)
        words = GNUTranslations(BytesIO(data.to_bytes())) if data else NullTranslations()
        catalogue.use(words, BrowserFormats(self.code))
