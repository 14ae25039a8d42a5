"""The Studio runs a pack's tests, and its sandbox, in a worker process."""

import shutil

import pytest

from fracas.combat.testing.palette import palette
from fracas.combat.testing.sandbox import rehearse
from fracas.kernel.registry import find_game, game_names
from fracas.packs.loader import builtin_pack, load_pack
from fracas.server.studio.rehearsals import Rehearsals
from tests.games.mods import write_mod
from tests.server.test_studio_edits import designer  # noqa: F401
from tests.server.test_studio_own_rules import COOKBOOK, recipe  # noqa: F401

MARKED = {"statuses": [{"id": "mark"}]}
REHEARSED = [name for name in game_names() if getattr(find_game(name), "rehearsal_type", None)]


def test_results_are_of_the_tables_as_they_are(recipe):  # noqa: F811
    mod = recipe("element-chart")
    assert [each["ok"] for each in mod.ask("GET", "/tests")["verdicts"]] == [True] * 4
    digest = mod.edit("elements", "fire", wood="3")["digest"]
    results = mod.ask("GET", "/tests")
    failed, _ = (each for each in results["verdicts"] if not each["ok"])
    assert (results["digest"], failed["id"]) == (digest, "fire_doubles_on_wood")
    assert "target.hp == 200 - 120" in failed["problem"] and "20" in failed["problem"]
    assert any(line["steps"] for line in failed["log"])
    assert mod.ask("GET", "/tests?language=zh-Hans")["verdicts"][0]["problem"] != failed["problem"]
    mod.edit("elements", "fire", wood="much")
    assert not mod.designer.http.get(f"/packs/{mod.pack['key']}/tests").is_success


def test_a_slow_test_is_stopped_and_named_and_the_next_run_works(tmp_path):
    folder = shutil.copytree(COOKBOOK / "energy", tmp_path / "slow")
    crowd = " ".join(["wolf"] * 8)
    (folder / "passives.csv").write_text(
        "id,everyone,triggers\n"
        'busy,yes,"on(any.turn, repeat(40, gain(energy, count(where(enemies, it.hp > 0)))))"\n'
    )
    slow = "".join(f"slow{at},{crowd},{crowd},wait(600),1\n" for at in range(20))
    (folder / "tests.csv").write_text(f"id,first,second,do,expect\n{slow}")
    (folder / "text.csv").write_text("id,en\nstats.energy,E\nskills.finale,F\npassives.busy,B\n")
    rehearsals = Rehearsals(seconds=2)
    try:
        results = rehearsals.test(load_pack(folder), "en")
        assert results.unfinished[0] == f"slow{len(results.verdicts)}" and results.unfinished[-1] == "slow19"
        rehearsals.seconds = 60
        assert len(rehearsals.test(load_pack(COOKBOOK / "energy"), "en").verdicts) == 3
    finally:
        rehearsals.close()


def test_a_sandbox_run_with_forced_luck_is_kept_as_a_test_that_can_fail(recipe):  # noqa: F811
    mod = recipe("energy")
    cells = {
        "first": "wren",
        "second": "wolf wolf",
        "given": "set(self.energy, 30)",
        "do": "play(attack, enemy(2))",
    }
    usual = mod.ask("POST", "/sandbox", json={"cells": cells})["scene"]
    assert usual["draws"][0] == {"odds": "15%", "outcome": "no", "choices": ["yes", "no"]}
    lucky = mod.ask("POST", "/sandbox", json={"cells": cells | {"luck": "yes high no no no no"}})["scene"]
    assert lucky["problem"] == "" and len(lucky["row"]["luck"].split()) == len(lucky["draws"])
    assert lucky["cards"][2]["gauges"][0]["value"] < usual["cards"][2]["gauges"][0]["value"] == 55
    assert usual["row"]["expect"] == "self.energy == 50 and enemy(2).hp == 55 and enemy(2).energy == 10"
    mod.edit("tests", "kept", **lucky["row"])
    assert mod.ask("GET", "/tests")["verdicts"][-1] == {"id": "kept", "ok": True, "problem": "", "log": []}
    mod.edit("characters", "wren", attack="20")
    assert not mod.ask("GET", "/tests")["verdicts"][-1]["ok"]


def test_the_sandbox_says_what_it_cant_do(recipe):  # noqa: F811
    mod, duel = recipe("energy"), {"first": "wren", "second": "wolf"}
    scene = mod.ask("POST", "/sandbox", json={"cells": duel | {"do": "play(finale)"}})["scene"]
    assert "can't pay for Finale" in scene["problem"] and len(scene["cards"]) == 2
    assert mod.ask("POST", "/sandbox", json={"cells": {}})["scene"]["problem"].startswith("each side needs")
    reply = mod.designer.http.post(
        f"/packs/{mod.pack['key']}/sandbox", json={"cells": duel | {"do": "play(finle)"}}
    )
    assert reply.status_code == 400 and "did you mean" in reply.text


@pytest.mark.parametrize("name", REHEARSED)
def test_everything_on_a_games_cards_can_be_set_or_fired(name, tmp_path):
    game = find_game(name)
    # A ruleset's own pack has no statuses.
    pack = load_pack(write_mod(tmp_path, name, **MARKED)) if game.templates else builtin_pack(game)
    offered = palette(game, pack, "en")
    assert [each.text for each in (*offered.statuses, *offered.skills) if "{" in each.text] == []
    sides = zip(("first", "second"), offered.sides, strict=True)
    duel = {side: "".join(unit.id for unit in each.units[:1]) for side, each in sides}
    duel |= {each.column: each.choices[-1].id for each in offered.settings if each.choices}
    card = rehearse(game, pack, duel, "en").cards[0]
    sets = "; ".join(f"set(self.{each.fact}, 1)" for each in card.gauges if each.kind != "fact")
    status = offered.statuses[0].id
    scene = rehearse(game, pack, duel | {"given": f"{sets}; set(target.{status}, 1)"}, "en")
    assert scene.problem == "" and {each.value for each in scene.cards[0].gauges if each.kind != "fact"} == {
        1
    }
    # A duel has nobody in reserve to send on.
    verbs = [each for each in offered.verbs if each.name != "send"]
    moves = "; ".join(f"{each.name}({'1, ' * len(each.numbers)}target)" for each in verbs)
    assert rehearse(game, pack, duel | {"do": moves}, "en").problem == ""
    assert status in [each.status for each in scene.cards[1].statuses]
    ready = [each for each in card.skills if each.aims]
    assert ready
    for skill in ready:
        scene = rehearse(game, pack, duel | {"do": f"play({skill.id}, {skill.aims[-1]}); wait(1)"}, "en")
        assert scene.problem == ""
        again = rehearse(game, pack, duel | {"do": f"{scene.row['do']}; expect({scene.row['expect']})"}, "en")
        assert again.problem == ""
