"""Turns a checked pack into the rulebook that matches run on."""

from typing import cast

from fracas.combat.cooldowns import ONCE
from fracas.combat.language.terms import Meanings, build, calls
from fracas.combat.nodes import Effect
from fracas.games.ships.rows import Ability, Phase, Rulebook, ShipKind
from fracas.games.ships.schema import CONDITION, EFFECT, STATUSES, aim, settings_of
from fracas.kernel.fixed import from_number
from fracas.kernel.pack import Pack, Row


def compile_rulebook(pack: Pack) -> Rulebook:
    statuses, passives, meanings = STATUSES.compile(pack)
    held = {name for row in pack.tables["ships"] for name in row["abilities"]}
    abilities = {name: _ability(pack.rows("abilities")[name], pack, meanings) for name in held}
    kinds = {}
    for row_id, row in pack.rows("ships").items():
        kind = kinds[row_id] = ShipKind(
            row_id,
            from_number(row["hp"]),
            [abilities[name] for name in row["abilities"]],
            [passives[name] for name in row["passives"]],
        )
        kind.hp_up_to = from_number(row["hp_up_to"] or row["hp"])
        kind.cost, kind.slots, kind.boss = row["cost"], row["slots"], row["boss"]
        kind.start = EFFECT.compile(row["start"], pack, meanings)
    return Rulebook(kinds, statuses, settings_of(pack)["rounds"])


def _ability(row: Row, pack: Pack, meanings: Meanings) -> Ability:
    effect = EFFECT.term(row["effect"], pack)
    ability = Ability(row["id"], Phase(row["phase"]), cast(Effect, build(effect, meanings)))
    ability.aftermath = EFFECT.compile(row["aftermath"], pack, meanings)
    ability.when = CONDITION.compile(row["when"], pack, meanings)
    ability.targets, ability.hostile = aim(row["targets"])
    ability.cooldown = ONCE if row["cooldown"] == "once" else row["cooldown"]
    ability.initial_cooldown = row["initial_cooldown"]
    ability.needs_hp = from_number(row["needs_hp"])
    ability.dodgeable = not row["undodgeable"]
    damages = any(call.verb.name in ("damage", "splash") for call in calls(effect))
    ability.can_crit = damages and ability.phase is not Phase.SUPPORT_SKILLS and not row["no_crit"]
    return ability
