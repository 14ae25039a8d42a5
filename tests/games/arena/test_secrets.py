"""A hidden hero's doings make no difference to what a rival or a spectator gets."""

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.kernel.rng import stream
from tests.games.arena.scenes import Bout, pack_with

# A shroud whose owner casts unseen, trails an aura, and is hurt and healed inside it.
SILENT = {
    "statuses": [{"id": "veiled", "triggers": "on(second, heal(1, self))"}],
    "skills": [
        {"id": "fan_of_knives", "effect": "damage(9, self); spawn(storm_axe); apply(frenzied, 1, self)"}
    ],
}


def shrouded(pack=None, rival=("morrow", 9, 0)):
    bout = Bout([("vesper", 0, 0)], [rival], pack).cast(2).until("vanish")
    bout.events = []
    return bout


@pytest.mark.parametrize("seat", [1, None])
def test_two_different_hidden_lives_look_the_same(seat):
    pack, shown = pack_with(**SILENT), []
    idle, busy = shrouded(pack), shrouded(pack)
    busy.send("move", 100).cast(1).wait(0.3).send("stop").cast(3, -1, -1)
    for bout in (idle.wait(0.3), busy):
        views = [bout.tick().match.view(seat) for _ in range(60)]
        shown.append((views, plain(bout.match.visible(bout.events, seat))))
    assert shown[0] == shown[1]
    assert {"damage", "heal", "blink", "spawn"} <= {each.type for each in busy.match.visible(busy.events, 0)}


def test_a_homing_missile_does_not_follow_a_hidden_hero():
    paths = []
    for y in (-2, 2):
        bout = shrouded().place(0, 0, y).cast(4, 0, 0, seat=1).wait(0.9)
        paths.append(bout.effects("wasp"))
    assert paths[0] == paths[1] != []


def test_a_bot_cannot_see_into_a_shroud():
    played = []
    for y in (-2.5, 2.5):
        bout = shrouded(rival=("kestrel", 9, 0)).place(0, -1, y)
        bot, commands = fracas.seat_bot(bout.match, 1, "smart"), []
        for _ in range(90):
            commands.append(bot.choose())
            bout.match.send(1, commands[-1])
            bout.tick()
        played.append(commands)
    assert played[0] == played[1]
    assert len(set(played[0])) > 2


def test_a_searching_bots_copy_has_the_hero_where_it_was_last_seen():
    bout = shrouded().send("move", 90).wait(0.3).hurt(0, 50)
    guess = bout.match.sight(1).imagine(stream(0, "guess")).field.fighters[0]
    assert (guess.x, guess.y, guess.hp == guess.max_hp, guess.hidden) == (0, 0, True, True)
