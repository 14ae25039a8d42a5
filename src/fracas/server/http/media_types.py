"""The media type of each kind of file that the server sends."""

import mimetypes

MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


def register_media_types() -> None:
    """Python reads them from the Windows registry, where any installer may have made `.js` plain text.

    A browser refuses to run a module of that type, and the page stays blank.
    """
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
