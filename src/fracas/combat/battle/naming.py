"""Makes a word of each zone, and a trigger and a moment of each phase."""

from dataclasses import replace
from functools import partial

from fracas.combat.battle.rules.stats import MOST_PHASES
from fracas.combat.battle.zone_verbs import InZone
from fracas.combat.language.vocabulary import Param, Sort, Verb, Vocabulary
from fracas.combat.schema import Naming
from fracas.kernel.pack import Pack

MOST_ZONES = 12


class BattleNaming(Naming):
    """One whose id is taken is left out, for its check to report."""

    tables = ("phases", "zones")

    def names_in(self, pack: Pack) -> object:
        return [[*pack.rows("phases")][:MOST_PHASES], _zones(pack)]

    def extend(self, vocabulary: Vocabulary, pack: Pack) -> Vocabulary:
        taken = {*vocabulary.triggers, *vocabulary.moments}
        phases = [id for id in [*pack.rows("phases")][:MOST_PHASES] if id not in taken]
        zones = [_word(id, holds) for id, holds in _zones(pack) if id not in vocabulary.spellings]
        grown = vocabulary.extend(zones, triggers=dict.fromkeys(phases, "This phase has begun."))
        return replace(grown, moments={**grown.moments, **dict.fromkeys(phases, "in this phase.")})


def _zones(pack: Pack) -> list[tuple[str, str]]:
    return [(id, row.get("holds") or "units") for id, row in pack.rows("zones").items()][:MOST_ZONES]


def _word(id: str, holds: str) -> Verb:
    return Verb(
        id,
        Sort.UNITS,
        partial(InZone, id),
        f"The {'cards' if holds == 'cards' else 'living units'} in this zone of a unit's side, in order.",
        (Param("whose", Sort.UNITS, "self"),),
        phrase="zone",
        soft=True,
        picks="skills" if holds == "cards" else "",
        reads=True,
        table="zones",
    )
