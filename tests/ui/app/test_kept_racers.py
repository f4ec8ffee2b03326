"""Invented racers in the store, and in a backup."""

import pytest

from engine import Field, Invalid
from engine.formats.links import racer_link
from engine.game.options import Options
from engine.inventions import Cast, Effect, Invention, Rule
from engine.inventions.shipped import pack
from tests.ui.app.devices import new_store
from tests.ui.app.tab import Tab
from tests.ui.app.test_workshop import THIEF, workshop
from ui.app.saves.racers import MOST


def test_merging_takes_the_copy_that_went_further_and_overwrites_no_namesake():
    here, there = new_store().racers, new_store().racers
    first = here.keep(THIEF)
    there.keep(there.keep(THIEF)._replace(name="Edited"), first.id)
    there.keep(THIEF._replace(name="Bob"))
    here.keep(THIEF._replace(name="Bob").with_looks([1] * 8))
    stale = here.stored()
    for other in (there.stored(), there.stored(), stale):
        here.write(here.merged(Field(other)))
        assert sorted(racer.name for racer in here.all()) == ["Bob", "Bob (2)", "Edited"]


def test_the_device_keeps_200_racers_and_what_it_cannot_read():
    store = new_store()
    store.racers.write({"kept": {f"my-{n}": THIEF.to_json() for n in range(MOST - 2)} | {"my-new": {"rules": 7}}})
    store.racers.keep(THIEF._replace(name="Last"))
    with pytest.raises(Invalid, match="at most 200"):
        store.racers.keep(THIEF._replace(name="One more"))
    assert store.racers.stored()["kept"]["my-new"] == {"rules": 7}
    assert len(store.racers.cast()) == MOST - 1 + len(pack())


def test_a_backup_takes_the_racers_to_another_device():
    tab, other = workshop(), Tab("#backup")
    tab.press("Keep")
    tab.go("backup")
    tab.press("Back up")
    other.upload("Restore", *tab.sharing.downloads.values())
    assert other.store.racers.all() == tab.store.racers.all() != []


def test_a_win_with_an_invented_racer_is_still_in_the_career_after_a_restore():
    tab, other = Tab("?seed=2&speed=instant"), Tab("#backup")
    leap = Invention("", "Leap", (Rule("turn", (Effect("me", "move", 6),)),) * 2).with_own_id()
    tab.go(racer_link(leap))
    tab.press("Change it")
    tab.press("Race it")
    tab.play()
    tab.go("backup")
    tab.press("[data-action=back-up]")
    tab.wait(1)
    other.upload("[type=file]", *tab.sharing.downloads.values())
    other.wait(1)
    assert other.read("#notice") == "Restored, with 1 new game."
    other.go("career")
    ((winner,),) = (result.winners for result in other.page.screen.career.results)
    assert winner.startswith("my-")


def restored(source, store=None):
    source.go("backup")
    source.press("Back up")
    tab = Tab("#backup", store=store)
    tab.upload("Restore", source.sharing.downloads.popitem()[1])
    return tab


def test_options_follow_an_edit_on_the_device_that_a_backup_is_restored_on():
    tab = Tab()
    old = tab.store.racers.keep(THIEF)
    new = tab.store.racers.keep(THIEF._replace(name="Robber"), old.id)
    assert restored(tab).store.follow(Options(racers=Cast((old,)))).racers.ids == (new.id,)


def test_too_many_racers_do_not_keep_the_games_of_a_backup_out(monkeypatch):
    monkeypatch.setattr("ui.app.saves.racers.MOST", 1)
    tab, store = Tab("?speed=instant&seed=1"), new_store()
    tab.store.racers.keep(THIEF)
    store.racers.keep(THIEF._replace(name="Robber"))
    tab.press("Play now")
    assert "1 new game. Not all of it was restored. This device keeps at most" in restored(tab, store).read("#notice")
