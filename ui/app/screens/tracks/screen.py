"""The track maker. The track in hand is kept in the address, so a refresh loses nothing."""

from dataclasses import replace
from itertools import count
from random import SystemRandom
from typing import Any

from engine import Invalid
from engine.bots.tracks import surprise
from engine.formats import links
from engine.race import Track
from engine.race.track import NAME_LENGTH
from ui.app.parts import starting
from ui.app.parts.share import refuse_file, share, show_broken_link
from ui.app.parts.widgets import numbers, select, way_back
from ui.app.saves import tracks
from ui.app.saves.stores import StorageFailed
from ui.app.screens.tracks import signs
from ui.app.screens.tracks.spaces import Spaces
from ui.app.screens.tracks.tryout import Tryout
from ui.app.shell import address, device, dialogs, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, art, button, by_id, fill, h, icon
from ui.app.shell.files import chosen_file, download, file_button, read_file
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_as
from ui.app.words.errors import explain

LONGEST_ARROW = 6


def open_tracks(data: str) -> None:
    try:
        track = links.open_track(data) if data else "mild"
    except Invalid as error:
        show_broken_link(error)
    else:
        Maker(signs.named(track, Track.of(track).name))


class Maker:
    def __init__(self, track: str) -> None:
        self.track = self.began_as = track
        self.earlier: list[str] = []
        self.tool, self.distance = "star", 3
        self.spaces, self.tryout, self.kept = Spaces(self._place), Tryout(), h("section.panel.form.my-tracks")
        self.name = h("input", type="text", maxlength=NAME_LENGTH, data_input="name", id="name", dir="auto")
        self.undo = button(".tool", "undo", icon("again"), tr("Undo"))
        self.keep = button(".second", "keep", data_focus=True)
        head = h(".maker-head", way_back(), h("h1", tr("Track maker")), self.undo)
        starts = (button("", "start-from", tr("Start from…")), button("", "surprise", tr("Surprise me")))
        about = h(
            "section.panel.form",
            h(".named", h("label", tr_as("of a track", "Name"), for_="name"), self.name, self.keep),
            h(".row", button("", "try", tr("Try it")), button("", "share", icon("share"), tr("Share"))),
            button(".primary", "race", tr("Race on it")),
        )
        table = h(".maker-table", self._palette(), self.spaces.node)
        side = h(".maker-side", about, self.tryout.node, self.kept)
        screen.show("tracks", h(".maker", head, h(".row.maker-starts", *starts), table, side), self._actions())
        screen.on_hide(self.spaces.board.close)
        screen.listen("storage", self._draw_kept)
        self._show(track)

    def _actions(self) -> Actions:
        return {
            **self.spaces.actions,
            "tool": lambda tool: setattr(self, "tool", tool),
            "distance": self._set_distance,
            "name": self._rename,
            "undo": lambda _: self._show(self.earlier.pop()),
            "surprise": lambda _: self._start_from(surprise(SystemRandom()).id),
            "start-from": lambda _: _offer_starts(),
            "start": self._start_from,
            "open-file": lambda _: self._open_file(chosen_file()),
            "keep": lambda _: self._keep(),
            "forget": self._ask_to_forget,
            "try": lambda _: self.tryout.start(self.track),
            "share": lambda _: _share(self.track),
            "race": lambda _: _race_on(self.track),
        }

    def _palette(self) -> Node:
        def tool(value: str, picture: Child, text: str) -> Node:
            attributes = {"id": f"tool-{value}", "value": value, "checked": value == self.tool, "data_change": "tool"}
            return h("label", h("input", type="radio", name="tool", **attributes), picture, h("span", text))

        tools = (
            tool("star", art("prop-star"), tr("Star")),
            tool("footprints", art("prop-footprints"), tr_as("a kind of space", "Trip")),
            tool("none", icon("close"), tr("Erase")),
            tool("ahead", h("b.ahead", "+"), tr_as("an arrow", "Ahead")),
            tool("back", h("b.back", "−"), tr_as("an arrow", "Back")),
        )
        distance = select("distance", tr("How far an arrow goes"), numbers(1, LONGEST_ARROW), str(self.distance))
        return h(
            "fieldset.segments.palette", h("legend", tr("Choose a sign, then tap spaces.")), h("div", *tools, distance)
        )

    def _set_distance(self, distance: str) -> None:
        self.distance = int(distance)
        if self.tool != "back":
            self.tool, by_id("tool-ahead").checked = "ahead", True

    def _place(self, space: int) -> None:
        others: dict[str, signs.Sign] = {"ahead": self.distance, "back": -self.distance, "none": ""}
        self._change(signs.toggled(self.track, space, others.get(self.tool, self.tool)))

    def _rename(self, name: str) -> None:
        old = Track.of(self.track).name  # Undo takes back a sign, and not the name typed since
        self.earlier = [signs.named(track, name) if Track.of(track).name == old else track for track in self.earlier]
        self._hold(signs.named(self.track, name))

    def _start_from(self, track: str) -> None:
        dialogs.close()
        self.began_as = signs.named(track, Track.of(track).name)
        self._change(self.began_as)
        screen.scroll_to_top()

    def _change(self, track: str) -> None:
        if track != self.track:
            self.earlier.append(self.track)
            self._show(track)

    def _show(self, track: str) -> None:
        self.tryout.clear()
        self.spaces.show(track)
        self.name.value, self.undo.disabled = Track.of(track).name, not self.earlier
        self._hold(track)

    def _hold(self, track: str) -> None:
        self.track = track
        address.change(links.track_link(track) if track != signs.named("mild", "") else "tracks", replace=True)
        self._draw_kept()

    def _replaces(self, kept: list[str]) -> str:
        """A kept track is changed by keeping it again under its name, and copied under another."""
        same_name = Track.of(self.began_as).name == Track.of(self.track).name
        return self.began_as if same_name and self.began_as in kept else ""

    def _draw_kept(self) -> None:
        kept = tracks.kept(device.storage)
        self.keep.disabled = self.track in kept
        fill(
            self.keep, tr("Kept") if self.track in kept else tr("Keep changes") if self._replaces(kept) else tr("Keep")
        )
        heading = (h("h2", tr("My tracks")), h("p.small", tr("Choose them for any race, in a room or in the lab.")))
        focus.redraw(self.kept, *((*heading, h("ul", *map(_kept_row, kept))) if kept else ()))

    def _keep(self) -> None:
        kept, track = tracks.kept(device.storage), self.track
        if not Track.of(track).name:
            taken = {Track.of(other).name for other in kept}
            numbered = (tr("Track {number}", number=number) for number in count(1))
            track = signs.named(track, next(name for name in numbered if name not in taken))
        try:
            tracks.keep(device.storage, track, instead_of=self._replaces(kept))
        except Invalid as error:
            dialogs.notice(explain(error))
        except StorageFailed:
            dialogs.notice(tr("This browser’s storage is full or blocked. Share the track as a file instead."))
        else:
            self.began_as, self.name.value = track, Track.of(track).name
            self._hold(track)
            dialogs.announce(tr("Kept"))

    def _ask_to_forget(self, track: str) -> None:
        def forget(_: str) -> None:
            dialogs.close()
            tracks.forget(device.storage, track)
            self._draw_kept()

        dialogs.show(
            tr("Delete “{name}”?", name=names.track(track)),
            h("p", tr("Games that were played on it keep their own copy.")),
            h(".row", button("", "close", tr("Cancel")), button(".danger", "delete", tr("Delete"))),
            actions={"delete": forget},
        )

    async def _open_file(self, file: Any) -> None:
        if file is not None:
            try:
                self._start_from(links.read_track(await read_file(file)))
            except Invalid as error:
                dialogs.close()
                refuse_file(file.name, error)


def _kept_row(track: str) -> Node:
    name = names.track(track)
    forget = button(".tool", "forget", icon("close"), value=track, aria_label=tr("Delete “{name}”", name=name))
    return h("li", button(".tool", "start", h("bdi", name), value=track), forget)


def _offer_starts() -> None:
    dialogs.show(
        tr("Start from…"),
        button("", "start", tr("A blank course: the Mild Mile"), value="mild"),
        button("", "start", names.track("wild"), value="wild"),
        file_button("open-file", tr("Open a file")),
    )


def _share(track: str) -> None:
    share(
        tr("Share this track"),
        lambda: links.track_link(track),
        lambda: download("magical-athlete-track.json", links.track_file(track)),
    )


def _race_on(track: str) -> None:
    setup = starting.quick_plan().setup()
    starting.new_game(replace(setup, races=1, tracks=(track,) * len(setup.tracks)), deal=True)
