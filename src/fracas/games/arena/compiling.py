"""Turns a checked pack into the rulebook that matches are played by."""

from typing import get_args

from fracas.combat.language.terms import Meanings
from fracas.combat.status import Held
from fracas.games.arena.checks import UNIT_LOGIC
from fracas.games.arena.entries import Motion, Start, Target
from fracas.games.arena.purposes import Reader
from fracas.games.arena.rows import TICK_RATE, Dummy, Hero, Pattern, Rulebook, Skill, per_tick, ticks
from fracas.games.arena.schema import CONDITION, LOGIC, STATUSES
from fracas.games.arena.terrain import Pillar, Terrain
from fracas.kernel.fixed import ONE, from_number
from fracas.kernel.pack import Pack, Row


def compile_rulebook(pack: Pack) -> Rulebook:
    patterns = {name: Pattern(name) for name in pack.rows("effects")}
    skills = {name: Skill(name) for name in pack.rows("skills")}
    statuses, passives, meanings = STATUSES.compile(pack, {"effects": patterns, "skills": skills})
    book, settings, reader = (
        Rulebook(statuses, patterns, skills),
        pack.tables["settings"][0],
        pack.derive(Reader),
    )
    for name, row in pack.rows("effects").items():
        _fill_pattern(patterns[name], row, pack, meanings)
        patterns[name].threat = from_number(reader.threat(name))
        patterns[name].meets = [patterns[each] for each in row["meets"]]
        for each in (*row["meets"], *([name] if row["missile"] else [])):
            patterns[each].is_quarry = True
    for name, row in pack.rows("skills").items():
        _fill_skill(skills[name], row, pack, meanings)
        skills[name].purpose = reader.purpose(name, patterns)
    for name, row in pack.rows("heroes").items():
        keys = [skills[each] for each in (row["attack"], *row["skills"])]
        held = [Held(passives[each], ONE) for each in row["passives"]]
        book.heroes[name] = Hero(name, *_fixed(row, "hp", "speed", "radius"), skills=keys, passives=held)
    book.playable = [book.heroes[row["id"]] for row in pack.tables["heroes"] if row["playable"]]
    for name, row in pack.rows("maps").items():
        book.terrains[name] = _terrain(row, pack)
        book.dummies[name] = [
            Dummy(book.heroes[each["hero"]], *_fixed(each, "x", "y", "patrol"), attacks=each["attacks"])
            for each in pack.tables["dummies"]
            if each["map"] == name
        ]
    for name in ("pick_time", "ready_time", "round_time", "aftermath_time", "practice_time"):
        setattr(book, name, _ticks(settings[name]))
    book.wins, book.slow_motion = settings["wins"], settings["slow_motion"]
    book.ring_effect = LOGIC.compile(settings["ring"], pack, meanings)
    return book


def obstacles_of(pack: Pack, name: str) -> list[Row]:
    """A map's, each followed by any twin."""
    rows = (row for row in pack.tables["obstacles"] if row["map"] == name)
    return [
        {**row, "x": sign * row["x"], "y": sign * row["y"]}
        for row in rows
        for sign in ((1, -1) if row["mirrored"] and (row["x"] or row["y"]) else (1,))
    ]


def _terrain(row: Row, pack: Pack) -> Terrain:
    pillars = [Pillar(*_fixed(each, "x", "y", "radius")) for each in obstacles_of(pack, row["id"])]
    width, height, spawn = _fixed(row, "width", "height", "spawn")
    terrain = Terrain(row["id"], width // 2, height // 2, spawn, pillars)
    terrain.ring_delay, terrain.ring_time = _ticks(row["ring_delay"]), max(_ticks(row["ring_time"]), 1)
    return terrain


def _fill_pattern(pattern: Pattern, row: Row, pack: Pack, meanings: Meanings) -> None:
    pattern.motion, pattern.start = get_args(Motion).index(row["motion"]), get_args(Start).index(row["start"])
    for name in ("targets", "whose"):
        setattr(pattern, name, sum({1 << get_args(Target).index(each) for each in row[name]}))
    for name in ("offset", "range", "radius", "length", "width"):
        setattr(pattern, name, from_number(row[name] or 0))
    for name in ("active", "max_hits", "missile", "spares", "rests"):
        setattr(pattern, name, row[name])
    for name in (*UNIT_LOGIC, "on_end"):
        setattr(pattern, name, LOGIC.compile(row[name], pack, meanings))
    pattern.speed, pattern.turn = per_tick(from_number(row["speed"])), (row["turn"] or 0) // TICK_RATE
    pattern.interval = max(_ticks(row["interval"]), 1) if row["interval"] else 0
    pattern.lifetime, pattern.most = _ticks(row["lifetime"]), row["most"] or 0
    pattern.is_zone = any(row[name] for name in UNIT_LOGIC[1:])


def _fill_skill(skill: Skill, row: Row, pack: Pack, meanings: Meanings) -> None:
    skill.cooldown, skill.keyframe, skill.time = (
        _ticks(row[name] or 0) for name in ("cooldown", "keyframe", "time")
    )
    skill.range, skill.footwork = from_number(row["range"]), from_number(row["footwork"])
    skill.when = CONDITION.compile(row["when"], pack, meanings)
    skill.effect = LOGIC.compile(row["effect"], pack, meanings)


def _fixed(row: Row, first: str, second: str, third: str) -> tuple[int, int, int]:
    return from_number(row[first]), from_number(row[second]), from_number(row[third])


def _ticks(seconds: float) -> int:
    return ticks(from_number(seconds))
