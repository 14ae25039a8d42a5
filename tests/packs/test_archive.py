import stat
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.kernel.errors import BadFile
from fracas.packs.writing.archive import unzip_pack, zip_pack
from tests.packs.tiny import FILES, fill


def zipped(files, method=ZIP_DEFLATED):
    output = BytesIO()
    with ZipFile(output, "w", method) as archive:
        for name, data in {"pack.toml": "x", **files}.items():
            if data is not None:
                archive.writestr(name, data)
    return output.getvalue()


def link():
    entry = ZipInfo("weapons.csv")
    entry.external_attr = stat.S_IFLNK << 16
    return entry


def test_a_pack_comes_back_whole_and_without_its_clutter(tmp_path):
    folder = fill(tmp_path / "剑", FILES | {"~$weapons.xlsx": "lock", "run.sh": "x", "README.md": "Hello"})
    fill(folder / "art", {"comet.png": "png", "comet.svg": "<script/>"})
    fill(folder / ".git", {"notes.txt": "x"})
    unpacked = unzip_pack(zip_pack(folder))
    wanted = FILES | {"README.md": "Hello", "art/comet.png": "png"}
    assert (unpacked.name, unpacked.files) == ("剑", {name: text.encode() for name, text in wanted.items()})


def test_a_link_out_of_the_folder_is_not_exported(tmp_path):
    folder = fill(tmp_path / "pack", FILES)
    (tmp_path / "secret.txt").write_text("secret")
    (folder / "notes.txt").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(BadFile, match="outside the pack's folder"):
        zip_pack(folder)


def test_pages_scripts_and_what_a_mac_adds_are_left_out():
    files = {"a.svg": "x", "a.html": "x", "__MACOSX/pack.toml": "x", "._ships.csv": "x", "art\\a.png": "x"}
    assert list(unzip_pack(zipped(files)).files) == ["pack.toml", "art/a.png"]


@pytest.mark.parametrize(
    "name", ["../a.csv", "art/../../a.csv", "/a.csv", "..\\a.csv", "C:/a.csv", "nul.csv", link()]
)
def test_a_name_that_leads_outside_is_refused(name):
    with pytest.raises(BadFile, match="could lead outside"):
        unzip_pack(zipped({name: "x"}))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({"a.csv": bytes(21 << 20)}), "limit of 20 MB"),
        (lambda: zipped({f"{n}.csv": bytes(17 << 20) for n in range(6)}), "at most 100 MB"),
        (lambda: zipped({f"{n}.csv": "" for n in range(2000)}), "at most 2,000 files"),
        (lambda: zipped({"a/" * 9 + "b.png": ""}), "at most 8 deep"),
        (lambda: zipped({"pack.toml": None, "a.csv": ""}), "this has 0"),
        (lambda: zipped({"other/pack.toml": ""}), "this has 2"),
        (lambda: zipped({}, ZIP_BZIP2), "unusual way"),
        (lambda: b"id,hp", "not a zip"),
    ],
)
def test_limits_are_named(make, words):
    with pytest.raises(BadFile, match=words):
        unzip_pack(make())


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), min_size=1, max_size=4))
def test_any_damage_gives_a_pack_or_a_message(flips):
    data = bytearray(zipped(FILES))
    for at, byte in flips:
        data[at % len(data)] = byte
    try:
        assert "pack.toml" in unzip_pack(bytes(data)).files
    except BadFile as error:
        assert "zip" in str(error) or "limit" in str(error)


def test_an_image_that_a_cell_names_is_exported_even_from_a_folder_that_is_set_aside(tmp_path):
    folder = fill(tmp_path / "pack", FILES)
    fill(folder / "_art", {"comet.png": "png", "sketch.png": "png"})
    assert unzip_pack(zip_pack(folder, ["_art/comet.png"])).files.keys() == {*FILES, "_art/comet.png"}
