"""What the stock battle screen is sent. Any game whose `view_type` and codex are these gets that screen."""

from fracas.choreography.staging import Staging
from fracas.combat.codex import ActionEntry, DescribedEntry, OwnRules, StatusEntry
from fracas.combat.events import CombatEvent, RoundBegan
from fracas.combat.stock.tables import Reach
from fracas.combat.view import SceneView, UnitView
from fracas.kernel.records import Record

BattleEvent = CombatEvent | RoundBegan


class Meter(Record):
    """A status that is drawn as a bar, which `full` stacks fill, in place of a chip."""

    status: str
    full: float


class Card(UnitView):
    """`kind` is the id of its entry in the codex."""

    kind: str
    alive: bool
    meters: list[Meter]


class Move(Record):
    """A unit's use of a skill on an `area`. `target` is the card to pick, if the skill is aimed."""

    unit: int
    skill: str
    target: int | None
    area: list[int]


class BattleView(SceneView):
    """A unit's number is its place in `units`. `moves` has what each of the seat's choices does, in order."""

    round: int
    last_round: int
    units: list[Card]
    moves: list[Move]


class UnitEntry(DescribedEntry):
    """`skills` has all that its row names, whether or not a player can choose them."""

    hp: int
    notes: list[str]
    skills: list[str]
    passives: list[str]


class BattleSkill(ActionEntry):
    targets: Reach


class BattleCodex(Record):
    """`rules` says how to play."""

    title: str
    rules: str
    units: list[UnitEntry]
    skills: list[BattleSkill]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    own: OwnRules
    staging: Staging
