"""Party's skills: each classic chain step by step, and what holds for all of them."""

from dataclasses import replace

import pytest

import fracas

PACK = fracas.load_pack("party")
SKILLS = PACK.rows("skills")
STAGING = fracas.start("party").game.codex(PACK, "en").staging
TIMELINES = STAGING.timelines
GRAND = {"starburst", "skyfall", "nightfall", "ember_waltz", "hammer_and_needle", "daybreak", "black_sun"}

# Each step's start, who or what it shows, its act or look, and its move or place. Then the markers' times,
# and the whole length.
CHAINS = {
    "attack": (
        [
            (0, "casters", "dash", "home>before_target"),
            (0.22, "casters", "attack", None),
            (0.34, "one", "slash", "target>target"),
            (0.39, "targets", "hurt", "target"),
            (0.52, "casters", "walk", "caster>home"),
        ],
        [0.39],
        0.77,
    ),
    "fireball": (
        [
            (0, "casters", "shoot", None),
            (0.25, "each", "fireball", "home>target"),
            (0.75, "targets", "hurt", "target"),
            (0.75, "each", "explosion", "target"),
        ],
        [0.75],
        1.15,
    ),
    "nightfall": (
        [
            (0, "casters", "cast", None),
            (0.2, "one", "night_moon", "overhead>overhead"),
            (0.2, "one", "deep_night", None),
            (0.7, "one", "bat_swarm", "enemy_centre>enemy_centre"),
            (1.3, "each", "shadow", "target"),
            (1.4, "targets", "shudder", "target"),
        ],
        [1.4],
        2.2,
    ),
    "crescent": (
        [
            (0, "casters", "leap", "home>row_near"),
            (0.3, "casters", "spin", None),
            (0.5, "one", "moon_blade", "muzzle>row"),
            (0.75, "each", "slash", "target"),
            (0.78, "targets", "hurt", "target"),
            (1.05, "casters", "walk", "caster>home"),
        ],
        [0.78],
        1.3,
    ),
    "flame_pillar": (
        [
            (0, "casters", "cast", None),
            (0.15, "each", "sigil", "target"),
            (0.25, "one", "wildfire", "muzzle>column"),
            (0.65, "each", "inferno", "target"),
            (0.8, "targets", "launched", "target"),
        ],
        [0.8],
        1.4,
    ),
    "ember_waltz": (
        [
            (0, "casters", "dash", "home>centre"),
            (0.4, "casters", "spin", None),
            (0.4, "one", "fire_wheel", "centre"),
            (0.4, "one", "darkness", "centre"),
            (1, "casters", "leap", "centre>row_start"),
            (1.3, "casters", "spin", "row_start>row_end"),
            (1.3, "one", "fire_wheel", "row_start>row_end"),
            (1.4, "each", "inferno", "target"),
            (2.35, "casters", "walk", "caster>home"),
        ],
        [1.5],
        2.6,
    ),
    "eagle_call": (
        [
            (0, "casters", "walk", "home>centre"),
            (0.5, "one", "great_eagle", "behind_us>enemy_centre"),
            (1, "casters", "walk", "centre>home"),
            (1, "each", "claws", "target"),
        ],
        [1],
        1.5,
    ),
    "skyfall": (
        [
            (0, "casters", "draw_bow", None),
            (0.35, "each", "comet", "home>target"),
            (1, "casters", "leap", "home>enemy_centre"),
            (1.45, "one", "sky_blast", "enemy_centre"),
            (1.57, "targets", "launched", "target"),
            (1.77, "one", "storm_eagle", "behind_us>behind_enemy"),
            (2.37, "targets", "knockback", "target"),
            (2.62, "casters", "leap", "enemy_centre>home"),
        ],
        [0.85, 1.57, 2.37],
        3.02,
    ),
    "starburst": (
        [
            (0, "casters", "charge", None),
            (0.45, "one", "great_star", "home>centre"),
            (0.45, "one", "deep_night", None),
            (1, "one", "nova", "centre"),
            (1.25, "each", "shooting_star", "centre>target"),
            (1.75, "targets", "hurt", "target"),
        ],
        [1.75],
        2.55,
    ),
}


def outline(step):
    copies = step.who if step.table == "cardMove" else "each" if step.each else "one"
    return step.start, copies, step.name, ">".join(step.move) if step.move else step.at


def markers(skill):
    return [step.keyframe for step in TIMELINES[skill].steps if step.hit]


@pytest.mark.parametrize("skill", CHAINS)
def test_a_classic_chain_has_its_steps_markers_and_length(skill):
    timeline = TIMELINES[skill]
    assert ([outline(step) for step in timeline.steps], markers(skill), timeline.duration) == CHAINS[skill]


def test_the_classic_chains_belong_to_skills_of_their_kind():
    targets = [SKILLS[skill]["targets"] for skill in CHAINS]
    assert targets == ["one", "one", "all", "row", "column", "row", "all", "all", "all"]
    assert SKILLS["ember_waltz"]["casters"] == ["wren", "cinder"]


def test_no_two_skills_show_the_same_looks_or_have_the_same_timeline():
    timelines = {repr([replace(step, id="") for step in each.steps]) for each in TIMELINES.values()}
    looks = {frozenset(s.name for s in each.steps if s.table == "effect") for each in TIMELINES.values()}
    assert len(timelines) == len(looks) == len(SKILLS)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_has_a_marker_for_each_hit(skill):
    hits = {"twin_cut": 2, "skyfall": 3, "petal_storm": 4}.get(skill, 1)
    assert len(set(markers(skill))) == len(markers(skill)) == hits
    assert (f"repeat({hits}," if hits > 1 else "") in SKILLS[skill]["effect"]
    assert ("repeat" in SKILLS[skill]["effect"]) == (hits > 1)


@pytest.mark.parametrize("skill", SKILLS)
def test_only_grand_skills_take_long(skill):
    timeline = TIMELINES[skill]
    length = max(timeline.duration, *(step.end + step.spread for step in timeline.steps))
    least, most = (0.5, 0.89) if skill in ("attack", "defend") else (2, 3.5) if skill in GRAND else (1, 1.7)
    assert least <= length <= most


def test_every_step_is_part_of_a_skill():
    shown = {(step.table, step.id) for timeline in TIMELINES.values() for step in timeline.steps}
    rows = {(table, row) for table in ("cardMove", "effect") for row in PACK.rows(table)}
    assert {row for _, row in rows - shown} == {"plain", "plain_hit"}
