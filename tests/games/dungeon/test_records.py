import pytest

import fracas
from fracas import Command, IllegalCommand
from fracas.kernel.career import Summary
from fracas.kernel.errors import BadFile
from fracas.kernel.registry import find_game
from fracas.kernel.result import Result

PACK = fracas.load_pack("dungeon")
RECORDS = find_game("dungeon").career(PACK)


def after(profile, won=False, floor=1, kills=0, seconds=60):
    view = fracas.start("dungeon", 1, options=RECORDS.options(profile)).view()
    view |= {"floor": floor, "ending": {"won": won, "cause": None}}
    view["totals"]["kills"] = kills
    return RECORDS.progress(profile, Summary({}, Result.win(0 if won else 1), view, seconds))


def unlocked(profile):
    return {each.character for each in RECORDS.view(profile).characters if each.unlocked}


def test_a_locked_character_is_refused_with_what_it_needs():
    with pytest.raises(IllegalCommand, match="kills must reach 25, and is 7"):
        RECORDS.amend(after(RECORDS.begin(), kills=7), Command("choose", "bulwark"))


@pytest.mark.parametrize(
    ("runs", "character"),
    [([{"floor": 3}], "cutpurse"), ([{"kills": 20}, {"kills": 5}], "bulwark"), ([{"won": True}], "pilgrim")],
)
def test_play_unlocks_a_character_and_says_so_once(runs, character):
    profile = RECORDS.begin()
    for run in runs:
        assert unlocked(profile) == {"sellsword", "seer"}
        profile = after(profile, **run)
    assert RECORDS.view(profile).fresh == [character]
    profile = RECORDS.amend(profile, Command("choose", character))
    assert RECORDS.options(profile) == {"character": character}
    assert RECORDS.view(after(profile)).fresh == []


def test_statistics_follow_from_the_records():
    profile = after(RECORDS.begin(), floor=2, kills=9, seconds=30)
    profile = after(after(profile, won=True, floor=4, seconds=900), won=True, floor=4, seconds=700)
    view = RECORDS.view(profile)
    assert [run.seconds for run in view.runs] == [700, 900, 30]
    assert (view.wins, view.bests.fastest_win, view.bests.kills, view.bests.floor) == (2, 700, 9, 4)
    assert (view.characters[0].runs, view.characters[0].wins) == (3, 2)


def test_records_from_a_newer_version_are_refused():
    with pytest.raises(BadFile, match="newer Fracas"):
        RECORDS.view(RECORDS.begin() | {"version": 99})
