"""Turns a checked pack into the rulebook that matches run on."""

from itertools import accumulate

from fracas.combat.language.terms import Meanings
from fracas.combat.nodes import Context, Number
from fracas.games.party.battle import muster
from fracas.games.party.rows import GIVEN, Character, Reach, Rulebook, Skill
from fracas.games.party.schema import DAMAGE, EFFECT, STATS, STATUSES, XP_TO_LEVEL, XP_YIELD, settings_of
from fracas.games.party.sheets import Recruit, sheets_of
from fracas.kernel.fixed import ONE, from_number, whole
from fracas.kernel.pack import Pack, Row
from fracas.kernel.rng import Rng


def compile_rulebook(pack: Pack) -> Rulebook:
    settings = settings_of(pack)
    statuses, passives, meanings = STATUSES.compile(pack)
    skills = {row_id: _skill(row, pack, meanings) for row_id, row in pack.rows("skills").items()}
    for name in settings["basics"]:
        skills[name].basic = True
    characters = {}
    for row_id, row in pack.rows("characters").items():
        role = pack.rows("roles")[row["role"]]
        characters[row_id] = Character(
            row_id,
            [from_number(row[stat]) for stat in STATS],
            [from_number(role[stat]) for stat in STATS],
            [skills[name] for name in dict.fromkeys([*settings["basics"], *row["skills"]])],
            [passives[name] for name in row["passives"]],
        )
        characters[row_id].bounty = from_number(row["bounty"])
    rulebook = Rulebook(characters, statuses, DAMAGE.compile(settings["damage"], pack, meanings))
    rulebook.xp_yield = XP_YIELD.compile(settings["xp_yield"], pack, meanings)
    rulebook.joint_skills = [skill for skill in skills.values() if skill.casters]
    rulebook.last_round = settings["rounds"]
    xp_to_level = XP_TO_LEVEL.compile(settings["xp_to_level"], pack, meanings)
    rulebook.thresholds = _thresholds(rulebook, xp_to_level, settings["max_level"])
    return rulebook


def _skill(row: Row, pack: Pack, meanings: Meanings) -> Skill:
    skill = Skill(row["id"], Reach(row["targets"]), EFFECT.compile(row["effect"], pack, meanings))
    skill.after = EFFECT.compile(row["after"], pack, meanings)
    skill.mp, skill.cooldown, skill.level = from_number(row["mp"]), row["cooldown"], row["level"]
    skill.physical, skill.casters = row["physical"], list(row["casters"])
    return skill


def _thresholds(rulebook: Rulebook, xp_to_level: Number, max_level: int) -> list[int]:
    """A cell needs someone to be `self`, so the first character stands in. A level takes at least 1 XP."""
    anyone = sheets_of(rulebook, [Recruit(next(iter(rulebook.characters.values())), 0, ONE, 0)])
    battle = muster(rulebook, Rng(), anyone, anyone)
    context = Context(battle, battle.first[0], battle.first[0], anyone[0].character.cause, None)
    steps = []
    for level in range(1, max_level):
        context.variables = {GIVEN: level * ONE}
        steps.append(max(whole(xp_to_level.value(context)), 1))
    return [0, *accumulate(steps)]
