"""All the files of an exported game."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from pathlib import Path

from fracas.kernel.errors import BadFile, printable, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.packs import limits
from fracas.packs.checking.media import format_of, media_problem
from fracas.packs.cover import COVER, TAGLINE, TITLE, cover_of
from fracas.packs.reading.files import read_bytes
from fracas.packs.reading.front import LOCALES, Front
from fracas.packs.reading.manifest import MANIFEST, read_manifest
from fracas.packs.report import Findings, Unreadable
from fracas.packs.text import Words
from fracas.server.api.icons import icon_set
from fracas.server.api.shelf import game_info
from fracas.server.json_text import to_json
from fracas.server.publishing.client import PAGE, client_files, licences, runtime_files
from fracas.server.publishing.engine import engine_zip
from fracas.server.publishing.locales import locale_for
from fracas.server.rooms.bots import quick_bots
from fracas.server.wire.site import Download, Site, SiteLanguage

# A service worker serves only its own folder, so it stands beside the page.
_OFFLINE = "offline.js"
_NIGHT = "#050d16"
# Opened from the disk, a page can load none of its scripts.
_OFF_DISK = """<script>if (location.protocol === "file:") document.currentScript.after(
"This game needs a web server. Upload its folder, or run this in it: python -m http.server")</script>"""


@dataclass(frozen=True)
class Export:
    """`notes` are for the designer, and stop nothing."""

    files: dict[str, bytes]
    notes: list[str]


def site_files(pack: Pack, folder: Path | None) -> Export:
    """`folder` is the pack's, unless it comes with Fracas. Raises `BadFile`."""
    front, files, notes = _front_of(folder), client_files(pack.game), []
    languages = []
    for tag in front.languages:
        locale, path = locale_for(tag, pack.game, folder), f"{LOCALES}/{tag}.json"
        files[path] = locale.file
        languages.append(SiteLanguage(tag, locale.name, path))
        if locale.untranslated:
            has_own = folder is not None and (folder / path).exists()
            advice = f"translate them in the pack's {path}" + (
                "" if has_own else ", which you can copy from the export"
            )
            notes.append(f"{tag}: {locale.untranslated} of the screens' texts are in English; {advice}.")
    runtime, downloads = runtime_files() | {"game.bin": engine_zip(pack)}, {}
    program = runtime.pop(_OFFLINE)
    for name, data in runtime.items():
        kind, ending = name.split(".")
        downloads[kind] = Download(f"runtime/{kind}-{_hashed(data)}.{ending}", len(data))
        files[downloads[kind].path] = data
    files["LICENSES.txt"] = licences()
    emblem, picture = _icon(front, pack, folder, files)
    game, has_cover = find_game(pack.game), bool(pack.rows(COVER.name))
    site = Site(
        key=f"{pack.game}/{pack.name}",
        game=game_info(game, quick_bots(game), [pack]),
        title=_texts(front, front.title, pack, TITLE, pack.name if game.templates or folder else ""),
        tagline=_texts(front, front.tagline, pack, TAGLINE, ""),
        icon=emblem,
        picture=picture,
        color=front.color or (cover_of(pack)["color"] if has_cover else ""),
        credits=front.credits,
        languages=languages,
        downloads=downloads,
    )
    files[PAGE] = _page(files[PAGE].decode(), site, front, files).encode(errors="replace")
    release = {"files": sorted(files), "version": _hashed(b"".join(files.values()))}
    files[_OFFLINE] = f"const RELEASE = {json.dumps(release)};\n".encode() + program
    return Export(files, notes)


def _front_of(folder: Path | None) -> Front:
    try:
        front = read_manifest(folder, "", Findings()).front if folder else Front()
    except Unreadable as problem:
        raise BadFile(f"{problem.place}: {problem}") from None
    if front.problems:
        raise BadFile(f"{MANIFEST}: {front.problems[0]}")
    return front


def _texts(front: Front, given: dict[str, str], pack: Pack, key: str, otherwise: str) -> dict[str, str]:
    """By language. `pack.toml` wins over the `text` table."""
    anyhow = next(iter(given.values()), "")
    texts = {
        tag: given.get(tag) or anyhow or Words(pack, tag).get(key) or otherwise for tag in front.languages
    }
    return {tag: text for tag, text in texts.items() if text}


def _icon(front: Front, pack: Pack, folder: Path | None, files: dict[str, bytes]) -> tuple[str, str]:
    """An emblem's SVG path, or else the path of a picture that is added to `files`."""
    if "." not in front.icon:
        if front.icon and front.icon not in icon_set():
            raise BadFile(f"{MANIFEST}: {unknown('icon', front.icon, icon_set())}")
        return icon_set().get(front.icon or (cover_of(pack)["icon"] if pack.rows(COVER.name) else ""), ""), ""
    assert folder is not None
    try:
        data = read_bytes(folder / front.icon, folder, limits.IMAGE_BYTES)
        problem = media_problem("icon.png", data, limits.IMAGE_BYTES)
    except Unreadable as error:
        problem = str(error)
    if problem:
        raise BadFile(printable(f"{MANIFEST}: the icon {front.icon}: {problem}"))
    files[path := f"assets/icon-{_hashed(data)}.{format_of('icon.png', data)}"] = data
    return "", path


def _page(page: str, site: Site, front: Front, files: dict[str, bytes]) -> str:
    """The client's own page, with the game's name and look, and a progress bar until the engine is ready."""
    language = front.languages[0]
    cover = json.loads(files[site.languages[0].file]).get(f"{site.game.name}.cover", {})
    title, night = (
        escape(site.title.get(language) or cover.get("title", site.game.name)),
        front.background or _NIGHT,
    )
    color = site.color or "#4fe0cf"
    if site.icon:
        shape = f'<path fill="{color}" d="{site.icon}"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{shape}</svg>'
        files[f"assets/icon-{_hashed(svg.encode())}.svg"] = svg.encode()
    icon = next((name for name in files if name.startswith("assets/icon-")), "")
    # As an escape, a bracket can't end the script.
    data = to_json(site).replace("<", "\\u003c")
    script = f'<script type="application/json" id="site">{data}</script>'
    picture = f'<img src="{icon}" alt="">' if icon else ""
    splash = f'<main id="splash">{picture}<h1>{title}</h1><progress></progress>{_OFF_DISK}</main>'
    tokens = "".join(
        f"--{name}: {value};"
        for name, value in (("accent", front.color), ("night", front.background))
        if value
    )
    changes = {
        'lang="en"': f'lang="{language}"',
        "<title>Fracas</title>": f"<title>{title}</title>\n{script}",
        f'content="{_NIGHT}"': f'content="{night}"',
        "</head>": f"<style>:root, :root [data-game] {{ {tokens} }}</style></head>",
        "Fracas needs": f"{title} needs",
        '<div id="app">': f'{splash}<div id="app">',
    }
    if icon:
        changes[re.findall(r'(?<=rel="icon" href=")[^"]*', page)[0]] = icon
    # In one pass, so that a title is never taken for markup to change.
    return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], page)


def _hashed(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
