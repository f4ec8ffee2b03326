"""The track maker. The track in hand is kept in the address, so a refresh loses nothing."""

from dataclasses import replace
from itertools import count
from random import SystemRandom

from engine import Invalid
from engine.bots.tracks import surprise
from engine.formats import links
from engine.race import Track
from engine.race.track import NAME_LENGTH
from ui.app.html import Child, Element, art, button, h, icon
from ui.app.page.browser import Upload
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts import starting
from ui.app.parts.makers import maker_head
from ui.app.parts.sharing.links import Download, LinkBox, refuse_file, share, show_broken_link
from ui.app.parts.widgets import ask_first, file_button, numbers, select, text_field
from ui.app.saves.places import StorageFailed
from ui.app.screens.tracks import signs
from ui.app.screens.tracks.spaces import Spaces
from ui.app.screens.tracks.tryout import Tryout
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_as
from ui.app.words.errors import explain

LONGEST_ARROW = 6


def open_tracks(page: Page, data: str) -> None:
    try:
        track = links.open_track(data) if data else "mild"
    except Invalid as error:
        show_broken_link(page, error)
    else:
        page.show(TrackMaker(page, signs.named(track, _name(track))))


def _name(track: str) -> str:
    return Track.of(track).name


class TrackMaker(Screen):
    name = "tracks"

    def __init__(self, page: Page, track: str) -> None:
        self.page, self.kept, self.track = page, page.store.tracks, track
        self.began_as = page.browser.location.recall(self._visit) or track  # so Keep knows what it is a change to
        self.earlier: list[tuple[str, str]] = []
        self.tool, self.distance = "star", 3
        self.spaces = Spaces(page, lambda: self.track, self._place)
        self.tryout: Tryout | None = None
        self.parts = (self.spaces,)

    @property
    def _visit(self) -> str:
        return f"track:{self.page.history.here.id}"

    @property
    def _printing(self) -> str:
        """The one last chosen, in set-up or by the address."""
        return self.page.store.plan.read(self.page.presets).options.edition

    def _hold(self, track: str, began_as: str) -> None:
        if self.tryout and signs.signs_of(track) != signs.signs_of(self.track):
            self.tryout.work.clear()
            self.tryout = None
        self.track, self.began_as = track, began_as
        self.page.history.replace(links.track_link(track) if track != signs.named("mild", "") else "tracks")
        self.page.browser.location.remember(self._visit, began_as)

    def _change(self, track: str, began_as: str) -> None:
        if track != self.track:
            self.earlier.append((self.track, self.began_as))
        self._hold(track, began_as)

    def _place(self, space: int) -> None:
        others: dict[str, signs.Sign] = {"ahead": self.distance, "back": -self.distance, "none": ""}
        self._change(signs.toggled(self.track, space, others.get(self.tool, self.tool)), self.began_as)

    def on_tool(self, tool: str) -> None:
        self.tool = tool

    def on_distance(self, distance: str) -> None:
        self.distance, self.tool = int(distance), "back" if self.tool == "back" else "ahead"

    def on_name(self, name: str) -> None:
        self._carry_over(signs.named(self.track, name), self.began_as)

    def _carry_over(self, track: str, began_as: str) -> None:
        """Undo takes back a sign, and not what was named or kept since."""
        self.earlier = [
            (signs.named(old, _name(track)), began_as) if its == self.began_as else (old, its)
            for old, its in self.earlier
        ]
        self._hold(track, began_as)

    def on_undo(self) -> None:
        self._hold(*self.earlier.pop())

    def on_start_from(self) -> None:
        starts = (
            button("", "start", tr("A blank course: the Mild Mile"), value="mild"),
            button("", "start", names.track("wild"), value="wild"),
            file_button("open-file", tr("Open a file")),
        )
        self.page.open(tr("Start from…"), lambda: starts)

    def on_start(self, track: str) -> None:
        self.page.close_dialog()
        self.page.scroll_to_top()
        self._change(own := signs.named(track, _name(track)), own)

    def on_surprise(self) -> None:
        self.on_start(surprise(SystemRandom()).id)

    async def on_open_file(self, file: Upload) -> None:
        self.page.close_dialog()
        try:
            self.on_start(links.read_track(await file.read()))
        except Invalid as error:
            refuse_file(self.page, file.name, error)

    def _replaces(self, kept: list[str]) -> str:
        """A kept track is changed by keeping it again under its name, and copied under another."""
        return self.began_as if self.began_as in kept and _name(self.began_as) == _name(self.track) else ""

    def on_keep(self) -> None:
        kept = self.kept.all()
        taken, numbered = set(map(_name, kept)), (tr("Track {number}", number=number) for number in count(1))
        name = _name(self.track) or next(name for name in numbered if name not in taken)
        try:
            track = self.kept.keep(signs.named(self.track, name), self._replaces(kept))
        except Invalid as error:
            self.page.notify(explain(error))
        except StorageFailed:
            self.page.notify(tr("This browser’s storage is full or blocked. Share the track as a file instead."))
        else:
            self._carry_over(track, track)
            self.page.announce(tr("Kept"))

    def on_forget(self, track: str) -> None:
        title, delete = (
            tr("Delete “{name}”?", name=names.track(track)),
            button(".danger", "delete", tr("Delete"), value=track),
        )
        ask_first(self.page, title, [tr("Games that were played on it keep their own copy.")], delete)

    def on_delete(self, track: str) -> None:
        self.page.close_dialog()
        try:
            self.kept.forget(track)
        except StorageFailed:
            self.page.notify(tr("This browser would not store the change."))

    def on_try(self) -> None:
        if self.tryout:
            self.tryout.work.clear()
        self.tryout = Tryout(self.page, self.track, self._printing)
        self.parts = (self.spaces, self.tryout)
        self.tryout.work.start()
        self.page.reveal(".tryout")

    def on_share(self) -> None:
        file = Download("magical-athlete-track.json", lambda: links.track_file(self.track))
        share(self.page, tr("Share this track"), LinkBox(self.page, lambda: links.track_link(self.track), file))

    def on_race(self) -> None:
        plan = self.page.store.plan.quick(self.page.presets)
        tracks = (self.track,) * len(plan.options.tracks)
        options = replace(plan.options, races=1, tracks=tracks, edition=self._printing)
        starting.new_game(self.page, options.setup(plan.seats), deal=True)

    def view(self) -> Element:
        kept, label, undo = self.kept.all(), tr_as("of a track", "Name"), tr("Undo")
        keep = tr("Kept") if self.track in kept else tr("Keep changes") if self._replaces(kept) else tr("Keep")
        about = h(
            "section.panel.form",
            button(".primary", "race", tr("Race on it"), data_focus=True),
            h(
                ".named",
                text_field("name", label, _name(self.track), maxlength=NAME_LENGTH, placeholder=label),
                button("", "keep", keep, disabled=self.track in kept),
            ),
            h(".row", button("", "try", tr("Try it")), button("", "share", icon("share"), tr("Share"))),
        )
        starts = (
            button("", "start-from", tr("Start from…")),
            button("", "surprise", tr("Surprise me")),
            button(".tool", "undo", icon("again"), h("span.roomy", undo), aria_label=undo, disabled=not self.earlier),
        )
        return h(
            ".maker",
            maker_head(self.page, "tracks"),
            h(".row.maker-starts", *starts),
            h(".maker-table", self._palette(), self.spaces.view()),
            h(".maker-side", about, self.tryout is not None and self.tryout.view(), bool(kept) and _my_tracks(kept)),
        )

    def _palette(self) -> Element:
        def tool(value: str, picture: Child, text: str) -> Element:
            field = h("input", type="radio", name="tool", value=value, checked=value == self.tool, data_change="tool")
            return h("label", field, picture, h("span", text))

        tools = (
            tool("star", art("prop-star"), tr("Star")),
            tool("footprints", art("prop-footprints"), tr_as("a kind of space", "Trip")),
            tool("none", icon("close"), tr("Erase")),
            tool("ahead", h("b.ahead", "+", aria_hidden="true"), tr_as("an arrow", "Ahead")),
            tool("back", h("b.back", "−", aria_hidden="true"), tr_as("an arrow", "Back")),
        )
        how_far = tr("How far an arrow goes")
        distance = (
            h("span", how_far, aria_hidden="true"),
            select("distance", how_far, numbers(1, LONGEST_ARROW), str(self.distance)),
        )
        legend = h("legend", tr("Choose a sign, then tap spaces."))
        return h("fieldset.segments.palette", legend, h("div", *tools, h(".how-far", *distance)))


def _my_tracks(kept: list[str]) -> Element:
    def row(track: str) -> Element:
        name = names.track(track)
        forget = button(".tool", "forget", icon("close"), value=track, aria_label=tr("Delete “{name}”", name=name))
        return h("li", button(".tool", "start", h("bdi", name), value=track), forget, key=track)

    note = h("p.small", tr("Choose them for any race, in a room or in the lab."))
    return h("section.panel.form.my-tracks", h("h2", tr("My tracks")), note, h("ul", *map(row, kept)))
