import pytest

import fracas
from fracas.conformance import CHECKS, Subject
from fracas.lab.batch import plan, play
from tests.games.arena.scenes import Bout, plain_pack

HEROES = [row for row in plain_pack().tables["heroes"] if row["playable"]]


def bot_plays(bout, seconds, seats=(0,)):
    bots = {seat: fracas.seat_bot(bout.match, seat, "smart") for seat in seats}
    for _ in range(round(30 * seconds)):
        for seat, bot in bots.items():
            if bout.match.choices(seat):
                bout.events += bout.match.send(seat, bot.choose())
        bout.tick()
    return bout


@pytest.mark.parametrize("check", CHECKS)
def test_a_brawl_of_all_six_conforms(check, tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "arena"')
    (tmp_path / "settings.csv").write_text("id,ready_time,round_time,aftermath_time\nrules,0,3,0\n")
    (tmp_path / "maps.csv").write_text("id,spawn\nglade,3\n")
    names = [row["id"] for row in HEROES]
    check(Subject("arena", {"first": names[:3], "second": names[3:], "wins": 1}, tmp_path))


def test_smart_beats_random():
    assert play(plan(plain_pack(), {"wins": 1}, ["smart", "random"], 20, 0)).wins[0] >= 18


def test_it_leads_a_target_that_is_crossing():
    bout = Bout([("pim", 0, 0)], [("dummy", 6, -3)]).send("move", 90, seat=1).tick(2)
    bout.field.fighters[0].ready_at[1:] = [999] * 4
    bot_plays(bout, 0.1)
    assert bout.unit(0)["cast"]["y"] > bout.unit(1)["y"] + 0.3
    assert bot_plays(bout, 3).lost(1) > 0


def test_it_dodges_what_would_hit_someone_standing_still():
    lost = []
    for seats in ((), (0,)):
        bout = Bout([("morrow", 0, 0)], [("dummy", 9, 0)])
        for _ in range(4):
            bout.field.fighters[1].hp = bout.field.fighters[1].max_hp
            bot_plays(bout.send("cast", 0, seat=1), 2, seats)
        lost.append(bout.lost(0))
    assert lost[0] > 0 == lost[1]


@pytest.mark.parametrize(("hero", "least", "most"), [("kestrel", 0, 3), ("ione", 4.5, 9)])
def test_it_keeps_its_own_range(hero, least, most):
    unit = bot_plays(Bout([(hero, 3.5, 0)], [("dummy", 0, 0)]), 3).match.view()["units"]
    assert least < ((unit[0]["x"] - unit[1]["x"]) ** 2 + (unit[0]["y"] - unit[1]["y"]) ** 2) ** 0.5 < most


@pytest.mark.parametrize("hero", HEROES, ids=lambda row: row["id"])
def test_it_finds_a_use_for_every_skill(hero):
    wanted, used = {hero["attack"], *hero["skills"], *(["echo_leap"] * (hero["id"] == "kestrel"))}, set()
    for rival in ("kestrel", "pim", "vesper", "brannoch", "morrow", "ione"):
        if not wanted <= used:
            bout = bot_plays(Bout([(hero["id"], -5, 0)], [(rival, 5, 0)], where="glade"), 30, (0, 1))
            used |= {event.skill for event in bout.all("keyframe", unit=0)}
    assert wanted <= used


def test_bots_pick_heroes_that_nobody_has():
    match = fracas.start("arena", 1, plain_pack(), {"players": len(HEROES)})
    for seat in range(len(HEROES)):
        match.send(seat, fracas.seat_bot(match, seat, "easy").choose())
    assert {score["hero"] for score in match.view()["scores"]} == {row["id"] for row in HEROES}
