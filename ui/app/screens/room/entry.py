"""The addresses that lead into a room."""

from collections.abc import Callable
from contextlib import suppress

from engine.game import Invalid
from engine.room import Room, RoomOptions, released_games
from engine.room.limits import LIFETIME
from ui.app.html import h
from ui.app.page.page import Page
from ui.app.page.screen import Poster
from ui.app.parts.starting import warn_of_storage
from ui.app.parts.widgets import sheet
from ui.app.saves.kinds import InRoom
from ui.app.saves.note import Note
from ui.app.saves.places import StorageFailed
from ui.app.screens.room.big_screen import take_over_the_screen
from ui.app.screens.room.flow import RoomFlow
from ui.app.screens.room.session import Session
from ui.app.screens.room.table import ShowingTime
from ui.app.screens.room.trouble import shut_out
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain
from ui.net.invite import PREFIX, name_for, new_secret, read_seat, read_secret, seat_is_cut_off


async def open_room(page: Page, _: str) -> None:
    address = page.history.address
    secret, token = read_secret(address), read_seat(address)
    if secret is None or seat_is_cut_off(address):
        shut_out(page, "seat-cut-off" if secret else "cut-off")
    else:
        await _enter(page, secret, lambda room: room.take_seat(token) if token else None)


def open_new_room(page: Page, _: str) -> object:
    return _enter(page, new_secret(), lambda room: room.found(page.store.settings.name, _first_options(page)))


async def open_big_screen(page: Page, anew: str) -> None:
    """Nobody wants to type a link into a television, so this picks up the room that it was showing."""
    take_over_the_screen(page)
    await page.store.rooms.clear_expired(page.browser.clock() - LIFETIME)
    if not anew and (address := page.store.rooms.on_big_screen()):
        page.go(address, replace=True)
    else:
        await _enter(page, new_secret(), lambda room: room.found(None, _first_options(page)))


def _first_options(page: Page) -> RoomOptions:
    return RoomOptions(page.presets.races, edition=page.presets.edition)


async def _enter(page: Page, secret: str, first: Callable[[Room], object]) -> None:
    if not page.browser.device.is_secure:
        return shut_out(page, "insecure")
    opening = h("p.panel", tr("Opening the room…"), role="status")
    page.show(Poster("opening", lambda: sheet(tr("Play with friends"), opening)))
    store = await page.store.rooms.open(name_for(secret, "shelf"), PREFIX + secret)
    await page.store.rooms.clear_expired(page.browser.clock() - LIFETIME, but=store.name)
    if games := released_games(store):
        try:
            for number, game in enumerate(games, 1):
                store.keep(number, game, Note(InRoom()))
        except StorageFailed as error:
            warn_of_storage(page, error)
        return shut_out(page, "released", store.game_id(len(games)))
    try:
        connection = await page.browser.connect(secret, store, ShowingTime())
    except Invalid as error:
        return shut_out(page, "not-set-up", cause=explain(error))
    if not connection.has_a_way:
        return shut_out(page, "no-webrtc")
    page.history.replace(store.address)
    with suppress(Invalid):  # the view says why
        first(connection.room)
    return RoomFlow(Session(page, connection, store)).start()
