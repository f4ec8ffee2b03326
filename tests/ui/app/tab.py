"""The page with no browser: open an address, press what a person would, and read what is shown.

    tab = Tab("?players=2&speed=instant")
    tab.press("Play now")
    tab.play(until="final")
    assert "win" in tab.read("h1")

Time is virtual, and passes only in `wait` and `play`. Any fault of the page's fails the test.
"""

import asyncio
import json
import selectors
from functools import lru_cache
from html import escape
from random import Random

from selectolax.lexbor import LexborHTMLParser

from engine.reading import MAX_BYTES, check_size
from tests.ui.app.devices import new_store
from ui.app.html import Element, Lazy, _keyed, changes
from ui.app.page.browser import Attachment, Browser
from ui.app.page.page import Page
from ui.app.saves.note import Note
from ui.app.site import MagicalAthlete
from ui.app.words.catalogue import tr
from ui.app.worker import jobs
from ui.app.worker.client import END, Worker

SITE = "https://example.test/"
USABLE = ":not([disabled], [aria-disabled=true])"


class VirtualLoop(asyncio.SelectorEventLoop):
    opened = []  # noqa: RUF012  # ended after each test

    def __init__(self):
        loop, self.now = self, 0.0
        self.opened.append(self)

        class Skipping(selectors.DefaultSelector):
            def select(self, timeout=None):
                loop.now += timeout or 0
                return []

        super().__init__(Skipping())

    def time(self):
        return self.now

    def end(self):
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.run_until_complete(asyncio.sleep(0.001))
        self.close()


class FakeLocation:
    is_local = False

    def __init__(self, address):
        self.query, _, fragment = address.partition("#")
        self.entries, self.index, self.session, self.tabs = [("", fragment)], 0, {}, []
        self.moved = self.reload = lambda: None

    state = property(lambda self: self.entries[self.index][0])
    fragment = property(lambda self: self.entries[self.index][1])

    def link(self, address):
        return f"{SITE}#{address}"

    def write(self, state, address, push):
        self.index += push
        self.entries[self.index : None if push else self.index + 1] = [(state, address)]
        return True

    def move(self, steps):
        if 0 <= self.index + steps < len(self.entries):
            self.index += steps
            asyncio.get_event_loop().call_soon(self.moved)

    def open_tab(self, address):
        self.tabs.append(address)

    def remember(self, key, value):
        self.session[key] = value

    def recall(self, key):
        return self.session.get(key, "")


class FakeSharing:
    """With `works` off, the clipboard and the share sheet refuse."""

    def __init__(self):
        self.downloads, self.sent, self.copied, self.drawings = {}, [], [], []
        self.works = self.has_sheet = self.has_recorder = True

    def download(self, name, text):
        self.downloads[name] = text

    def print_page(self):
        self.printed = True

    def can_send(self, attachment=None):
        return self.has_sheet

    def can_copy_picture(self):
        return True

    async def send(self, link, attachment=None):
        self.sent += [(link, attachment)] * self.works
        return self.works

    async def copy(self, text):
        self.copied += [text] * self.works
        return self.works

    copy_picture = copy

    async def picture(self, drawing, name):
        self.drawings.append(drawing)
        return Attachment(name, "blob:picture", drawing)

    def can_record(self):
        return self.has_recorder

    async def record(self, frame, seconds, name):
        await asyncio.sleep(seconds)
        film = [frame(at / 10) for at in range(int(10 * seconds) + 1)]
        return Attachment(f"{name}.webm", "blob:clip", film) if self.works else None


class FakeSpeaker:
    def __init__(self):
        self.heard, self.music, self.despite_silent_switch = [], [], False

    def wake(self, despite_silent_switch=False):
        self.despite_silent_switch |= despite_silent_switch

    def play(self, tones):
        self.heard.append(list(tones))

    def accompany(self, tones, seconds):
        self.music.append((list(tones), seconds))
        return seconds + 0.35


class FakeLanguage:
    code = "en"

    def offered(self):
        return {"en": "English", "fr": "Français"}

    async def switch_to(self, code):
        self.code = code
        return True


