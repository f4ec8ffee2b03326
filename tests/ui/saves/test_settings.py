import json

from engine import Field, Seat, Setup
from engine.game.options import Options
from tests.engine.tables import SAMPLES
from tests.ui.app.devices import MemoryStorage, new_store
from ui.app.saves.plan import Plan
from ui.app.saves.settings import Presets, Settings

ANN, BOB, BOT = Seat("Ann"), Seat("Bob"), Seat("", "steady")


def test_the_first_release_s_settings_keep_their_meaning():
    storage = MemoryStorage()
    storage.items = json.loads((SAMPLES / "storage.json").read_text())
    settings = Settings(storage)
    assert (settings.name, settings.theme, settings.speed, settings.muted) == ("Ann", "dark", "fast", True)
    assert (settings.odds, settings.hints, settings.tips, settings.standing) == (True, True, False, {"legs": "never"})
    assert (settings.replay_speed, settings.language, settings.text_size) == ("normal", "", "normal")


def test_odd_settings_fall_back_one_by_one_and_unknown_ones_are_kept():
    storage = MemoryStorage()
    storage.set("settings", '{"speed": 3, "theme": "dark", "standing": [], "later": 1}')
    settings = Settings(storage)
    assert (settings.speed, settings.theme, settings.standing) == ("normal", "dark", {})
    settings.change(muted=True)
    assert json.loads(storage.get("settings"))["later"] == 1


def test_presets_are_read_as_people_type_them():
    assert Presets.read("?Players=2&races=%201&seed=7&speed=INSTANT&utm=x") == (
        Presets(2, 1, "steady", 7, "instant"),
        [],
    )


def test_a_bad_preset_is_named_and_the_rest_apply():
    presets, faults = Presets.read("?players=9&races=2&seed=abc")
    assert presets == Presets(races=2)
    assert ["players" in faults[0], "seed" in faults[1]] == [True, True]


def test_two_tabs_change_different_settings_and_standing_answers():
    one = new_store()
    one.settings.change(standing={"hare": "never"})
    other = new_store(one).settings
    other.speed = "instant"  # as a preset does
    one.settings.change(theme="dark", standing={"hare": "never", "legs": "always"})
    other.change(muted=True, standing={"alchemist": "never"})
    other.catch_up()
    for settings in (other, new_store(one).settings):
        assert (settings.theme, settings.muted) == ("dark", True)
        assert settings.standing == {"legs": "always", "alchemist": "never"}
    assert other.speed == "instant"


def test_what_is_too_damaged_to_read_is_set_aside_before_it_is_written_over():
    store = new_store()
    store.storage.set("settings", '{"name": "Ann", ')
    store.settings.change(muted=True)
    assert (store.storage.get("damaged:settings"), store.settings.stored()) == ('{"name": "Ann", ', {"muted": True})


def test_options_are_read_as_written_and_drop_what_does_not_apply():
    options = Options(2, ("wild",) * 4, pairs=True, fixed_order=True, left_out=("egg",))
    assert (Options.read(Field(options.to_json())), Options.read(Field({}))) == (options, Options())
    assert Options.of(options.setup([ANN, BOB, BOT])) == options
    assert options.setup([ANN, BOB, BOT, BOT]) == Setup((ANN, BOB, BOT, BOT), 2, ("wild",) * 4, left_out=("egg",))
    assert not Options.of(Setup((ANN, BOB), edition="2026")).fixed_order


def test_a_plan_is_kept_with_every_name_and_a_preset_applies_only_once():
    store, (two, _) = new_store(), Presets.read("players=2")
    store.settings.change(name="Ann")
    assert store.plan.read(two).seats == (ANN, BOT)
    store.plan.fill_in(Setup((ANN, BOT, BOB, Seat("Cy")), 2, ("wild",) * 4, left_out=("egg",), edition="2026"), two)
    store.plan.write(plan := store.plan.read(two).resized(3), two)
    assert new_store(store).plan.read(two) == plan
    store.settings.change(name="Annie")
    again = store.plan.read(Presets.read("players=4&bots=champion")[0])
    assert (again.seats, again.options) == ((Seat("Annie"), Seat("", "champion"), BOB, Seat("Cy")), plan.options)
    assert (plan.options.races, plan.options.edition) == (2, "2026")


def test_a_plan_lasts_the_visit_where_storage_is_blocked_and_a_damaged_one_costs_only_its_damage():
    store = new_store()
    store.storage.set("plan", '{"seats": [["Ann"]], "races": 2, "tracks": 4}')
    assert store.plan.read(Presets(2)).setup() == Setup((Seat(), BOT), 2)
    store.storage.full = True
    store.plan.write(Plan((ANN, BOB)), Presets())
    assert store.plan.read(Presets()).seats == (ANN, BOB)
