import json

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game, game_names


@pytest.mark.parametrize("game", game_names())
def test_a_codex_arrives_as_the_game_wrote_it_zipped_or_not(connect, game):
    pack, http = fracas.load_pack(game), connect().http
    written = json.loads(json.dumps(plain(find_game(game).codex(pack, "zh-Hans"))))
    for encoding in ("gzip", "identity"):
        reply = http.get(
            f"/api/packs/{pack.digest}/codex?language=zh-Hans", headers={"Accept-Encoding": encoding}
        )
        assert (reply.headers.get("content-encoding", "identity"), reply.json()["entries"]) == (
            encoding,
            written,
        )