class FakeDevice:
    hidden = could_fill_screen = awake = False
    moves = is_secure = True
    buzzes, home_screen = 0, ""

    async def fill_screen(self):
        self.could_fill_screen = False

    def leave_full_screen(self):
        pass

    def keep_awake(self, wanted):
        self.awake = wanted

    def buzz(self):
        self.buzzes += 1


class FakeUpload:
    def __init__(self, name, data):
        self.name, self.data = name, data.encode() if isinstance(data, str) else data

    async def read(self, most=MAX_BYTES):
        check_size(len(self.data), most)
        return self.data


def start_worker(receive):
    soon = asyncio.get_event_loop().call_soon
    soon(receive, '{"ready":true}')
    return lambda text: text == END or soon(receive, jobs.handle(text))


@lru_cache(100)
def _lazy_markup(child, _words):
    return markup(child.part(*child.arguments))


def markup(child):
    if isinstance(child, str):
        return escape(child)
    if isinstance(child, Lazy):
        return _lazy_markup(child, tr("Start game"))  # which tells one language from another
    selector, attributes, children = child
    tag, *classes = selector.split(".")
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape("" if value is True else str(value))}"'
        for name, value in {"class": " ".join(classes) or None, **attributes}.items()
        if value is not None and value is not False and name != "key"
    )
    return f"<{tag or 'div'}{written}>{''.join(map(markup, children))}</{tag or 'div'}>"


