import fracas
from fracas.bots.turns import finish_draft
from fracas.kernel.rng import stream
from fracas.lab.batch import plan, play
from tests.games.ships.test_reference import rows

PACK = fracas.load_pack("ships")


def test_smart_wins_85_percent_of_mirror_matches_against_random():
    won = played = 0
    for number, row in enumerate(rows("ships-fleets.csv")):
        mirror = {"first": row["first"], "second": row["first"]}
        for side, bots in enumerate((["smart", "random"], ["random", "smart"])):
            tally = play(plan(PACK, mirror, bots, 2, seed=number))
            won += tally.wins[side]
            played += tally.games
    assert won / played >= 0.85


def test_smart_sinks_what_it_can_and_wastes_no_shot_on_it():
    match = fracas.start(
        "ships", options={"first": ["big", "small"], "second": ["middle", "small", "middle"]}
    )
    orders = match.preview(0, finish_draft(match, 0, [], "smart", 1)).view["orders"]
    assert orders[0] == {"ship": 0, "ability": "cannon5", "targets": [3]}
    assert orders[1]["targets"] != [3]


def test_smart_plays_an_ability_that_it_has_never_seen(tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "ships"')
    (tmp_path / "skills.csv").write_text(
        'id,targets,effect\nblunder,none,"kill(self)"\ndoom,none,kill(enemies)\n'
    )
    (tmp_path / "ships.csv").write_text("id,skills\nsmall,blunder cannon1 doom\n")
    tally = play(plan(fracas.load_pack(tmp_path), {"first": "small", "second": "big big"}, ["smart"], 5, 0))
    assert (tally.wins, tally.mean_length) == ([5, 0], 1)


def test_smart_chooses_the_same_whatever_the_real_luck_is():
    options = {"first": "torpedo crit random wizard", "second": "swift specter swift"}
    match = fracas.start("ships", seed=1, options=options)
    other = match.clone()
    other.state.redraw(0, stream(2, "other luck"))
    ours, theirs = fracas.seat_bot(match, 0, "smart"), fracas.seat_bot(other, 0, "smart")
    while match.length == 0:
        command = ours.choose()
        assert theirs.choose() == command
        match.send(0, command)
        other.send(0, command)


def test_a_bot_finishes_a_draft_from_the_middle_of_an_order():
    match = fracas.start("ships", seed=1, options={"first": ["wizard"] * 30, "second": ["small"] * 200})
    draft = [fracas.Command("use", 0), fracas.Command("target", 229)]
    before = match.save()
    draft += finish_draft(match, 0, draft, "smart", 1)
    assert match.save() == before
    match.commit(0, draft)
    assert match.length == 1
