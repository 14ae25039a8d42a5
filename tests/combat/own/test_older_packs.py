"""A pack that was written before the newer words and tables existed means what it meant."""

import fracas
from fracas.packs.loader import inspect, restore_pack
from tests.combat.own.rows import holds
from tests.games.mods import mod, write_mod


def test_its_variables_may_have_the_names_of_newer_words():
    skills = [
        {
            "id": "shot",
            "effect": "amount = 2; first = 3; skill = 4; now = 1; damage(amount + first + skill + now)",
        }
    ]
    passives = [{"id": "old", "triggers": "on(hurt, amount = 3; heal(amount, self))"}]
    assert holds(
        "play(shot)",
        "target.hp == 93",
        second="old",
        skills=skills,
        passives=passives,
        ships=[{"id": "old", "passives": "old"}],
    )


def test_so_may_its_statuses():
    names = ("source", "kind", "armor", "sunk_in", "others", "it")
    do = "; ".join(f"apply({name}, 2)" for name in names)
    assert holds(
        do, " and ".join(f"target.{name} == 2" for name in names), statuses=[{"id": name} for name in names]
    )


def test_its_notes_may_have_the_names_of_newer_tables(tmp_path):
    write_mod(
        tmp_path, "ships", stats=[{"id": "big", "wins": 3}], words=[{"english": "ship", "french": "navire"}]
    )
    report = inspect(tmp_path)
    assert report.pack.tables == fracas.load_pack("ships").tables
    assert [each.message.startswith("this is ignored; to be the") for each in report.faults] == [True, True]


def test_its_column_separate_is_a_way_of_stacking():
    pack = mod("ships", statuses=[{"id": "burn", "separate": "TRUE"}, {"id": "time_bomb", "separate": "no"}])
    assert [pack.rows("statuses")[id]["stacking"] for id in ("burn", "time_bomb")] == ["separate", "add"]
    saved = pack.to_json()
    for status in saved["tables"]["statuses"]:
        status["separate"] = status.pop("stacking") == "separate"
    assert restore_pack(saved).digest == pack.digest
