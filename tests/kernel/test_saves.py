import contextlib

import pytest

import fracas
from examples.nim.nim_game import Nim
from fracas import BadFile, FracasError
from fracas.kernel import registry
from fracas.kernel.playout import play_out
from tests.kernel.damage import damaged_copies


def played(options, decisions):
    match = fracas.start("ships", seed=3, options=options)
    play_out(match.state, [fracas.seat_bot(match, seat, "random") for seat in (0, 1)], decisions)
    return match


def test_a_match_keeps_the_pack_that_it_began_with(tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "ships"')
    (tmp_path / "skills.csv").write_text("id,effect\ncannon1,damage(7)\n")
    save = fracas.start("ships", pack=tmp_path, options={"first": "small", "second": "big"}).save()
    (tmp_path / "skills.csv").write_text("id,effect\ncannon1,damage(9)\n")
    match = fracas.load(save)
    match.commit(0, [fracas.Command("use", 0), fracas.Command("target", 1)])
    assert match.view(0)["ships"][1]["hp"] == 13


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "from a newer Fracas"),
        ({"state_version": registry.find_game("ships").state_version + 1}, "from a newer version of ships"),
        ({"format": "fracas-replay"}, "not a Fracas save"),
        ({"state": {}}, "this save is damaged: state.battle is missing"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(change, message):
    with pytest.raises(BadFile, match=message):
        fracas.load(fracas.start("ships").save() | change)


@pytest.mark.parametrize(
    ("options", "decisions"),
    [({"first": "bomb wizard igniting", "second": "specter big"}, 24), ({"mode": "advanced", "money": 5}, 1)],
)
def test_a_damaged_save_is_refused_or_plays_on(options, decisions):
    save = played(options, decisions).save()
    opened = 0
    for state in damaged_copies(save["state"], 400):
        with contextlib.suppress(FracasError):
            match = fracas.load(save | {"state": state})
            opened += 1
            play_out(match.state, [fracas.seat_bot(match, seat, "random") for seat in (0, 1)], 30)
            match.view(0)
    assert 0 < opened < 200


def test_an_older_state_is_migrated_one_version_at_a_time(monkeypatch):
    class LaterNim(Nim):
        state_version = 3

        def migrate(self, data, version):
            return data | {"stones": data["stones"] * 10 + version}

    monkeypatch.setattr(registry, "_games", {"nim": Nim()})
    save = fracas.start("nim", options={"stones": 4}).save()
    fracas.register(LaterNim())
    assert fracas.load(save).view(0)["stones"] == 412
