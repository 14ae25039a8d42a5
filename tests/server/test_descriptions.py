"""The OpenAPI description and the games' JSON Schemas tell the truth."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from jsonschema import Draft202012Validator

import fracas
from fracas.kernel.records import plain
from fracas.server.wire.requests import wire_commands
from tests.release.surface import routes
from tests.server.guest import Guest
from tests.serving import Server
from tests.soak.share import share

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,"
    "negative_data_rejection,unsupported_method"
)
SETTINGS = """
[parameters]
"path.game" = "party"
"path.code" = "{room}"
"path.digest" = "{pack}"
"path.key" = "{key}"
"path.table" = "ships"
"query.token" = "{token}"
"""


def test_every_route_is_described(server):
    paths = httpx.get(f"{server.origin}/api/openapi.json").json()["paths"]
    described = {f"{method.upper()} {path}": each for path in paths for method, each in paths[path].items()}
    assert described.keys() == set(routes())
    assert all(each["summary"] for each in described.values())
    assert len({each["operationId"] for each in described.values()}) == len(described)


def test_schemathesis_finds_no_reply_that_departs_from_the_description(tmp_path):
    """It is given a real match and a real pack, so that most routes answer in full."""
    with Server(tmp_path) as server:
        guest = Guest(server)
        made = guest.ask("create", game="party", seats=["me", "random"])
        guest.play_out()
        headers = {"X-Fracas-Owner": server.owner, "X-Fracas-Profile": guest.profile}
        pack = guest.http.post("/api/studio/packs", json={"game": "ships", "name": "mine"}, headers=headers)
        (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(**made, key=pack.json()["key"]))
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.origin}/api/openapi.json"),
            *(f"--header={name}: {value}" for name, value in headers.items()),
            *(f"--checks={CHECKS}", "--phases=fuzzing", f"--max-examples={share(50, least=3)}", "--seed=1"),
            *("--suppress-health-check=all", "--request-timeout=90", "--generation-database=none"),
        ]
        # Deleting comes last, since it takes the match and the pack away.
        for which in ("--exclude-method=DELETE", "--include-method=DELETE"):
            done = subprocess.run([*command, which], cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode == 0, done.stdout + done.stderr
        guest.close()


@pytest.mark.parametrize(
    ("source", "mode"),
    [
        *((game, None) for game in ("ships", "party", "dungeon", "blocks", "arena")),
        ("ships", "advanced"),
        *((template, "run") for template in ("monsters", "deck", "line")),
    ],
)
def test_a_game_s_schema_fits_its_commands_events_and_views(server, source, mode):
    match = fracas.start(source, 2, options={"mode": mode} if mode else {})
    schema = httpx.get(f"{server.origin}/api/games/{match.game.name}/schema.json").json()
    Draft202012Validator.check_schema(schema)
    validator, seen = Draft202012Validator(schema), {}
    bots = [fracas.seat_bot(match, seat, "random") for seat in range(len(match.sides))]
    for step in range(600):
        if match.result is not None:
            break
        seat = match.waiting[0] if match.waiting else step % len(bots)
        choices = match.choices(seat)
        events = match.send(seat, bots[seat].choose()) if choices else []
        events += match.advance() if not match.waiting and match.result is None else []
        seen |= {(each.verb, len(each.args)): {"command": plain(*wire_commands([each]))} for each in choices}
        seen |= {each.type: {"event": plain(each)} for each in events}
        seen[step // 50] = {"view": match.view(seat)}
    for sample in seen.values():
        validator.validate(sample)
    assert {part for sample in seen.values() for part in sample} == {"command", "event", "view"}
    assert not any(validator.is_valid({part: {"verb": "x", "type": "x"}}) for part in schema["properties"])
