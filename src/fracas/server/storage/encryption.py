"""Authenticated encryption (AES-256-GCM) for what would give away or alter a match: saves and commands."""

import secrets
from hashlib import sha256
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fracas.packs.writing.disk import flush, flush_names
from fracas.server.errors import StorageError
from fracas.server.storage.cipher import Cipher
from fracas.server.storage.data_folder import KEY, open_private

_KEY_BYTES = 32
_NONCE_BYTES = 12


class _Aes(Cipher):
    def __init__(self, key: bytes) -> None:
        self._cipher = AESGCM(key)
        self.fingerprint = sha256(key).hexdigest()

    def encrypt_bytes(self, content: bytes, place: str) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, content, place.encode())

    def decrypt_bytes(self, encrypted: bytes | None, place: str) -> bytes | None:
        nonce, body = (encrypted or b"")[:_NONCE_BYTES], (encrypted or b"")[_NONCE_BYTES:]
        try:
            return self._cipher.decrypt(nonce, body, place.encode())
        except (InvalidTag, ValueError):
            return None


def fingerprint_in(folder: Path) -> str | None:
    """That of the folder's key: blank if the file is empty, and None if there is none."""
    file = folder / KEY
    key = file.read_bytes() if file.exists() else None
    return None if key is None else sha256(key).hexdigest() if key else ""


def cipher_in(folder: Path, fingerprint: str | None) -> Cipher:
    """The folder's key. A new one is made if the database knows of none, or if the file has been emptied."""
    file = folder / KEY
    try:
        key = file.read_bytes() if file.exists() else None
        if key == b"" or (fingerprint is None and len(key or b"") != _KEY_BYTES):
            return _Aes(_make_key(file))
    except OSError as error:
        raise StorageError(f"can't use {file}: {error}; choose another folder with --data") from None
    if key is None or fingerprint not in (None, sha256(key).hexdigest()):
        raise StorageError(
            f"{file} is {'missing' if key is None else 'not the key of the database beside it'}, so stored"
            " matches can't be read; put the right file back, or put an empty one there to give up the"
            " matches and keep the records"
        )
    return _Aes(key)


def _make_key(file: Path) -> bytes:
    key, draft = secrets.token_bytes(_KEY_BYTES), file.with_suffix(".new")
    with open_private(draft, "wb") as stream:
        stream.write(key)
        stream.flush()
        flush(stream.fileno())
    draft.replace(file)
    flush_names(file.parent)
    return key
