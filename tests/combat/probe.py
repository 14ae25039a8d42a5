"""Runs cells on a test ship, in a mod of Ships."""

from tests.games.mods import mod
from tests.games.ships.scenes import Scene, scene


def rigged(
    effect: str = "damage(0)", status: dict | None = None, passive: dict | None = None, more=None, **ability
):
    """A mod whose ship `probe` has 100 HP, the ability `test` and the passive `trait`.

    It adds the status `mark`, and the plain counters `up` and `down`, and any `more` rows by table.
    """
    tables = dict(  # noqa: C408
        ships=[{"id": "probe", "hp": 100, "cost": 1, "skills": "test cannon1", "passives": "trait"}],
        skills=[{"id": "test", "effect": effect, **ability}],
        statuses=[{"id": "mark", **(status or {})}, {"id": "up"}, {"id": "down"}],
        passives=[{"id": "trait", **(passive or {})}],
    )
    return mod("ships", **tables | {name: tables.get(name, []) + rows for name, rows in (more or {}).items()})


def run(effect: str, rolls=(), **cells) -> Scene:
    """The probe fires at the middle enemy. Its side has 50, 0 and 10 HP; the other 0, 15, 10 and 10."""
    duel = scene(
        "probe big big",
        "big big big big",
        first=[{"hp": 50}, {"hp": 0}, {"hp": 10}],
        second=[{"hp": 0}, {"hp": 15, "burn": 3}, {"hp": 10}, {"hp": 10}],
        pack=rigged(effect, **cells),
    )
    return duel.fire("test", 1, rolls=rolls)


def value(formula: str, rolls=()) -> float:
    probe = run(f"x = {formula}; apply(up, x, self); apply(down, -x, self)", rolls).first
    return probe.up - probe.down
