"""Stock rows and images, through every way that a pack travels."""

import base64
import json
import pickle
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

import fracas
from fracas.choreography.records import Portrait
from fracas.choreography.staging import portrait, staging
from fracas.kernel.errors import PackError
from fracas.kernel.registry import find_game
from fracas.packs.checking.image_formats import read_header
from fracas.packs.icons import icon_names
from fracas.packs.loader import inspect, load_pack, restore_pack
from fracas.packs.writer import write_pack
from fracas.server.api.icons import STATIC, icons_of
from tests.choreography.mods import BEEP, faults, strip, write_mod

SHEET = strip(b"\xff\0\0", b"\0\xff\0")


def claiming(side):
    header = b"IHDR" + struct.pack(">II", side, side) + SHEET[24:29]
    return SHEET[:12] + header + struct.pack(">I", zlib.crc32(header)) + SHEET[33:]


@pytest.fixture
def mod(tmp_path):
    looks = "id,color,flap,remove\neagle,-,-,\nbats,,,yes"
    folder = write_mod(tmp_path / "mod", effect="id,file,frames\nshell,art/comet.png,2", looks=looks)
    (folder / "art").mkdir()
    (folder / "art/comet.png").write_bytes(SHEET)
    return folder


def test_a_pack_overrides_stock_rows_by_id(mod):
    looks = staging(load_pack(mod), {}).looks
    assert (looks["eagle"].icon, looks["eagle"].color, "bats" in looks) == ("eagle-emblem", None, False)


def test_every_stock_icon_exists():
    pack = load_pack("ships")
    wanted = {row["icon"] for table in ("looks", "particles") for row in pack.tables[table]} - {None}
    assert wanted - {icon.name for icon in icons_of(pack)} == set()


@pytest.mark.parametrize("xlsx", [False, True])
def test_a_copy_has_the_same_rows_and_images(mod, tmp_path, xlsx):
    pack = load_pack(mod)
    write_pack(pack, find_game("ships"), tmp_path / "copy", xlsx)
    copy = load_pack(tmp_path / "copy")
    assert (copy.tables, copy.media) == (pack.tables, {"art/comet.png": SHEET})


def test_an_image_reaches_saves_workers_the_digest_and_the_browser(mod):
    pack = load_pack(mod)
    assert restore_pack(json.loads(json.dumps(pack.to_json()))).digest == pack.digest
    assert pickle.loads(pickle.dumps(pack)).media == {"art/comet.png": SHEET}
    url = staging(pack, {}).images["art/comet.png"]
    assert url == f"data:image/png;base64,{base64.b64encode(SHEET).decode()}"
    (mod / "art/comet.png").write_bytes(strip(b"\0\0\xff"))
    assert load_pack(mod).digest != pack.digest


def test_a_save_with_no_choreography_tables_gets_the_stock_rows():
    data = load_pack("ships").to_json()
    kept = ("ships", "skills", "statuses", "passives", "settings", "text")
    data["tables"] = {name: data["tables"][name] for name in kept}
    for row in data["tables"]["skills"]:
        del row["show"]
    assert restore_pack(data).rows("skills")["torpedo"]["show"] == [[0, "cardMove", "plain"]]


@pytest.mark.parametrize("content", [b"<svg/>", SHEET[:18]], ids=["svg", "cut short"])
def test_what_is_no_image_is_refused_in_a_folder_and_in_a_save(mod, content):
    data = {**load_pack(mod).to_json(), "images": {"art/comet.png": base64.b64encode(content).decode()}}
    with pytest.raises(PackError, match="not a PNG, JPEG, WebP or GIF"):
        restore_pack(data)
    (mod / "art/comet.png").write_bytes(content)
    (found,) = faults(mod)
    assert found.startswith("effect.csv, B2 (shell, file): art/comet.png: this is not a PNG")
    assert inspect(mod).pack is None


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (claiming(9000), "9000 by 9000"),
        (claiming(10_000), "10000 by 10000"),
        (claiming(90_000), "far too wide or tall"),
        (SHEET + bytes(2 * 1024 * 1024), "larger than the limit of 2 MB"),
    ],
    ids=["vast", "vaster", "vastest", "heavy"],
)
def test_an_oversized_image_is_left_out_of_a_folder_and_a_save(mod, content, problem):
    data = {**load_pack(mod).to_json(), "images": {"art/comet.png": base64.b64encode(content).decode()}}
    assert restore_pack(data).media == {}
    (mod / "art/comet.png").write_bytes(content)
    (found,) = faults(mod)
    assert found.startswith("effect.csv, B2 (shell, file): art/comet.png: ") and problem in found
    assert inspect(mod).pack.media == {}


