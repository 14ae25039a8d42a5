"""Which commands are open, and the reason against each of the others."""

from __future__ import annotations

from fracas.combat.actions import hindrance
from fracas.combat.holding import Commons
from fracas.combat.luck import EveryWay
from fracas.combat.saving import save
from fracas.combat.unit import Unit
from fracas.games.dungeon.rules import actions, rooms
from fracas.games.dungeon.rules import lineup as verb
from fracas.games.dungeon.rules.area import EXIT, NOWHERE, below, right_of
from fracas.games.dungeon.rules.dice import Throw
from fracas.games.dungeon.rules.lineup import Lineup, Move
from fracas.games.dungeon.rules.run import NO_ATTACK, Run, Stage
from fracas.games.dungeon.tables import COMBAT_SKILL, NOT_SOLD, Deal, EventType, Item, Skill
from fracas.kernel.native import i64


def offered(lineup: Lineup, run: Run) -> list[Move]:
    """What a screen would offer now, open or not. What carries the run on comes first."""
    if run.stage is Stage.OVER:
        return []
    bag = run.hero.bag
    if run.found:
        moves = [lineup.pass_found, *[lineup.swaps[item.id] for item in bag]]
    else:
        moves = _for_stage(lineup, run)
    moves += lineup.skills
    for item in bag:
        moves.append(lineup.uses[item.id])
        moves.append(lineup.drops[item.id])
    if run.peeks:
        moves += [lineup.peeks[room] for room in range(EXIT) if not run.area.shows(room)]
    return moves


def _for_stage(lineup: Lineup, run: Run) -> list[Move]:
    stage, throw = run.stage, run.throw
    if stage is Stage.MOVING:
        return lineup.steps.copy()
    if stage is Stage.LEAVING:
        return [lineup.descend]
    if stage is Stage.CHOOSING:
        return [*lineup.deals[run.card().id], lineup.leave]
    if stage is Stage.SHOPPING:
        return [lineup.leave, *lineup.deals[run.card().id]]
    if throw is None:
        return [lineup.roll]
    if stage is Stage.ACCEPTING:
        return [lineup.accept, *lineup.shifts]
    crits = [lineup.crits[at] for at, die in enumerate(throw.dice) if throw.crits(die)]
    return [*crits, lineup.strike, *lineup.feats[: 2 * len(throw.dice)]]


def open_moves(lineup: Lineup, run: Run) -> list[Move]:
    return [move for move in offered(lineup, run) if not objection(run, move)]


def objection(run: Run, move: Move) -> str:
    """The code of the reason that a move can't be made, or nothing."""
    kind, stage = move.kind, run.stage
    if kind == verb.ABANDON:
        return ""
    if move.item is not None and move.skill is None:
        return _against_item(run, kind, move.item)
    if kind == verb.PASS:
        return "" if run.found else "wrong_time"
    if run.found:
        return "found_first"
    if move.skill is not None:
        return against_skill(run, move.skill, move.item)
    if kind == verb.MOVE:
        return _against_step(run, move.word)
    if kind == verb.ROLL:
        return "" if stage in (Stage.FIGHTING, Stage.FACING) else "wrong_time"
    if kind == verb.PEEK:
        return "no_peeks" if not run.peeks else "not_hidden" if run.area.shows(move.number) else ""
    if kind == verb.DESCEND:
        return "" if stage is Stage.LEAVING else "wrong_time"
    if kind == verb.LEAVE:
        return _against_leaving(run)
    if move.deal is not None:
        return _against_deal(run, kind, move.deal)
    if run.throw is None or (stage is Stage.ACCEPTING) != (kind == verb.ACCEPT or kind == verb.SHIFT):
        return "wrong_time"
    if kind == verb.SHIFT:
        return _against_shift(run, run.throw, move.number)
    return _against_reroll(run, run.throw, move) if kind == verb.CRIT or kind == verb.FEAT else ""


def destination(run: Run, way: str) -> i64:
    return right_of(run.area.at) if way == "right" else below(run.area.at)


def _against_step(run: Run, way: str) -> str:
    if way == "left" or way == "up":
        return "wrong_way"
    if destination(run, way) == NOWHERE:
        return "wall"
    return "" if run.stage is Stage.MOVING else "unresolved"


def _against_reroll(run: Run, throw: Throw, move: Move) -> str:
    if move.number >= len(throw.dice):
        return "no_die"
    die = throw.dice[move.number]
    if move.kind == verb.CRIT:
        return "" if throw.crits(die) else "no_crit"
    if die.feat_used:
        return "no_feat_left"
    if run.hero.can_pay(move.word, actions.feat_price(run, move.word)):
        return ""
    return "last_hp" if move.word == "hp" else "cant_pay"


def _against_shift(run: Run, throw: Throw, step: i64) -> str:
    card, faces = run.card(), run.settings.event_die.faces
    earned = card.type is EventType.CHECK_RISK and throw.passes()
    if throw.shifted or not (earned or (card.price != NOT_SOLD and step > 0)):
        return "closed"
    if not min(faces) <= throw.event + step <= max(faces):
        return "edge"
    return "" if earned or run.hero.can_pay("currency", card.price) else "cant_pay"


def _against_leaving(run: Run) -> str:
    if run.stage is not Stage.CHOOSING:
        return "" if run.stage is Stage.SHOPPING else "wrong_time"
    if run.card().type is EventType.REST:
        for offer in run.card().choices:
            if not _against_deal(run, verb.CHOOSE, offer):
                return "unresolved"
    return ""


