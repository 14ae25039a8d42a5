"""What `fracas export` writes, and what it leaves alone."""

import json
from zipfile import ZipFile

import pytest

from fracas.kernel.errors import BadFile
from fracas.packs.loader import load_pack
from fracas.server.publishing.output import write_export
from fracas.server.publishing.site import site_files
from tests.serving import run_fracas


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def mod(folder, settings="", **files):
    (folder / "locales").mkdir(parents=True)
    (folder / "pack.toml").write_text(f'extends = "ships"\n{settings}')
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def test_a_site_is_small_has_its_licences_and_holds_no_other_game(tmp_path):
    assert run_fracas("export", "dungeon", "--web", tmp_path / "out", "--zip").returncode == 0
    assert (tmp_path / "out.zip").stat().st_size < 8_000_000
    with ZipFile(tmp_path / "out.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files.items() < files_in(tmp_path / "out").items()
    assert "index.html" in files and not [name for name in files if "Studio" in name]
    for part in ("## fracas", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "preact", "game-icons"):
        assert part in files["LICENSES.txt"].decode()
    assert not {"ships", "studio"} & json.loads(files["locales/en.json"]).keys()
    with ZipFile(next((tmp_path / "out" / "runtime").glob("game-*"))) as engine:
        games = {name.split("/")[2] for name in engine.namelist() if name.startswith("fracas/games/")}
    assert games == {"__init__.py", "dungeon"}


def test_a_faulty_pack_is_not_exported(tmp_path):
    done = run_fracas(
        "export", mod(tmp_path / "mod", **{"ships.csv": "id,hp\nbig,lots\n"}), "--web", tmp_path / "out"
    )
    assert done.returncode == 1 and "B2" in done.stdout + done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("settings", "files", "told"),
    [
        ('color = "red"', {}, "color can't be used"),
        ('icon = "ancor"', {}, 'did you mean "anchor"'),
        ('icon = "../secret.png"', {}, "the icon ../secret.png"),
        ('languages = ["../fr"]', {}, "languages can't be used"),
        ('languages = ["fr"]', {"locales/fr.json": "{"}, "locales/fr.json: this is not valid JSON"),
        ('languages = ["fr"]', {"locales/fr.json": '{"shell": {"turnOf": "À {nom}"}}'}, "should have {name}"),
    ],
)
def test_a_mistake_in_a_game_s_face_is_named(tmp_path, settings, files, told):
    folder = mod(tmp_path / "mod", settings, **files)
    with pytest.raises(BadFile) as refused:
        site_files(load_pack(folder), folder)
    assert told in str(refused.value)


def test_a_new_export_replaces_the_last_and_nothing_else(tmp_path):
    write_export({"index.html": b"1", "assets/old.js": b"1"}, tmp_path, None)
    (tmp_path / "CNAME").write_text("mine")
    write_export({"index.html": b"2", "assets/new.js": b"2"}, tmp_path, None)
    after = files_in(tmp_path)
    assert after.keys() == {"index.html", "assets/new.js", "CNAME", "fracas-export.json"}
    assert (after["index.html"], after["CNAME"]) == (b"2", b"mine")


@pytest.mark.parametrize("name", ["out/index.html", "out/assets", "out/fracas-export.json", "out.zip"])
@pytest.mark.parametrize("exported", [False, True])
def test_a_file_that_someone_else_wrote_stops_the_export(tmp_path, name, exported):
    (tmp_path / "out").mkdir()
    if exported:
        write_export({"index.html": b"1"}, tmp_path / "out", tmp_path / "out.zip")
    (tmp_path / name).write_text("mine")
    before = files_in(tmp_path)
    with pytest.raises(BadFile, match="nothing was written"):
        write_export({"index.html": b"2", "assets/new.js": b"2"}, tmp_path / "out", tmp_path / "out.zip")
    assert files_in(tmp_path) == before
