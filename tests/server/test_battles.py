"""POST /api/battles, as a backend uses it."""

import os
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

import fracas
from fracas.kernel.records import plain
from tests.serving import Server, run_fracas

SKIRMISH = {"game": "party", "options": {"first": "cinder", "second": "golem"}, "seed": 5}
SITE = "https://play.example.org"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("battles"), arguments=["--allow-origin", SITE]) as running:
        running.key = run_fracas("new-key", "--data", running.data).stdout.strip()
        yield running


@pytest.fixture
def post(server):
    with httpx.Client(base_url=server.origin, headers={"X-Fracas-Key": server.key}, timeout=90) as http:
        yield lambda **request: http.post("/api/battles", json=request)


def played(seed=5):
    """What a client would claim: its commands as seat 0 against `smart`, and the match that they make."""
    match = fracas.start("party", seed, options=SKIRMISH["options"])
    bot, commands, events = fracas.seat_bot(match, 1, "smart"), [], []
    while match.result is None:
        seat = match.waiting[0]
        command = bot.choose() if seat else match.choices(0)[0]
        commands += [] if seat else [{"verb": command.verb, "args": list(command.args)}]
        events += match.send(seat, command)
    return commands, events, match


@pytest.mark.parametrize("game", ["ships", "party", "dungeon", "blocks", "arena", "monsters", "deck", "line"])
def test_the_same_request_gets_the_same_answer_with_or_without_events(post, game):
    request = {"game": game, "seed": 3, "bots": ["random"]}
    first, again, quiet = post(**request), post(**request), post(**request, events=False).json()
    assert first.content == again.content
    assert first.json()["events"] and first.json()["result"]["ranks"]
    assert quiet == first.json() | {"events": []}


def test_nothing_is_stored(server, post):
    assert post(**SKIRMISH, bots=["smart"]).is_success
    with closing(sqlite3.connect(server.data / "fracas.db")) as db:
        assert db.execute("SELECT count(*) FROM packs").fetchone() == (0,)


def test_a_claim_is_verified_and_an_unfinished_one_gives_the_next_choices(post):
    commands, events, match = played()
    answer = post(**SKIRMISH, bots=[None, "smart"], commands=commands).json()
    assert (answer["result"]["winner"], answer["length"]) == (match.result.winner, match.length)
    assert (answer["events"], answer["view"]) == (plain(events), match.view(0))
    short = post(**SKIRMISH, bots=[None, "smart"], commands=commands[:-1]).json()
    assert short["result"] is None and commands[-1] in short["choices"]


def test_a_backend_s_own_units_have_their_own_stats_and_levels(post):
    units = [
        {"id": "novice", "like": "cinder", "fixed_level": 1, "hp": 77},
        {"id": "veteran", "like": "cinder", "fixed_level": 9},
    ]
    view = post(game="party", units=units, options={"first": "novice veteran", "second": "golem"}).json()[
        "view"
    ]
    assert [(each["level"], each["max_hp"]) for each in view["fighters"][:2]] == [(1, 77), (9, 164)]
    assert post(game="party", options={"first": "novice", "second": "golem"}).is_client_error


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"options": {"first": "cindr", "second": "golem"}}, 'did you mean "cinder"'),
        ({"units": [{"id": "mine", "like": "cindr"}]}, 'did you mean "cinder"'),
        ({"units": [{"id": "cinder", "hp": "lots"}]}, "hp"),
        (
            {"commands": [{"verb": "use", "args": [1]}, {"verb": "use", "args": [99]}]},
            "commands[1] is illegal",
        ),
        ({"commands": [{"verb": "resign"}, {"verb": "resign"}]}, "commands[1] comes after the end"),
        ({"bots": ["smrt", "smart"]}, 'did you mean "smart"'),
        ({"bots": ["smart"] * 3}, "2 seats"),
        ({"bots": ["smart"], "commands": [{"verb": "use", "args": [1]}]}, "put null in bots"),
        ({"game": "monster"}, 'did you mean "monsters"'),
        ({"seat": 5}, "seat"),
        ({"game": "prty"}, 'did you mean "party"'),
        ({"sead": 1}, "sead: there is no such field"),
        ({"options": {"first": "x" * 2_000_000}}, "at most 1 MB"),
    ],
)
def test_a_bad_request_says_what_to_do(post, change, told):
    refused = post(**SKIRMISH | change)
    assert refused.is_client_error and told in refused.json()["error"]["message"]


def test_it_takes_the_key_or_the_owner_s_secret_and_the_key_opens_nothing_else(server):
    def status(path="/api/battles", **headers):
        named = {f"X-Fracas-{name}": value for name, value in headers.items()}
        return httpx.post(server.origin + path, json=SKIRMISH, headers=named, timeout=60).status_code

    assert [status(), status(Key="guess"), status(Key=server.key), status(Owner=server.owner)] == [
        403,
        403,
        200,
        200,
    ]
    assert status("/api/scenarios", Key=server.key, Owner=server.key) == 403


def test_rooms_play_on_during_a_long_battle(server, post, connect):
    guest = connect(server)
    with ThreadPoolExecutor() as thread:
        long = thread.submit(post, game="ships", bots=["mcts", "smart"], events=False)
        guest.ask("create", game="party", seats=["me", "random"])
        guest.play_turn(0)
        assert not long.done()
        assert long.result().json()["result"]


def test_only_an_allowed_site_s_pages_are_let_in(server):
    def preflight(origin):
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-fracas-key"}
        reply = httpx.options(f"{server.origin}/api/battles", headers={"Origin": origin, **asking})
        return reply.status_code, reply.headers.get("access-control-allow-origin")

    assert preflight(SITE) == (200, SITE)
    assert preflight("https://other.example.org") == (403, None)


def test_the_example_prints_a_fight(server):
    example = Path(__file__).parents[2] / "examples" / "battle.mjs"
    told = subprocess.check_output(
        ["node", example, server.origin], env=os.environ | {"FRACAS_KEY": server.key}, text=True
    )
    assert (
        "champion uses" in told and "golem takes" in told and " wins in " in told and "undefined" not in told
    )
