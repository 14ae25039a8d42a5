"""What must hold across a row's cells, and between tables."""

from fracas.combat.columns import distinct
from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Problems
from fracas.games.blocks.kinds import turned
from fracas.games.blocks.tables import Gravity, Kick, Preset, Settings, Shape
from fracas.kernel.errors import unknown
from fracas.kernel.fixed import to_number

MOST_KINDS = 26


def piece(row: Shape, book: Rulebook) -> Problems:
    sets = distinct(each.set for each in book.all(Kick))
    if row.kicks is not None and row.kicks not in sets:
        yield "kicks", unknown("set of kicks", row.kicks, sets)
    columns = book.first(Settings).columns
    if row.left_edge + max(x for x, _ in turned(row.shape)[0]) > columns:
        yield "column", f"from here the piece sticks out of the {columns} columns; move it left"
    if row.index >= MOST_KINDS:
        yield "id", f"a pack has at most {MOST_KINDS} pieces; remove one"


def kick(row: Kick, book: Rulebook) -> Problems:
    for other in book.all(Kick)[: row.index]:
        if other.set == row.set and (both := set(other.turns) & set(row.turns)):
            yield "turns", f'the row "{other.id}" already has {min(both)} for this set; keep one'


def gravity(row: Gravity, book: Rulebook) -> Problems:
    levels = [other.level for other in book.all(Gravity)]
    if levels.count(row.level) > 1:
        yield "level", "another row has this level; keep one"
    if row.level == min(levels) > 0:
        yield "level", "play begins at level 0; give it a row"


def preset(row: Preset, book: Rulebook) -> Problems:
    columns = book.first(Settings).columns
    if row.holes >= columns:
        yield "holes", f"a row has only {columns} columns; leave at least one block in it"
    for skill in row.skills:
        if skill.cost > row.max_charge:
            cost = to_number(skill.cost)
            yield (
                "max_charge",
                f'the skill "{skill.id}" costs {cost}, so it could never be used; raise this',
            )
