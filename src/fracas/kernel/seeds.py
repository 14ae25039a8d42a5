"""Seeds as people type them."""

from hashlib import sha256
from unicodedata import normalize

# 52 bits survive a trip through JavaScript.
SEED_BITS = 52


def typed_seed(text: str) -> int | None:
    """A whole number stands for itself, and any other words for a hash of them. Blank is no seed.

    Letter case, letter width and spacing make no difference.
    """
    words = " ".join(normalize("NFKC", text).casefold().split())
    if not words:
        return None
    if words.isascii() and words.removeprefix("-").isdigit() and len(words) <= 20:
        return int(words)
    return int.from_bytes(sha256(words.encode(errors="replace")).digest()) >> (256 - SEED_BITS)
