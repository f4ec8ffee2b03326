"""The browser's services. `shell/` has the real ones, and the tests have stand-ins."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ui.app.html import Element, Frames
from ui.app.page.drawing import Drawing
from ui.app.page.network import Connect


class Tone(NamedTuple):
    after: float
    seconds: float
    pitch: float
    glide: float = 1.0  # the pitch at the end, as a ratio
    wave: str = "triangle"
    volume: float = 0.16


class Animation(NamedTuple):
    selector: str
    frames: Frames | None  # with none, it stops; with None, all that plays inside it is brought to its end
    options: Mapping[str, object] = {}


class Frame(NamedTuple):
    """All that the page shows."""

    regions: Mapping[str, Element]  # the children of each are those of the element of index.html with that id
    marks: Mapping[str, object]  # `<body data-…>`, which scripts and styles read
    preferences: Mapping[str, object]  # `<html data-…>`
    animations: Sequence[Animation]
    # Done once the DOM matches: "focus", "reveal" or "select" with a selector, "top", or "guard" with a truth value.
    effects: Sequence[tuple[str, object]]


class Upload(Protocol):
    name: str

    async def read(self, most: int = ...) -> bytes:
        """Raises `Invalid`. A file of more than `most` bytes is refused without being read."""


class Attachment(NamedTuple):
    """A file made here, to show, save or send."""

    name: str
    address: str
    file: Any


class Location(Protocol):
    @property
    def query(self) -> str: ...
    @property
    def fragment(self) -> str: ...
    @property
    def state(self) -> str: ...
    @property
    def is_local(self) -> bool:
        """Whether the site's address works only on this computer."""

    def link(self, address: str) -> str: ...
    def write(self, state: str, address: str, push: bool) -> bool: ...
    def move(self, steps: int) -> None: ...
    def open_tab(self, address: str) -> None: ...
    def reload(self) -> None: ...
    def remember(self, key: str, value: str) -> None:
        """For this tab alone."""

    def recall(self, key: str) -> str: ...


class Sharing(Protocol):
    """Each says whether it could. Closing the share sheet is no failure."""

    def download(self, name: str, text: str) -> None: ...
    def print_page(self) -> None: ...
    def can_send(self, attachment: Attachment | None = None) -> bool: ...
    def can_copy_picture(self) -> bool: ...
    async def send(self, link: str, attachment: Attachment | None = None) -> bool: ...
    async def copy(self, text: str) -> bool: ...
    async def copy_picture(self, picture: Attachment) -> bool: ...
    async def picture(self, drawing: Drawing, name: str) -> Attachment: ...
    def can_record(self) -> bool: ...
    async def record(self, frame: Callable[[float], Drawing], seconds: float, name: str) -> Attachment | None:
        """Takes as long as the film lasts. `name` gets the ending of the browser's kind of video."""


class Speaker(Protocol):
    def wake(self, despite_silent_switch: bool = False) -> None:
        """Browsers allow sound only after a click."""

    def play(self, tones: Iterable[Tone]) -> None:
        """The music ducks under them."""

    def accompany(self, tones: Iterable[Tone], seconds: float) -> float:
        """Queues so many seconds of music. Gives how long all that is queued will last."""


class Language(Protocol):
    @property
    def code(self) -> str: ...
    def offered(self) -> dict[str, str]:
        """Each language of the site, by code, under its own name."""

    async def switch_to(self, code: str) -> bool:
        """Says whether it could: a language must be fetched once."""


class Device(Protocol):
    @property
    def hidden(self) -> bool: ...
    @property
    def moves(self) -> bool:
        """False with reduced motion."""

    @property
    def is_secure(self) -> bool: ...
    @property
    def home_screen(self) -> str:
        """In Safari, "added" if the page was opened from there, or else "offered". Empty in other browsers."""

    @property
    def could_fill_screen(self) -> bool: ...
    async def fill_screen(self) -> None: ...
    def leave_full_screen(self) -> None: ...
    def keep_awake(self, wanted: bool) -> None: ...
    def buzz(self) -> None: ...


class Browser(NamedTuple):
    location: Location
    sharing: Sharing
    speaker: Speaker
    language: Language
    device: Device
    clock: Callable[[], float]  # seconds since 1970
    paint: Callable[[Frame], None]
    report: Callable[[str], None]  # a fault of ours, for the console
    connect: Connect
