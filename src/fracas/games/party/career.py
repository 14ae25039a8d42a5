"""The campaign: a place in the story, everyone's XP, and how the player has arranged the party."""

from dataclasses import dataclass, field, replace
from typing import Literal, cast

from fracas.combat.rulebook import Rulebook
from fracas.games.party.kinds import SLOTS, Formation, occupants
from fracas.games.party.story import set_battle, slot_xp, story_battles, xp_yielded
from fracas.games.party.tables import Backdrop, Line, SetBattle
from fracas.games.party.view import Member, member
from fracas.kernel.career import Career, Summary
from fracas.kernel.command import Command
from fracas.kernel.errors import BadFile, IllegalCommand
from fracas.kernel.options import Options
from fracas.kernel.records import Json, Record, parse, plain

VERSION = 1


@dataclass(frozen=True)
class Profile:
    """`line` is an id, so that lines can be added to the story; `index` stands in if that row is removed.

    At the end of the story, `line` is its last and `past` is true. `arrangement` is the formation as the
    player last left it.
    """

    version: int = VERSION
    line: str | None = None
    past: bool = False
    index: int = 0
    xp: dict[str, int] = field(default_factory=dict)
    arrangement: list[str] = field(default_factory=list)
    defeats: int = 0


class Encounter(Record):
    """The next battle. `number` counts the story's battles from 1."""

    battle: str
    number: int
    xp: int
    party: list[Member]
    enemy: list[Member]


class CampaignView(Record):
    """At a "scene" line the commands are `next` and `skip`; at a "battle" line, start the match.

    `swap A B` exchanges two of the party's slots whenever there is an `encounter` ahead.
    """

    stage: Literal["scene", "battle", "finished"]
    line: str | None
    speaker: str | None
    backdrop: str
    encounter: Encounter | None
    battles: int
    begun: bool
    defeats: int


class Campaign(Career):
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.lines = book.all(Line)

    def begin(self) -> Json:
        return self._moved(Profile(), 0)

    def view(self, profile: Json) -> CampaignView:
        kept, at = self._open(profile)
        line = self.lines[at] if at < len(self.lines) else None
        return CampaignView(
            stage="finished" if line is None else "battle" if line.battle else "scene",
            line=line.id if line else None,
            speaker=line.speaker.id if line and line.speaker else None,
            backdrop=self._backdrop(at),
            encounter=self._encounter(kept, at),
            battles=len(story_battles(self.book)),
            begun=at > 0 or kept.defeats > 0,
            defeats=kept.defeats,
        )

    def amend(self, profile: Json, command: Command) -> Json:
        kept, at = self._open(profile)
        ahead = self._next_battle(at)
        if command in (Command("next"), Command("skip")):
            if ahead == at:
                raise IllegalCommand(
                    "the story is over" if at == len(self.lines) else "win this battle to go on"
                )
            return self._moved(kept, at + 1 if command.verb == "next" else ahead)
        slots = [slot for slot in command.args if isinstance(slot, int) and 0 <= slot < SLOTS]
        if command.verb != "swap" or not len(command.args) == len(slots) == 2:
            raise IllegalCommand(
                f'"{command}" is refused: send next, skip, or swap with two slots from 0 to 7'
            )
        if ahead == len(self.lines):
            raise IllegalCommand("there are no more battles to arrange the party for")
        party = self._party(kept, ahead)
        party[slots[0]], party[slots[1]] = party[slots[1]], party[slots[0]]
        return plain(replace(kept, arrangement=party))

    def options(self, profile: Json) -> Options:
        kept, at = self._open(profile)
        if at == len(self.lines) or not self.lines[at].battle:
            raise IllegalCommand("the story is not at a battle")
        party = self._party(kept, at)
        return {
            "battle": self._battle(at).id,
            "first": Formation().format(party),
            "xp": slot_xp(party, kept.xp),
        }

    def progress(self, profile: Json, summary: Summary) -> Json:
        """Victory moves the story one line on, and defeat one line back."""
        kept, at = self._open(profile)
        if summary.result.winner != 0:
            return self._moved(replace(kept, defeats=kept.defeats + 1), max(at - 1, 0))
        grown = (growth["after"] for growth in summary.view["reward"]["party"])
        return self._moved(
            replace(kept, xp=kept.xp | {each["character"]: each["xp"] for each in grown}), at + 1
        )

    def _open(self, profile: Json) -> tuple[Profile, int]:
        kept = parse(Profile, profile, "campaign")
        if kept.version > VERSION:
            raise BadFile("this campaign is from a newer Fracas; upgrade to continue it")
        if any(xp < 0 for xp in kept.xp.values()):
            raise BadFile("this campaign is damaged: its XP can't be right")
        ids = [line.id for line in self.lines]
        return kept, ids.index(kept.line) + kept.past if kept.line in ids else max(
            0, min(kept.index, len(ids))
        )

    def _moved(self, kept: Profile, at: int) -> Json:
        past = at == len(self.lines)
        return plain(replace(kept, line=self.lines[at - past].id, past=past, index=at))

    def _next_battle(self, at: int) -> int:
        return next(
            (ahead for ahead in range(at, len(self.lines)) if self.lines[ahead].battle), len(self.lines)
        )

    def _backdrop(self, at: int) -> str:
        for line in reversed(self.lines[: at + 1]):
            if backdrop := (line.battle or line).background:
                return backdrop.id
        return self.book.first(Backdrop).id

    def _battle(self, at: int) -> SetBattle:
        return cast(SetBattle, self.lines[at].battle)

    def _party(self, kept: Profile, at: int) -> list[str]:
        """The battle's party, each where the player last put them, or else in their own or a free slot."""
        written = self._battle(at).my_team
        wishes = kept.arrangement[:SLOTS]
        party = [""] * SLOTS
        unplaced = [slot for slot, _, _ in occupants(written)]
        # First those who are still at the same factor, so that two copies of one character keep their places.
        for likeness in (str, _without_factor):
            for slot in unplaced.copy():
                alike = [likeness(wish) for wish in wishes]
                if likeness(written[slot]) in alike:
                    place = alike.index(likeness(written[slot]))
                    party[place], wishes[place] = written[slot], ""
                    unplaced.remove(slot)
        for slot in unplaced:
            party[party.index("") if party[slot] else slot] = written[slot]
        return party

    def _encounter(self, kept: Profile, at: int) -> Encounter | None:
        ahead = self._next_battle(at)
        if ahead == len(self.lines):
            return None
        battle, party = self._battle(ahead), self._party(kept, ahead)
        lineup = set_battle(self.book, battle, party, slot_xp(party, kept.xp))
        members, count = [member(self.book, sheet) for sheet in lineup.members], lineup.first_count
        number = sum(bool(line.battle) for line in self.lines[: ahead + 1])
        return Encounter(battle.id, number, xp_yielded(lineup), members[:count], members[count:])


def _without_factor(slot: str) -> str:
    return slot.partition("@")[0]
