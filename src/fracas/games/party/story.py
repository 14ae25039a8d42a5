"""The story's battles, and the XP that the party has on reaching each."""

from collections.abc import Mapping, Sequence

from fracas.games.party.compiling import compile_rulebook
from fracas.games.party.formation import occupants
from fracas.games.party.lineup import Lineup
from fracas.games.party.sheets import Recruit
from fracas.kernel.fixed import from_number
from fracas.kernel.pack import Pack


def story_battles(pack: Pack) -> list[str]:
    return [line["battle"] for line in pack.tables["story"] if line["battle"]]


def xp_at(pack: Pack, level: int) -> int:
    thresholds = pack.derive(compile_rulebook).thresholds
    return thresholds[min(level, len(thresholds)) - 1]


def recruits(pack: Pack, formation: Sequence[str], xp: Sequence[int]) -> list[Recruit]:
    """`xp` has a number for each slot."""
    characters = pack.derive(compile_rulebook).characters
    return [
        Recruit(characters[name], slot, from_number(factor), xp[slot])
        for slot, name, factor in occupants(formation)
    ]


def set_battle(pack: Pack, battle: str, party: Sequence[str], xp: Sequence[int]) -> Lineup:
    row = pack.rows("battles")[battle]
    enemy = recruits(pack, row["enemy"], [xp_at(pack, row["level"])] * len(row["enemy"]))
    return Lineup(pack.derive(compile_rulebook), recruits(pack, party, xp), enemy, battle, row["background"])


def slot_xp(party: Sequence[str], earned: Mapping[str, int]) -> list[int]:
    """A newcomer joins with as much XP as the most seasoned has."""
    most = max(earned.values(), default=0)
    return [earned.get(slot.partition("@")[0], most) if slot else 0 for slot in party]


def expected_xp(pack: Pack) -> dict[str, dict[str, int]]:
    """For each of the story's battles, everyone's XP on first reaching it."""
    expected: dict[str, dict[str, int]] = {}
    earned: dict[str, int] = {}
    for battle in story_battles(pack):
        expected.setdefault(battle, earned)
        party = pack.rows("battles")[battle]["my_team"]
        xp = slot_xp(party, earned)
        won = set_battle(pack, battle, party, xp).xp
        earned = earned | {name: xp[slot] + won for slot, name, _ in occupants(party)}
    return expected
