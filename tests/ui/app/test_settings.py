import json

from engine import Seat, Setup
from tests.engine.tables import SAMPLES
from tests.ui.app.devices import MemoryStorage
from ui.app.saves.plan import KeptPlan, Plan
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


def test_a_plan_is_kept_with_every_name_and_a_preset_applies_only_once():
    storage, wishes = MemoryStorage(), {"players": 2, "name": "Ann"}
    plan = KeptPlan(storage).read(Plan([Seat(), BOT, BOT, BOT]), wishes)
    assert plan.seats == [ANN, BOT]
    plan.copy_from(Setup((ANN, BOT, BOB, Seat("Cy")), 2, ("wild",) * 4, left_out=("egg",), edition="2026"))
    plan.resize(3)
    KeptPlan(storage).write(plan, wishes)
    assert KeptPlan(storage).read(Plan([BOT, BOT]), wishes) == plan
    again = KeptPlan(storage).read(Plan([BOT, BOT]), {"players": 4, "name": "Annie", "bots": "champion"})
    assert again.setup().edition == "2026"
    assert (again.seats, again.races) == ([Seat("Annie"), Seat("", "champion"), BOB, Seat("Cy")], 2)


def test_a_plan_lasts_the_visit_where_storage_is_blocked_and_a_damaged_one_costs_only_its_damage():
    kept = KeptPlan(MemoryStorage())
    kept.storage.set("plan", '{"seats": [["Ann"]], "races": 2, "tracks": 4}')
    assert kept.read(Plan([BOB, BOT]), {}).setup() == Setup((BOB, BOT), 2)
    kept.storage.full = True
    kept.write(Plan([ANN, BOB]), {})
    assert kept.read(Plan([BOB, BOT]), {}).seats == [ANN, BOB]
