"""Turns a checked pack into the rulebook that matches are played by."""

from fracas.combat.events import Cause
from fracas.combat.language.terms import Meanings
from fracas.games.blocks.geometry import TURNS, turned
from fracas.games.blocks.rows import TICK_RATE, Achievement, Pose, Power, Preset, Rulebook, Shape
from fracas.games.blocks.schema import EFFECT, FORMULA, STATUSES
from fracas.kernel.command import Command
from fracas.kernel.fixed import from_number
from fracas.kernel.pack import Pack, Row


def ticks(ms: int) -> int:
    """The whole ticks in a time."""
    return ms * TICK_RATE // 1000


def compile_rulebook(pack: Pack) -> Rulebook:
    settings = pack.tables["settings"][0]
    statuses, _, meanings = STATUSES.compile(pack)
    book = Rulebook(settings["columns"], settings["rows"], settings["buffer"], statuses)
    book.previews, book.renewals = settings["previews"], settings["renewals"]
    book.lock_delay, book.most_lag = ticks(settings["lock_delay"]), ticks(settings["most_lag"])
    book.lines_per_level = settings["lines_per_level"]
    speeds = {row["level"]: from_number(row["speed"]) for row in pack.tables["gravity"]}
    for level in range(max(speeds) + 1):
        book.gravity.append(speeds[level] if level in speeds else book.gravity[-1])
    book.shapes = [_shape(kind, row, pack) for kind, row in enumerate(pack.tables["pieces"])]
    book.presets = {name: _preset(row, pack, meanings) for name, row in pack.rows("presets").items()}
    book.achievements = [
        Achievement(name, FORMULA.compile(row["when"], pack, meanings), row["streak"])
        for name, row in pack.rows("achievements").items()
    ]
    return book


def _shape(kind: int, row: Row, pack: Pack) -> Shape:
    tries = {
        turn: [(x, y) for x, y in each["tries"]]
        for each in pack.tables["kicks"]
        if each["set"] == row["kicks"]
        for turn in each["turns"]
    }
    kicks = [
        [(0, 0), *tries.get(TURNS[turn] + TURNS[(turn + step) % 4], [])]
        for turn in range(4)
        for step in (1, -1)
    ]
    poses = [Pose(cells) for cells in turned(row["shape"])]
    return Shape(kind, poses, kicks, row["column"] - 1, pack.tables["settings"][0]["rows"] - poses[0].bottom)


def _preset(row: Row, pack: Pack, meanings: Meanings) -> Preset:
    formulas = ("score", "base_attack", "level_bonus", "combo_bonus", "charge")
    preset = Preset(row["id"], *(FORMULA.compile(row[name], pack, meanings) for name in formulas))
    preset.combo_ticks, preset.holes = ticks(row["combo_window"]), row["holes"]
    preset.queues, preset.queue_ticks = row["queue_delay"] is not None, ticks(row["queue_delay"] or 0)
    preset.most_rising, preset.targeting = row["most_rising"], row["targeting"]
    preset.max_charge = from_number(row["max_charge"])
    preset.item_lines, preset.bag = row["item_lines"], row["bag"]
    preset.skills = [_power("skills", "skill", name, pack, meanings) for name in dict.fromkeys(row["skills"])]
    preset.items = [_power("items", "use", name, pack, meanings) for name in dict.fromkeys(row["items"])]
    return preset


def _power(table: str, verb: str, name: str, pack: Pack, meanings: Meanings) -> Power:
    row = pack.rows(table)[name]
    effect = EFFECT.compile(row["effect"], pack, meanings)
    return Power(
        Cause(table, name), Command(verb, name), effect, from_number(row.get("cost", 0)), row.get("weight", 0)
    )
