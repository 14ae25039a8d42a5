"""The odds of an event's outcomes, for the hero as it is now."""

from __future__ import annotations

from typing import Final

from fracas.combat.luck import EveryWay
from fracas.games.dungeon.rules.actions import roll_statuses
from fracas.games.dungeon.rules.dice import Throw
from fracas.games.dungeon.rules.run import Run
from fracas.games.dungeon.tables import Card, Outcome

# Past this many ways for the debuffs' dice to fall, the first ones stand for the rest.
_MOST_WAYS: Final = 216


def passing(run: Run) -> float:
    """The chance of passing a check, over every way that the debuffs' dice can fall."""
    settings = run.settings
    count = run.dice_count()
    luck = EveryWay()
    passed = 0.0
    tried = 0.0
    for _ in range(_MOST_WAYS):
        trial = run.trial(luck)
        throw = Throw(settings, [], 0)
        trial.throw = throw
        roll_statuses(trial, throw)
        low = len(
            [face for face in settings.character_die.faces if face + throw.shift < settings.passes_from]
        )
        failing = 0.0 if throw.sure else 1.0
        for _ in range(count):
            failing *= low / len(settings.character_die.faces)
        passed += luck.weight * (1.0 - failing)
        tried += luck.weight
        if not luck.advance():
            break
    return passed / tried


def chances(run: Run, card: Card, passed: float) -> list[tuple[Outcome, float]]:
    """Each outcome that the event die can land on, given the chance of passing."""
    faces = run.settings.event_die.faces
    found: dict[Outcome, float] = {}
    for table, share in ((card.passed, passed), (card.failed, 1.0 - passed)):
        for face in faces:
            if face in table:
                found[table[face]] = found.get(table[face], 0.0) + share / len(faces)
    return list(found.items())
