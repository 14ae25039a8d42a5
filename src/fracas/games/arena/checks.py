"""What must hold across a row's cells, and between tables."""

from collections.abc import Sequence

from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Problems
from fracas.games.arena.tables import EFFECTS, ENEMIES, Dummy, Hero, Motion, Obstacle, Pattern, Skill
from fracas.kernel.fixed import to_number

# In the options, a seat that picks its own hero.
ANY = "any"
MOST_DUMMIES = 12
MOST_OBSTACLES = 100


def hero(row: Hero, book: Rulebook) -> Problems:
    if row.id == ANY:
        yield "id", f'"{ANY}" stands for a hero not yet picked; choose another id'
    if row.index == 0 and not any(each.playable for each in book.all(Hero)):
        yield "playable", "no hero can be picked; make one playable"


def skill(row: Skill, book: Rulebook) -> Problems:
    if row.time is not None and row.keyframe > row.time:
        yield "keyframe", f"this is after the action's end ({row.cells['time']}); lower it, or raise the time"
    if row.charges > 1 and not row.cooldown:
        yield "charges", "each charge comes back after the cooldown; give the skill one, or leave this blank"


def effect(row: Pattern, book: Rulebook) -> Problems:
    if row.max_hits == 0:
        yield "max_hits", "it would be spent before it began; write 1 or more, or -1 for no limit"
    if not row.speed and row.motion not in (Motion.STILL, Motion.ATTACHED):
        yield "speed", f"a {row.motion.value} effect needs a speed above 0"
    if row.motion is Motion.ORBITING and not row.offset:
        yield "offset", "an orbit needs a radius; write it here"
    if row.solid and (row.motion is not Motion.STILL or row.missile):
        yield "solid", "a wall stands still and is no missile; leave motion and missile blank"
    if bool(row.interval) != bool(row.on_interval):
        yield "interval", "interval and on_interval go together; fill in both, with a time above 0"
    if not row.targets & EFFECTS and (row.meets or row.whose != ENEMIES):
        yield "targets", "meets and whose say which effects it hits; add effects here, or leave them blank"
    for other in row.meets:
        if other.motion is Motion.ARCING:
            yield "meets", f'"{other.id}" arcs over everything; take it off this list'
    for name in ("on_hit", "on_enter", "on_exit", "on_interval") if row.motion is Motion.ARCING else ():
        if getattr(row, name):
            yield name, "an arcing effect flies over everything; use on_end to spawn what it leaves"


def obstacle(row: Obstacle, book: Rulebook) -> Problems:
    return _placed(row, book.naming(Obstacle, row.map), MOST_OBSTACLES)


def dummy(row: Dummy, book: Rulebook) -> Problems:
    return _placed(row, book.naming(Dummy, row.map), MOST_DUMMIES)


def _placed(row: Obstacle | Dummy, on_map: Sequence[Row], most: int) -> Problems:
    for column, place, size in (("x", row.x, row.map.width), ("y", row.y, row.map.height)):
        if 2 * abs(place) > size:
            yield (
                column,
                f'this is outside "{row.map.id}", which reaches {to_number(size) / 2:g} from the centre',
            )
    if [each.id for each in on_map].index(row.id) >= most:
        yield "map", f"a map has at most {most} {row.table}; remove one"
