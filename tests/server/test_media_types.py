import sys

import httpx

from fracas.lab.reports.formats import FORMATS
from fracas.server.api.icons import STATIC
from fracas.server.http.media_types import MEDIA_TYPES
from tests.serving import Server

SPOILED_REGISTRY = """
import mimetypes

from fracas.cli.main import main

mimetypes.init()
for suffix in list(mimetypes.types_map):
    mimetypes.add_type("text/plain", suffix)
main()
"""


def test_files_keep_their_types_whatever_the_system_says(tmp_path):
    files = {file.suffix: file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*")}
    (tmp_path / "spoiled.py").write_text(SPOILED_REGISTRY)
    with Server(tmp_path, fracas=(sys.executable, "spoiled.py")) as server:
        sent = {
            suffix: httpx.get(f"{server.origin}/{path}").headers["content-type"]
            for suffix, path in files.items()
        }
    assert sent[".js"].startswith("text/javascript")
    assert [suffix for suffix, header in sent.items() if header.split(";")[0] != MEDIA_TYPES[suffix]] == []


def test_every_format_of_report_has_its_type():
    assert {f".{suffix}" for suffix in FORMATS} <= MEDIA_TYPES.keys()
