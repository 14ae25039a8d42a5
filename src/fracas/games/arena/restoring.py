"""Rebuilds a match from its snapshot, refusing one that the rules could not have reached."""

from typing import get_args

from fracas.combat.saving import require, restore_numbers, restore_vitals, saved_row
from fracas.games.arena import snapshot as saving
from fracas.games.arena.events import Ending
from fracas.games.arena.field import OVER, PICK, Field
from fracas.games.arena.fighter import STANDING, Cast, Dash, Fighter, Intent, Stage
from fracas.games.arena.rows import ATTACHED, NOBODY, ORBITING, Lineup, Skill
from fracas.games.arena.shot import Shot
from fracas.games.arena.snapshot import SavedFighter, SavedShot, Snapshot
from fracas.games.arena.spawning import MOST_EFFECTS
from fracas.games.arena.state import ArenaState
from fracas.kernel.fixed import ONE
from fracas.kernel.rng import restore_rng

_LATEST = 2**31
_FARTHEST = 10_000 * ONE


def restore(lineup: Lineup, saved: Snapshot) -> ArenaState:
    field = Field(lineup, restore_rng(saved.luck))
    restore_numbers(field, saving.FIELD, saved.numbers, "the field")
    require(_are_times(saved.length, field.time, field.until, field.serial) and field.pace >= 1, "the clock")
    require(PICK <= field.phase <= OVER and NOBODY <= field.loser <= 1, "the phase")
    require(all(NOBODY <= winner <= 1 for winner in saved.rounds), "the rounds")
    field.rounds = list(saved.rounds)
    require(len(saved.tallies) == len(field.tallies), "the number of seats")
    for tally, kept in zip(field.tallies, saved.tallies, strict=True):
        tally.hero = None if kept.hero is None else saved_row(lineup.book.heroes, "hero", kept.hero)
        restore_numbers(tally, saving.TALLY, kept.numbers, "a score")
    picked = all(tally.hero for tally in field.tallies)
    require(picked == (field.phase != PICK) or field.phase == OVER, "the heroes")
    count = len(field.tallies) + len(lineup.dummies) if picked else 0
    require(len(saved.fighters) == count and len(saved.shots) <= MOST_EFFECTS, "the number of units")
    field.fighters = [_fighter(field, number, kept, count) for number, kept in enumerate(saved.fighters)]
    field.shots = [_shot(field, kept) for kept in saved.shots]
    return ArenaState(field, saved.length)


def _fighter(field: Field, number: int, saved: SavedFighter, count: int) -> Fighter:
    seats, what = len(field.tallies), f"unit {number}"
    hero = field.tallies[number].hero if number < seats else field.lineup.dummies[number - seats].hero
    assert hero is not None
    fighter = Fighter(number, field.lineup.sides[number] if number < seats else 1, hero, 0, 0)
    restore_vitals(fighter, saved.vitals, field.book.statuses)
    restore_numbers(fighter, saving.FIGHTER, saved.numbers, what)
    _check_place(fighter, what)
    require(_are_near(fighter.seen_x, fighter.seen_y) and _is_unit(fighter.shove_x, fighter.shove_y), what)
    require(STANDING <= fighter.heading < 360 and NOBODY <= fighter.hurt_by < count, what)
    require(0 <= fighter.seen_hp <= fighter.max_hp, what)
    require(len(saved.ready_at) == len(saved.stages) == len(hero.skills), f"the keys of {what}")
    require(_are_times(*saved.ready_at), f"the cooldowns of {what}")
    fighter.hidden, fighter.ready_at = saved.hidden, list(saved.ready_at)
    for key, stage in enumerate(saved.stages):
        if stage is not None:
            require(NOBODY <= stage.mark < count and _are_times(stage.until), f"a stage of {what}")
            fighter.stages[key] = Stage(_skill(field, stage.skill), stage.mark, stage.until)
    if cast := saved.cast:
        intent = _intent(cast.intent, count)
        require(_are_times(cast.began) and (0 <= intent.key < len(hero.skills) or not cast.cools), what)
        fighter.cast = Cast(_skill(field, cast.skill), intent, cast.began, cast.cools)
    if dash := saved.dash:
        require(_are_times(dash.until) and 0 <= dash.speed <= _FARTHEST, f"the dash of {what}")
        then = None if dash.then is None else _skill(field, dash.then)
        fighter.dash = Dash(_intent(dash.intent, count), dash.speed, dash.chases, then, dash.until)
    return fighter


def _shot(field: Field, saved: SavedShot) -> Shot:
    count, pattern = len(field.fighters), saved_row(field.book.patterns, "effect", saved.effect)
    shot, what = Shot(0, pattern, 0, 0, _intent(saved.intent, count)), f'an effect "{pattern.id}"'
    restore_numbers(shot, saving.SHOT, saved.numbers, what)
    _check_place(shot, what)
    least = 0 if pattern.motion in (ATTACHED, ORBITING) else NOBODY
    require(0 <= shot.owner < count and least <= shot.anchor < count and 0 <= shot.born <= field.time, what)
    require(shot.travelled >= 0 and 0 <= shot.reach <= _FARTHEST and _are_times(*saved.caught), what)
    require(shot.travelled <= shot.reach or not shot.reach, what)
    require(saved.ending in ("", *get_args(Ending)), what)
    shot.side, shot.active = field.fighters[shot.owner].side, saved.active
    shot.caught, shot.ending = list(saved.caught), saved.ending
    return shot


def _intent(numbers: dict[str, int], count: int) -> Intent:
    intent = Intent(0, 0, 0, 0, 0)
    restore_numbers(intent, saving.INTENT, numbers, "an aim")
    require(0 <= intent.target < count and _are_near(intent.x, intent.y) and intent.generation >= 0, "an aim")
    return intent


def _skill(field: Field, name: str) -> Skill:
    return saved_row(field.book.skills, "skill", name)


def _check_place(body: Fighter | Shot, what: str) -> None:
    require(
        _are_near(body.x, body.y, body.was_x, body.was_y) and _is_unit(body.dx, body.dy),
        f"the place of {what}",
    )


def _are_near(*lengths: int) -> bool:
    return all(abs(each) <= _FARTHEST for each in lengths)


def _is_unit(dx: int, dy: int) -> bool:
    return max(abs(dx), abs(dy)) <= 2 * ONE


def _are_times(*times: int) -> bool:
    return all(0 <= each < _LATEST for each in times)
