"""A real server and the system's Chromium. A page error, or a request to anywhere else, fails the test."""

from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from scripts.chromium import installed
from tests.browser.player import DESKTOP, Player
from tests.serving import Server

# Far longer than anything takes, so that a busy machine fails nothing.
PATIENCE_MS = 30_000


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    path = installed()
    if path is None:
        pytest.fail("The browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.", False)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    """A server apart, since the packs made here are offered to everyone on it."""
    with Server(tmp_path_factory.mktemp("workshop")) as running:
        yield running


@pytest.fixture
def visit(browser: Browser, server: Server) -> Iterator[Callable[..., Player]]:
    """Opens the home page in a new profile. Animations are skipped unless `speed` says otherwise."""
    players: list[Player] = []

    def visit(at: Server = server, speed: str = "skip", owner: bool = False, **device: object) -> Player:
        # A still backdrop spares the processor in tests that watch nothing move.
        motion = "reduce" if speed == "skip" else "no-preference"
        context = browser.new_context(**{"locale": "en-GB", "reduced_motion": motion, **DESKTOP, **device})
        context.set_default_timeout(PATIENCE_MS)
        player = Player(context, at.origin, speed)
        players.append(player)
        player.page.goto(at.owner_link if owner else at.origin)
        return player

    yield visit
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []
