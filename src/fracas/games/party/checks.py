"""What must hold across a row's cells, and between tables."""

from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Problems
from fracas.games.party.tables import Character, Line, Settings, Skill


def character(row: Character, book: Rulebook) -> Problems:
    return _own_skills("skills", row.skills)


def skill(row: Skill, book: Rulebook) -> Problems:
    if len(row.casters) == 1:
        yield "casters", "a joint skill has two casters or more; for one, list the skill on that character"


def line(row: Line, book: Rulebook) -> Problems:
    if row.battle and row.speaker:
        yield "speaker", "a line is spoken or it is a battle; give the speech a row of its own"
    if not row.battle and f"story.{row.id}" not in book.pack.rows("text"):
        yield "id", f'this line says nothing; add the row "story.{row.id}" to the text table'


def settings(row: Settings, book: Rulebook) -> Problems:
    yield from _own_skills("basics", row.basics)
    if not any(not skill.mp and not _is_limited(skill) and skill.level == 1 for skill in row.basics):
        yield (
            "basics",
            "a character must always have an action; list one with no cost, cooldown, limit or level",
        )


def _is_limited(skill: Skill) -> bool:
    return bool(skill.cooldown or skill.cost or skill.uses or skill.when)


def _own_skills(column: str, skills: list[Skill]) -> Problems:
    for skill in skills:
        if skill.casters:
            yield (
                column,
                f'"{skill.id}" is a joint skill, which its casters have already; take it off this list',
            )