def test_a_portrait_is_its_image_or_else_the_icon(mod):
    pack = inspect(write_mod(mod, ships="id,image,frames\nsmall,art/comet.png,2\nbig,art/none.png,")).pack
    ships = pack.rows("ships")
    assert portrait(pack, ships["small"]) == Portrait("art/comet.png", 16, 8, 2, 1)
    assert portrait(pack, ships["big"]) is None
    assert [each.split(";")[0] for each in faults(mod)] == [
        "ships.csv, B3 (big, image): art/none.png: there is no such file. "
        "Until that is mended, the game uses a stand-in."
    ]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (BEEP, None),
        (None, "there is no such file"),
        (b"la la la", "not an MP3, Ogg, WAV or FLAC sound"),
        (BEEP + bytes(6 * 1024 * 1024), "larger than the limit of 6 MB"),
    ],
    ids=["good", "missing", "text", "heavy"],
)
def test_a_sound_is_its_recording_or_else_a_stand_in(mod, content, problem):
    write_mod(mod, sounds="id,file\nhit,beep.wav\nmine,beep.wav")
    if content:
        (mod / "beep.wav").write_bytes(content)
    shown = staging(restore_pack(inspect(mod).pack.to_json()), {})
    if problem:
        (found,) = faults(mod)
        assert found.startswith("sounds.csv, B2 (hit, file): beep.wav: ") and problem in found
        assert shown.sounds["hit"] == load_pack("ships").rows("sounds")["hit"]["zzfx"]
        assert (len(shown.sounds["mine"]), shown.recordings) == (7, {})
    else:
        assert (faults(mod), shown.sounds["hit"], shown.sounds["mine"]) == ([], "beep.wav", "beep.wav")
        assert shown.recordings == {"beep.wav": f"data:audio/wav;base64,{base64.b64encode(BEEP).decode()}"}


def with_metadata(kind, body, checksum=None):
    checksum = checksum or struct.pack(">I", zlib.crc32(kind + body))
    return SHEET[:33] + struct.pack(">I", len(body)) + kind + body + checksum + SHEET[33:]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (with_metadata(b"tEXt", b"Title\0Comet", b"oops"), True),
        (with_metadata(b"zTXt", b"Notes\0\0" + zlib.compress(bytes(2_000_000))), True),
        (SHEET[:29] + b"oops" + SHEET[33:], False),
        (b"GIF89a\3\0\2\0", False),
        (b"\xff\xd8\xff\xc0\0\x11\x08\0\2\0\3", False),
        (b"RIFF\0\0\0\0WEBPVP8X" + bytes(14), False),
    ],
    ids=["bad checksum", "long note", "bad header", "cut gif", "cut jpeg", "cut webp"],
)
def test_an_image_that_the_first_release_took_still_opens_in_a_folder_and_a_save(mod, content, shown):
    (mod / "art/comet.png").write_bytes(content)
    report = inspect(mod)
    assert [fault.warning for fault in report.faults if "is damaged" in fault.message] == [True] * (not shown)
    pack = fracas.load(json.loads(json.dumps(fracas.start(report.pack.game, pack=report.pack).save()))).pack
    assert pack.media == {"art/comet.png": content}
    assert staging(pack, {}).images["art/comet.png"].endswith(base64.b64encode(content).decode()) == shown


@pytest.mark.parametrize(
    "path", ["../outside.png", "art/../../outside.png", "{outside}", "link.png", "none.png"]
)
def test_an_image_comes_only_from_the_folder(mod, tmp_path, path):
    outside = tmp_path / "outside.png"
    outside.write_bytes(SHEET)
    (mod / "link.png").symlink_to(outside)
    (found,) = faults(write_mod(mod, effect=f"id,file\nshell,{path.format(outside=outside)}"))
    assert found.startswith("effect.csv, B2 (shell, file): ")


@pytest.mark.parametrize(
    ("saved", "kind"),
    [
        ({"format": "GIF"}, "gif"),
        ({"format": "JPEG"}, "jpeg"),
        ({"format": "MPO", "save_all": True, "append_images": [Image.new("RGB", (3, 2))]}, "jpeg"),
        ({"format": "WEBP"}, "webp"),
        ({"format": "WEBP", "lossless": True}, "webp"),
        ({"format": "WEBP", "save_all": True, "append_images": [Image.new("RGB", (3, 2))]}, "webp"),
    ],
)
def test_each_format_gives_its_size(saved, kind):
    Image.new("RGB", (3, 2), "red").save(file := BytesIO(), **saved)
    assert read_header(file.getvalue()) == (f"image/{kind}", 3, 2)
    assert read_header(file.getvalue()[:12]) is None


def test_the_reader_knows_the_icons_that_the_client_has():
    assert icon_names() == json.loads((STATIC / "icons.json").read_text(encoding="utf-8")).keys()
