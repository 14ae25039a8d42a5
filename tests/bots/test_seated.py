"""The search, the owner's bots and a plugin's game, in a real server's rooms."""

import json
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

import fracas
from fracas.server.rooms.bots import Bots
from fracas.server.workers.bot_job import Question, answer
from fracas.server.workers.pool import WorkerPool
from fracas.server.workers.worker import Failure
from tests.loops import apart
from tests.plugin import install_nim
from tests.server.guest import Guest
from tests.serving import Server

OWN = Path(__file__).with_name("own_bots.py")
CLASSES = ("First", "Raises", "Cheats", "Mute", "Dies", "DiesOnce", "Ponders")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seated")
    offers = [f"{name.lower()}={OWN}:{name}" for name in CLASSES] + ["nim/brief=mcts:100"]
    with Server(folder, install_nim(folder), [f"--bot={offer}" for offer in offers]) as running:
        yield running


@pytest.fixture
def guest(server):
    with closing(Guest(server)) as connected:
        yield connected


def test_the_owners_bots_are_offered_by_name(guest):
    bots = {game["name"]: game["bots"] for game in guest.http.get("/api/games").json()}
    assert bots["nim"] == ["random", "mcts", *map(str.lower, CLASSES), "brief"]
    assert "first" in bots["blocks"] and "brief" not in bots["ships"]


@pytest.mark.parametrize("bot", ["brief", "first", "diesonce"])
def test_a_plugins_game_is_played_to_its_end_against_a_workers_bot(guest, bot):
    guest.ask("create", game="nim", seats=["me", bot])
    assert guest.play_out()["view"]["stones"] == 0


def test_the_search_suggests_a_move_and_a_bad_draft_is_the_senders_mistake(guest):
    guest.ask("create", game="nim", options={"stones": 3})
    assert guest.ask("suggest", seat=0, bot="mcts")["commands"] == [{"verb": "take", "args": [3]}]
    assert guest.refusal("suggest", seat=0, bot="mcts", draft=[{"verb": "win"}])["code"] == "illegal_command"


@pytest.mark.parametrize("name", ["fracas.bots.uniform:UniformBot", "mcts:5"])
def test_a_name_from_a_socket_is_only_looked_up(guest, name):
    assert guest.refusal("create", game="nim", seats=["me", name])["code"] == "unknown_name"
    guest.ask("create", game="nim")
    assert guest.refusal("suggest", seat=0, bot=name)["code"] == "unknown_name"


@pytest.mark.parametrize(
    ("game", "bot", "message"),
    [
        ("nim", "raises", "raised an error"),
        ("nim", "cheats", "picked an illegal move"),
        ("nim", "mute", "picked an illegal move"),
        ("blocks", "cheats", "picked an illegal move"),
        ("nim", "dies", "crashed"),
    ],
)
def test_a_bot_that_fails_stops_its_room_and_says_so(guest, game, bot, message):
    guest.ask("create", game=game, seats=[bot, "me"])
    assert f'the bot "{bot}" {message}' in guest.state(lambda state: state["failure"])["failure"]["message"]
    assert "a secret of the match" not in guest.everything()


def test_a_paced_room_is_told_too(guest):
    guest.ask("create", game="nim", seats=["raises", "first"], paced=True)
    assert "raised an error" in guest.refusal("next")["message"]
    assert guest.state(lambda state: state["failure"])


def test_a_bot_plays_in_real_time(guest):
    guest.ask("create", game="blocks", seats=["me", "first"])
    assert guest.until(lambda update: update["view"]["boards"][1]["pieces"] >= 3)


def test_other_rooms_play_on_while_a_bot_thinks_in_its_own_process(server, guest):
    guest.ask("create", game="nim", seats=["ponders", "me"])
    thinking = server.folder / "thinking"
    assert int(guest.wait(lambda: thinking.exists() and thinking.read_text())) != server.process.pid
    with closing(Guest(server)) as other:
        other.ask("create", game="nim", seats=["me", "brief"])
        other.play_out()
    (server.folder / "enough").touch()
    assert guest.until(lambda update: update["choices"])["view"]["stones"] == 14


def test_a_bot_that_never_answers_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    match = fracas.start("ships", seed=1)
    question = Question(match.save(pack=False), 0, f"{OWN}:Ponders", 0, None)
    asked = WorkerPool(0.2).run(partial(answer, question), match.pack)
    assert apart(asked) == Failure("took more than 0.2 seconds")


@pytest.mark.parametrize(
    ("offer", "message"),
    [
        (f"{OWN}:First", "write NAME="),
        (f"smart={OWN}:First", "is taken"),
        (f"me={OWN}:First", "is taken"),
        (f"chess/mine={OWN}:First", "unknown game"),
        ("mine=nowhere.py:Mine", "no file"),
        ("blocks/deep=mcts:9", "only turn-based"),
    ],
)
def test_a_bad_offer_is_refused_at_the_start(offer, message):
    with pytest.raises(fracas.FracasError, match=message):
        Bots([offer])


def test_a_plugins_game_works_in_sim_and_balance(server):
    def run(*arguments):
        command = [sys.executable, "-m", "fracas", *arguments, "--jobs", "1", "--json"]
        return json.loads(subprocess.check_output(command, env=server.environment, cwd=server.folder))

    bots = "mcts:200,fracas.bots.uniform:UniformBot"
    assert sum(run("sim", "nim", "--games", "10", "--bots", bots)["wins"]) == 10
    report = run("balance", "nim")
    assert report["run"]["complete"] and sum(side["rate"] for side in report["sides"]) == pytest.approx(1)