class Tab:
    """`beside` makes it a second tab of the same device."""

    connect = None  # tests/ui/rooms/party.py has tabs that can

    def __init__(self, address="", *, beside=None, store=None, size=(390, 844), loop=None):
        self.loop = loop or (beside.loop if beside else VirtualLoop())
        self.store = store or new_store(beside and beside.store)
        self.location, self.sharing, self.speaker = FakeLocation(address), FakeSharing(), FakeSpeaker()
        self.language, self.device, self.size = FakeLanguage(), FakeDevice(), size
        self.faults, self.effects, self.animations = [], [], []
        self._load()

    def _load(self):
        services = self.location, self.sharing, self.speaker, self.language, self.device

        def paint(frame):  # the page from before a reload still has timers
            if self.page.browser is browser:
                self._paint(frame)

        browser = Browser(*services, self.store.clock, paint, self.faults.append, self.connect)
        self.frame = self._document = self._measured = None
        self.page = Page(browser, self.store, Worker(start_worker), MagicalAthlete)
        self.location.moved = self.page.arrive
        self.do(self.page.start)

    def _paint(self, frame):
        before = self.frame.regions if self.frame else {}
        sent = json.dumps([[changes(region, before.get(name)) for name, region in frame.regions.items()], frame[3]])
        self.frame, self._document = frame, None
        self.effects += frame.effects
        self.animations += frame.animations
        if '"data_size"' in sent and self._measured != (scene := (self.screen, *_sized(frame.regions.values()))):
            self._measured = scene
            asyncio.get_event_loop().call_soon(self._measure)

    def _measure(self):
        for node in self.all("[data-size]"):
            self._send(node, "size", self.size[0] - 12, self.size[1] - 330, *self.size)

    # Reading

    @property
    def document(self):
        if self._document is None:
            regions = (f'<div id="{name}">{markup(region)}</div>' for name, region in self.frame.regions.items())
            self._document = LexborHTMLParser("".join(regions))
        return self._document

    @property
    def screen(self):
        return self.frame.marks["screen"]

    @property
    def address(self):
        return self.location.fragment

    @property
    def game(self):
        return self.page.screen.table.game

    @property
    def spoken(self):
        return self.texts("#live p")

    def all(self, selector):
        return self.document.css(selector)

    def texts(self, selector):
        return [" ".join(node.text(separator=" ").split()) for node in self.all(selector)]

    def read(self, selector="#screen, #doors, #dialog, #notice"):
        return " ".join(filter(None, self.texts(selector)))

    def attribute(self, selector, name):
        return self.all(selector)[0].attributes.get(name)

    def find(self, what, kind="[data-action]"):
        """By its label or text, or else by selector. An open dialog hides what is behind it."""
        root = self.document.css_first("#dialog") if self.page.dialog else self.document
        controls = root.css(kind + USABLE)
        named = [node for node in controls if what in _names(node)]
        if not named and what[0] in ".#[":
            named = root.css(f":is({what}){kind}{USABLE}")
        assert named, f"no {what!r} on {self.screen!r} among {[_names(node)[0] for node in controls]}"
        return named[0]

    # Doing

    def do(self, work=lambda: None, seconds=0.0001):
        """Runs it in the page's loop, and then all that follows at once."""

        async def run():
            work()
            await asyncio.sleep(seconds)

        self.loop.run_until_complete(run())
        assert not self.faults, self.faults[0]

    def wait(self, seconds):
        self.do(seconds=seconds)

    def act(self, name, *given):
        """For the header's buttons, which index.html holds: "menu", "rules", "mute", and "go" with ""."""
        self.do(lambda: self.page.act(name, *given))

    def _send(self, node, kind, *given):
        value = [node.attributes["data-value"] or ""] if "data-value" in node.attributes else []
        self.page.act(node.attributes[f"data-{kind}"], *value, *given)

    def press(self, what, at=(0.5, 0.5)):
        node = self.find(what) if isinstance(what, str) else what
        self.do(lambda: self._send(node, "action", *(at if "data-point" in node.attributes else ())))

    def flick(self, selector, across=0, down=-100):
        self.do(lambda: self.page.act(self.attribute(selector, "data-flick"), across, down))

    def type(self, what, text):
        self.do(lambda: self._send(self.find(what, "[data-input]"), "input", text))

    def choose(self, what, value=None):
        """A radio button or a checkbox, or else a list's `value`."""
        node = self.find(what, "[data-change]")
        box = node.attributes.get("type") == "checkbox"
        given = "checked" not in node.attributes if box else node.attributes["value"] or "" if value is None else value
        self.do(lambda: self._send(node, "change", given))

    def upload(self, what, data, name="file.json"):
        self.choose(what, FakeUpload(name, data))

    def submit(self):
        self.do(lambda: self._send(self.all("[data-submit]")[0], "submit"))

    def go(self, address):
        """As if it were typed, or a link to it followed."""
        self.location.write("", address.removeprefix(SITE).removeprefix("#"), push=True)
        self.do(self.page.arrive)

    def back(self):
        self.do(lambda: self.location.move(-1))

    def close(self):
        self.do(self.page.leave)

    def reload(self):
        self.close()
        self.store = new_store(self.store)
        self._load()

    def open_game(self, game, **note):
        """Puts the page in a chosen spot, as opening a saved game does. Gives its id."""
        game_id = self.store.library.begin(game, Note(**{"seed": 1, **note}))
        self.go(f"game={game_id}")
        return game_id

    def play(self, until="final", seed=None, presses=None):
        """By the public hooks alone, until a screen (or one of several) shows, or for so many presses."""
        chance, made, idle = Random(seed), 0, 0
        while self.screen not in ([until] if isinstance(until, str) else until) and made != presses:
            controls = self.all(f"[data-confirm]{USABLE}") or self.all(f"[data-answer]{USABLE}")
            if controls:
                self.press(controls[0] if seed is None else chance.choice(controls))
                made, idle = made + 1, 0
            else:
                assert (idle := idle + 1) < 600, f"stuck on {self.screen}: {self.read()}"
                self.wait(0.5)


def _sized(children, path=()):
    """The keys that lead to each element that is measured. As in a browser, that happens when its node is new."""
    for key, child in _keyed(children):
        if isinstance(child, Element):
            yield from [(*path, key)] if "data_size" in child.attributes else _sized(child.children, (*path, key))


def _names(node):
    label = node.parent if node.parent.tag == "label" else node
    return " ".join(label.text(separator=" ").split()), node.attributes.get("aria-label")
