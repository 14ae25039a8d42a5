"""The Studio keeps the lab's form and its reports."""

import json
import time

from tests.server.designer import DUEL, Designer, ships_file
from tests.serving import Server


def test_the_form_and_the_reports_outlast_a_restart_and_an_edit(tmp_path):
    server = Server(tmp_path)
    with server:
        designer = Designer(server)
        pack = designer.create("ships", "kept")
        path = f"/packs/{pack['key']}/lab"
        designer.ask("PUT", f"{path}/form", json={"fields": {"tool": "why"}})
        state = designer.ask(
            "POST", path, json={"tool": "why", "options": DUEL["options"], "bot": "random", "precision": 0.3}
        )
        while state["running"]:
            time.sleep(0.1)
            state = designer.ask("GET", path)
    ships_file(pack).write_text("id,hp\nsmall,99\n")
    (server.data / "lab" / pack["key"] / "7.zip").write_text("damaged")
    with server:
        designer = Designer(server)
        form = designer.ask("GET", f"{path}/form")
        assert form == {"fields": {"tool": "why"}, "has_choices": True, "budget": 20, "has_campaign": False}
        kept = designer.ask("GET", path)
        assert (kept["summary"], kept["current"], state["current"]) == (state["summary"], False, True)
        (listed,) = designer.ask("GET", f"{path}/reports", params={"language": "zh-Hant"})
        chosen = {"serial": listed["serial"], "language": "zh-Hant"}
        assert "傷害" in listed["summary"][0]
        assert listed["summary"][0] in designer.http.get(f"{path}/report.html", params=chosen).text
        replay = json.loads(designer.ask("GET", f"{path}/example", params=chosen | {"number": 1})["replay"])
        assert '"max_hp": 5' in json.dumps(replay["view"]) and "99" not in json.dumps(replay["view"])
        assert "no example 999" in designer.http.get(f"{path}/example", params={"number": 999}).text
        designer.ask("DELETE", f"{path}/reports", params=chosen)
        assert designer.ask("GET", path) is None
        assert designer.http.get(f"{path}/report.csv", params=chosen).json()["error"]["code"] == "no_report"
