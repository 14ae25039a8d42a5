"""The general battle, as the registry sees it."""

from pathlib import Path
from types import MappingProxyType

from fracas.combat.battle.game import BattleGame


class Battle(BattleGame):
    name = "battle"
    templates = MappingProxyType(
        {each.name: each for each in sorted(Path(__file__).with_name("templates").glob("*"))}
    )
