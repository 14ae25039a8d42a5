"""Whatever comes in gives a value or a located fault."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fracas.kernel.errors import BadFile, CellError, PackError
from fracas.kernel.pack import Pack
from fracas.packs.characters import trimmed
from fracas.packs.loader import inspect, load_pack, restore_pack
from fracas.packs.writer import write_pack
from fracas.packs.writing.new_workbook import workbook_bytes
from tests.packs.tiny import KNIGHTS, WEAPONS, fill

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
PIECES = [
    *",,,;\t\n\n\r\"'[]()（，#-=%. 019e火",
    "id",
    "sword",
    "hit",
    "remove",
    "yes",
    "##",
    "sep=",
    "#REF!",
]
cells = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=20)
values = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | cells, st.lists, max_leaves=3)
COLUMNS = [*WEAPONS.columns, *KNIGHTS.columns]
WORKBOOK = workbook_bytes(WEAPONS, [["sword", "3", "85%", "2.5", "sharp"], ["lance", "5", "", "", ""]])

pytestmark = pytest.mark.filterwarnings("ignore::fracas.PackWarning")


def assert_value_or_fault(files):
    with TemporaryDirectory() as folder:
        report = inspect(fill(Path(folder), {"pack.toml": 'extends = "tiny"', **files}))
    assert (report.pack is None) == any(not fault.warning for fault in report.faults)
    assert all(any(name in str(fault) for name in (*files, "pack tiny")) for fault in report.faults)


@seeded
@given(st.sampled_from(COLUMNS), cells.filter(bool))
def test_any_cell(column, text):
    try:
        value = column.kind.parse(text)
    except CellError:
        return
    assert column.kind.parse(column.kind.format(value)) == value


@seeded
@given(
    st.sampled_from([b"", b"id,damage,hit,note\n", b"id;weight;remove\nsword;"]),
    cells.map(str.encode) | st.binary(),
)
def test_any_csv(game, header, body):
    assert_value_or_fault({"weapons.csv": header + body})


@seeded
@given(cells.map(str.encode) | st.binary())
def test_any_manifest(game, manifest):
    assert_value_or_fault({"pack.toml": manifest})


@seeded
@given(st.sampled_from(["sheet1.xml", "sharedStrings.xml", "workbook.xml"]), st.data())
def test_any_damage_to_a_workbook(game, part, data):
    output = BytesIO()
    with ZipFile(BytesIO(WORKBOOK)) as source, ZipFile(output, "w") as target:
        for name in source.namelist():
            content = bytearray(source.read(name))
            if name.endswith(part):
                at = data.draw(st.integers(0, len(content) - 1))
                content[at : at + 1] = data.draw(st.sampled_from([b"", b"0", b"9", b"99999999", b"Z", b"-1"]))
            target.writestr(name, bytes(content))
    assert_value_or_fault({"weapons.xlsx": output.getvalue()})


@seeded
@given(st.sampled_from(["id", *(column.name for column in KNIGHTS.columns)]), values)
def test_any_value_in_a_save(game, column, value):
    data = load_pack("tiny").to_json()
    data["tables"]["knights"][0][column] = value
    with suppress(BadFile, PackError):
        assert value is None or restore_pack(data).tables["knights"][0][column] == value


@settings(seeded, max_examples=40)
@given(
    st.lists(cells.map(lambda text: trimmed(text.replace("\r", "").replace("\0", ""))).filter(bool)),
    st.booleans(),
)
def test_any_text_survives_writing(game, notes, xlsx):
    tables = dict(load_pack("tiny").tables)
    rows = [{**tables["weapons"][0], "id": str(number), "note": note} for number, note in enumerate(notes)]
    tables["weapons"] = [*tables["weapons"], *rows]
    with TemporaryDirectory() as folder:
        write_pack(Pack("tiny", "", tables), game, Path(folder), xlsx)
        assert load_pack(Path(folder)).tables == tables
