"""Follows docs/tutorial.md to the letter, saving each table as a spreadsheet would."""

import csv
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tests.server.designer import Designer
from tests.server.guest import Guest
from tests.serving import Server

PAGE = (Path(__file__).parents[1] / "docs" / "tutorial.md").read_text("utf-8")
NEW, SERVE, SIM = re.findall(r"```sh\n(.*?)\n```", PAGE)
((CHECK, FAULTS),) = re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL)
MISTAKE, *EDITS = re.findall(r"`(my-ships/\w+\.csv)`.*:\n\n((?:\|.*\n)+)", PAGE)
(MODE,) = re.findall(r"open Ships and choose \*\*(\w+)\*\*", PAGE)


def run(command, folder):
    return subprocess.run(
        [sys.executable, "-m", *shlex.split(command)], cwd=folder, capture_output=True, text=True
    )


def save(file, table):
    header, _, *typed = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines())
    reader = csv.DictReader(file.read_text("utf-8-sig").splitlines())
    rows = {row["id"]: row for row in reader}
    for cells in typed:
        rows.setdefault(cells[0], {}).update(zip(header, cells, strict=True))
    with file.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.DictWriter(stream, reader.fieldnames)
        writer.writeheader()
        writer.writerows(rows.values())


def test_the_tutorial_ends_with_a_new_ship_in_play(tmp_path):
    assert run(NEW, tmp_path).returncode == 0
    with Server(tmp_path, arguments=shlex.split(SERVE)[2:]) as server:
        save(tmp_path / MISTAKE[0], MISTAKE[1])
        assert run(CHECK, tmp_path).stdout == FAULTS
        for file, table in EDITS:
            save(tmp_path / file, table)
        designer = Designer(server)
        designer.until(
            designer.ask("GET", "/packs")[0], lambda pack: pack["revision"] > 1 and not pack["faults"]
        )
        guest = Guest(server)
        try:
            made = guest.ask("create", game="ships", options={"mode": MODE.lower()}, seats=["me", "random"])
            offered = guest.until(lambda update: update["choices"])["choices"]
            assert {"verb": "buy", "args": ["whaler"]} in offered
            codex = guest.http.get(f"/api/packs/{made['state']['pack']}/codex").json()
            assert {"Whaler", "Harpoon"} <= {
                row["name"] for t in ("ships", "abilities") for row in codex["entries"][t]
            }
            guest.ask(
                "create", game="ships", options={"first": "whaler", "second": "small"}, seats=["me", "random"]
            )
            guest.play_out()
            assert guest.updates[-1]["result"] is not None
        finally:
            guest.close()
    assert "200 games" in run(SIM, tmp_path).stdout
