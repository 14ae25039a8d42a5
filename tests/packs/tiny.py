"""A game with just enough tables to load."""

from collections.abc import Iterator
from pathlib import Path

from fracas.kernel.game import Game
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.kinds import Color, Flag, ListOf, Number, OneOf, Ref, Share, Text, Whole
from fracas.packs.text import TEXT


def check_knight(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if sum(pack.rows("weapons")[weapon]["weight"] for weapon in row["weapons"]) > row["hp"]:
        yield "weapons", "these are too heavy"


WEAPONS = Table(
    "weapons",
    "weapon",
    "What knights carry.",
    (
        Column("damage", Whole(0, 9999), "HP taken by a hit.", required=True),
        Column("hit", Share(), "The chance to hit.", default=1),
        Column("weight", Number(-10, 5000), "In stone.", default=1),
        Column("note", Text(), "Anything."),
    ),
    named=True,
)
KNIGHTS = Table(
    "knights",
    "knight",
    "Who fights.",
    (
        Column("hp", Whole(1, 99), "Health.", required=True),
        Column("weapons", ListOf(Ref("weapons", "weapon")), "What is carried.", default=[]),
        Column("rank", OneOf("page", "lord"), "Standing.", default="page"),
        Column("mounted", Flag(), "On a horse.", default=False),
        Column("color", Color(), "The banner."),
    ),
    check=check_knight,
)
RULES = Table("rules", "rule set", "Settings.", (Column("rounds", Whole(), "Length."),), False, single=True)

FILES = {
    "pack.toml": 'game = "tiny"\nname = "Tiny"\n',
    "weapons.csv": "id,damage,hit,weight,note\nsword,3,85%,2.5,sharp\nlance,5,,4,\n",
    "knights.csv": "id,hp,weapons,rank,mounted,color\nkay,10,sword lance,lord,yes,#aa0000\nbors,8,sword,,,\n",
    "text.csv": "id,en,zh-Hans,zh-Hant\nweapons.sword,Sword,剑,劍\nweapons.lance,Lance,,\n",
}


class Tiny(Game):
    name = "tiny"
    tables = (WEAPONS, KNIGHTS, RULES, TEXT)


def fill(folder: Path, files: dict[str, str | bytes | None]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if content is not None:
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
