"""No change to the engine changes a game by accident."""

import json

import pytest

from tests.games.playthroughs import OPTIONS, RECORDED, digest


@pytest.mark.parametrize("game", OPTIONS)
def test_seeded_games_go_as_they_were_recorded(game):
    recorded = json.loads(RECORDED.read_text())[game].split()
    assert len(recorded) >= 200
    assert [seed for seed, was in enumerate(recorded) if digest(game, seed) != was] == []
