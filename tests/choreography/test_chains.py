"""What a chain compiles to, and which chains are refused."""

import pytest

from fracas.choreography.schema import SHOW
from fracas.choreography.staging import staging
from fracas.kernel.errors import CellError
from fracas.packs.loader import load_pack
from tests.choreography.mods import faults, write_mod

SKILL = "id,show\ntorpedo,[effect,a]\n"
HEADER = "id,file,move,time,callback"


def compiled(folder, **tables):
    pack = load_pack(write_mod(folder, skills=SKILL, **tables))
    return staging(pack, {"torpedo": pack.rows("skills")["torpedo"]["show"]}).timelines["torpedo"]


def test_delays_count_from_the_keyframe_and_every_branch_finishes(tmp_path):
    rows = "a,orb,,1,[[0.1,[effect,b]],[0,[over,x]]],0.2,\nb,orb,,2,,,5"
    timeline = compiled(tmp_path, effect=f"{HEADER},keyframe,spread\n{rows}")
    assert [(step.start, step.keyframe, step.end) for step in timeline.steps] == [
        (0, 0.2, 1),
        (0.3, 2.3, 2.3),
    ]
    assert timeline.duration == 2.3


def test_a_late_over_lengthens_the_skill(tmp_path):
    assert compiled(tmp_path, effect=f"{HEADER}\na,orb,,1,[[0.5,[over,1]]]").duration == 1.5


def test_an_effect_with_no_move_stays_where_its_caller_ended(tmp_path):
    rows = [
        "a,orb,,1,[effect,b],",
        "b,orb,[home,20],1,[effect,c],",
        "c,hit,,1,[effect,d],",
        "d,hit,,1,[effect,e],",
        "e,hit,,1,[over,1],yes",
    ]
    anchors = "id,number,base,up\nperch,20,centre,1"
    steps = compiled(tmp_path, effect="\n".join([f"{HEADER},each", *rows]), anchors=anchors).steps
    assert [step.move or step.at for step in steps] == [None, ["home", "perch"], "perch", "perch", "target"]


def test_a_blank_show_is_a_plain_shot():
    steps = staging(load_pack("ships"), {"new": None}).timelines["new"].steps
    assert [(step.name, step.hit) for step in steps] == [("shoot", False), ("orb", True), ("pulse", False)]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("a,orb,,1,[effect,zz]", 'effect.csv, E2 (a, callback): unknown effect "zz"'),
        ("a,orb,[1,99],1,[over,1]", 'effect.csv, C2 (a, move): unknown anchor "99"'),
        ("a,orb,[1,2,3],1,[over,1]", "effect.csv, C2 (a, move): a move is two anchors"),
        ("a,orb,,-1,[over,1]", "effect.csv, D2 (a, time): -1 is a negative time"),
        ("a,orb,,1,[[-1,[over,1]]]", "effect.csv, E2 (a, callback): -1 is a negative time"),
        ("a,orb,,1,[efect,1]", 'effect.csv, E2 (a, callback): unknown table "efect"; did you mean "effect"?'),
        ("a,orb,,1,[effect,a]", "effect.csv, E2 (a, callback): this makes a cycle, which would never end"),
        ("a,egle,,1,[over,1]", 'effect.csv, B2 (a, file): unknown look "egle"; did you mean "eagle"?'),
        ("a,orb,,1,", "skills.csv, B2 (torpedo, show): this chain never reaches over"),
    ],
)
def test_a_fault_is_reported_once_at_its_cell(tmp_path, row, fault):
    (found,) = faults(write_mod(tmp_path, skills=SKILL, effect=f"{HEADER}\n{row}"))
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("table", "text", "place"),
    [
        ("effect", "id,keyframe\nshell,9", "effect.csv, B2 (shell, keyframe)"),
        ("effect", "id,frames\nshell,4", "effect.csv, B2 (shell, frames)"),
        ("anchors", "id,number,base\nperch,5,home", "anchors.csv, B2 (perch, number)"),
        ("anchors", "id,base\n5,home", "anchors.csv, A2 (5, id)"),
        ("looks", "id,shape\norb,icon", "looks.csv, B2 (orb, shape)"),
        ("sounds", "id,zzfx\ngun,1 0 440 0 600", "sounds.csv, B2 (gun, zzfx)"),
    ],
)
def test_cells_that_disagree_are_refused(tmp_path, table, text, place):
    assert [fault.split(": ")[0] for fault in faults(write_mod(tmp_path, **{table: text}))] == [place]


def line(length):
    names = ["a", *range(1, length)]
    calls = [*(f"[effect,{name}]" for name in names[1:]), "[over,1]"]
    return "\n".join([HEADER, *(f"{name},,,0.1,{call}" for name, call in zip(names, calls, strict=True))])


def test_ten_thousand_steps_are_the_most(tmp_path):
    assert compiled(tmp_path, effect=line(10_000)).duration == 1000
    (found,) = faults(write_mod(tmp_path, effect=line(10_001)))
    assert found.startswith("skills.csv, B2 (torpedo, show): this chain has more than 10,000 steps")


def test_a_chain_that_doubles_is_counted_without_being_expanded(tmp_path):
    rows = [f"{at or 'a'},,,0,[[0,[effect,{at + 1}]],[0,[effect,{at + 1}]]]" for at in range(200)]
    (found,) = faults(
        write_mod(tmp_path, skills=SKILL, effect="\n".join([HEADER, *rows, "200,,,0,[over,1]"]))
    )
    assert "more than 10,000 steps" in found


@pytest.mark.parametrize("text", ["[over]", "[effect,a]", "[[0.5,[effect,a]]]", "[[effect,a],[1,[over,1]]]"])
def test_a_callback_is_written_as_it_was_read(text):
    assert SHOW.kind.format(SHOW.kind.parse(text)) == text


@pytest.mark.parametrize(
    "text", ["[]", "[effect]", "[effect,1", "effect,1]", "[effect 1]", "[" * 5000, "[[1]]", ","]
)
def test_a_misshapen_callback_is_refused(text):
    with pytest.raises(CellError):
        SHOW.kind.parse(text)
