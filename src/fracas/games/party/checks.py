"""What must hold across a row's cells, and between tables."""

from fracas.combat.battle.tables import Skill
from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Problems
from fracas.games.party.tables import Line, PartyPhase, PartySettings


def phase(row: PartyPhase, book: Rulebook) -> Problems:
    if row.cells["turns"] not in ("none", "speed"):
        yield (
            "turns",
            "Party takes its turns by speed; for another way, start from fracas new DIR --from battle",
        )


def line(row: Line, book: Rulebook) -> Problems:
    if row.battle and row.speaker:
        yield "speaker", "a line is spoken or it is a battle; give the speech a row of its own"
    if not row.battle and f"story.{row.id}" not in book.pack.rows("text"):
        yield "id", f'this line says nothing; add the row "story.{row.id}" to the text table'


def settings(row: PartySettings, book: Rulebook) -> Problems:
    if not any(cells["turns"] == "speed" for cells in book.pack.rows("phases").values()):
        yield "id", "nobody can act; keep a row in the phases table whose turns is speed"
    if not any(not skill.mp and not _is_limited(skill) and skill.cells["level"] == 1 for skill in row.basics):
        yield (
            "basics",
            "a character must always have an action; list one with no cost, cooldown, limit or level",
        )


def _is_limited(skill: Skill) -> bool:
    return bool(skill.cooldown or skill.cost or skill.uses or skill.when)
