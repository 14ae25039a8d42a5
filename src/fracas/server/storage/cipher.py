"""How saves and steps are wrapped for storage, so that damage is noticed."""

import json
from hashlib import sha256

from fracas.kernel.records import Json
from fracas.server.json_text import to_json

_CHECK_BYTES = 8


class Cipher:
    """`place` says where a value belongs, so that one moved to another room or step doesn't open.

    This one adds only a checksum. It is for a browser, where a key would lie beside what it locks.
    """

    fingerprint = "none"

    def encrypt(self, value: object, place: str) -> bytes:
        return self.encrypt_bytes(to_json(value).encode(), place)

    def decrypt(self, encrypted: bytes | None, place: str) -> Json:
        """None for anything but what `encrypt` made for this place."""
        content = self.decrypt_bytes(encrypted, place)
        return content and json.loads(content)

    def encrypt_bytes(self, content: bytes, place: str) -> bytes:
        return sha256(place.encode() + content).digest()[:_CHECK_BYTES] + content

    def decrypt_bytes(self, encrypted: bytes | None, place: str) -> bytes | None:
        content = (encrypted or b"")[_CHECK_BYTES:]
        return content if self.encrypt_bytes(content, place) == encrypted else None
