import json

import pytest

import fracas
from fracas.kernel.pack import Pack, digest_of
from fracas.kernel.registry import game_names
from fracas.server.errors import DamagedSave
from fracas.server.storage.pack_text import pack_text, read_pack


@pytest.mark.parametrize("game", game_names())
def test_a_pack_has_the_kernels_digest_and_comes_back_from_its_text(game):
    own = fracas.load_pack(game)
    pack = Pack(game, "舰队", own.tables, own.media)
    assert pack.digest == digest_of(pack.to_json())
    assert read_pack(pack_text(pack).encode(), pack.digest).to_json() == pack.to_json()


def test_a_long_text_is_read_in_a_worker_and_checked_there():
    ships = fracas.load_pack("ships")
    names = [{**ships.tables["text"][0], "id": f"note.n{at}", "en": "x" * 400} for at in range(2500)]
    pack = Pack("ships", "long", {**ships.tables, "text": [*ships.tables["text"], *names]})
    text = json.dumps(pack.to_json()).encode()
    assert read_pack(text, pack.digest).digest == pack.digest
    with pytest.raises(DamagedSave):
        read_pack(text.replace(b"note.n7", b"note.m7"), pack.digest)