def _against_deal(run: Run, kind: i64, deal: Deal) -> str:
    """A deal is tried on a copy, so nothing is charged for what can't be paid for, carried or used."""
    if run.stage != (Stage.CHOOSING if kind == verb.CHOOSE else Stage.SHOPPING):
        return "wrong_time"
    card = run.card()
    if deal not in (
        card.choices if kind == verb.CHOOSE else card.purchases if kind == verb.BUY else card.sales
    ):
        return "closed"
    luck = EveryWay()
    paid = run.trial(luck)
    paid.pay_for(deal)
    if paid.balk or not paid.hero.alive:
        return paid.balk or "last_hp"
    if card.type is EventType.REST or kind == verb.SELL:
        return ""
    after = paid.trial(luck)
    after.fresh = False
    after.deliver(deal)
    if after.found and kind == verb.BUY and not luck.taken:
        return "duplicate" if after.hero.holds(after.found[0]) else "bag_full"
    return _if_idle(paid, after, luck)


def _against_item(run: Run, kind: i64, item: Item) -> str:
    if not run.hero.holds(item):
        return "not_held"
    if kind == verb.DROP:
        return ""
    if kind == verb.SWAP:
        if not run.found:
            return "wrong_time"
        return "duplicate" if run.hero.holds(run.found[0]) and item is not run.found[0] else ""
    if (item.in_combat() and run.foe is None) or (item.timing == "check" and not _faces_check(run)):
        return "wrong_time"
    luck = EveryWay()
    after = run.trial(luck)
    after.cast(item.effect, item.cause, item.in_combat())
    return _if_idle(run, after, luck)


def _faces_check(run: Run) -> bool:
    return run.stage is Stage.FACING and run.card().is_check


def against_skill(run: Run, skill: Skill, picked: Item | None) -> str:
    if not run.hero.ready >> skill.slot & 1:
        return "cooldown"
    if skill.is_limited and hindrance(run, run.hero, skill):
        return "cant_pay"
    if skill.slot == COMBAT_SKILL:
        if run.stage is not Stage.FIGHTING:
            return "wrong_time"
    elif run.stage is Stage.STRIKING or (run.stage is Stage.FIGHTING and not run.fresh):
        return "too_late"
    luck = EveryWay()
    after = run.trial(luck)
    actions.cast_skill(after, skill, picked)
    return _if_idle(run, after, luck)


def _if_idle(before: Run, after: Run, luck: EveryWay) -> str:
    """Against an effect that changed nothing, and made no roll that could have gone another way."""
    was, now = before.hero, after.hero
    if (
        luck.taken
        or after.evading
        or after.attack != NO_ATTACK
        or after.peeks > before.peeks
        or len(after.found) != len(before.found)
        or (was.armor, was.xp, was.supply, was.currency) != (now.armor, now.xp, now.supply, now.currency)
        or was.ready != now.ready
        or was.bag != now.bag
        or _differ(was, now)
        or (after.commons is not None and save(after.commons) != save(before.commons or Commons()))
        or (before.foe is not None and after.foe is not None and _differ(before.foe, after.foe))
        or (before.throw is not None and after.throw is not None and before.throw.shift != after.throw.shift)
    ):
        return ""
    return after.balk or "no_effect"


def _differ(was: Unit, now: Unit) -> bool:
    if was.hp != now.hp or was.max_hp != now.max_hp or len(was.held) != len(now.held):
        return True
    if now.ledger is not None and now.ledger.pools != ([] if was.ledger is None else was.ledger.pools):
        return True
    for at, held in enumerate(was.held):
        other = now.held[at]
        if held.status is not other.status or held.stacks != other.stacks or held.lasts != other.lasts:
            return True
    return False


def perform(run: Run, move: Move) -> None:
    """Carries out a move that has no objection."""
    run.begin_action()
    kind, item, throw = move.kind, move.item, run.throw
    if move.skill is not None:
        actions.use_skill(run, move.skill, item)
    elif item is not None:
        if kind == verb.USE:
            actions.use_item(run, item)
        else:
            run.part_with(item, "dropped")
    elif move.deal is not None:
        actions.trade(run, move.deal, kind == verb.SELL)
        if kind == verb.CHOOSE:
            actions.leave(run)
    elif kind == verb.MOVE:
        rooms.move(run, destination(run, move.word))
    elif kind == verb.ROLL:
        actions.roll_for_room(run)
    elif kind == verb.LEAVE:
        actions.leave(run)
    elif kind == verb.DESCEND:
        rooms.descend(run)
    elif kind == verb.PEEK:
        run.peeks -= 1
        rooms.reveal(run, move.number)
    elif kind == verb.PASS:
        actions.pass_found(run)
    elif kind == verb.ABANDON:
        actions.abandon(run)
    elif throw is not None:
        _with_dice(run, throw, move)
    actions.settle(run)


def _with_dice(run: Run, throw: Throw, move: Move) -> None:
    if move.kind == verb.CRIT:
        actions.crit(run, throw, move.number)
    elif move.kind == verb.FEAT:
        actions.feat(run, throw, move.number, move.word)
    elif move.kind == verb.SHIFT:
        actions.shift(run, throw, move.number)
    elif run.foe is not None:
        actions.strike(run, run.foe, throw)
    else:
        actions.accept(run, throw)
