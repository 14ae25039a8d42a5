"""What the user docs show and the code has, one fact to a line. To pin what the docs have gained:

python -m tests.release.surface
"""

import inspect
import re
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import Mock

import typer

import fracas
from fracas.cli.main import app
from fracas.server.app import all_routes
from fracas.server.typescript import modules

ROOT = Path(__file__).parents[2]
SERVER = Path(fracas.__file__).with_name("server")
PINS = Path(__file__).with_name("surface.txt")

# What a page describes without giving its full name.
IMPLIED = {
    "bots.md": "kernel.state.Sight",
    "lab.md": "lab.sweep lab.diff lab.tune kernel.yardstick.Yardstick",
    "packs.md": "kernel.pack.Pack",
    "python.md": "Event Match Result",
    "protocol.md": "verb args ranks path value",
}
# The classes that users make for themselves, so that their arguments count.
CONSTRUCTED = {"Command", "Crew", "Option", "Recorder", "Result", "Setup", "State", "Subject"}
_DOTTED = r"\b(?:fracas|kernel|combat|packs|lab|choreography)(?:\.\w+)+"


def pages(root=ROOT):
    """The code on each page that users read, and in each example."""
    for page in {root / "README.md", *root.glob("docs/*.md")} - {root / "docs" / "architecture.md"}:
        spans = re.findall(r"```.*?```|`.*?`", page.read_text("utf-8"), re.DOTALL)
        yield page.name, " ".join([*spans, IMPLIED.get(page.name, "")])
    for example in root.glob("examples/**/*.py"):
        yield example.name, example.read_text("utf-8")


def python_names(code):
    """The names in `code` that belong to a module which it names, with their members and arguments."""
    words = set(re.findall(r"\b[a-zA-Z]\w*", code))
    yield from (f"fracas.{name}" for name in fracas.__all__)
    for name in words.intersection(fracas.__all__):
        yield from _described(f"fracas.{name}", getattr(fracas, name), words)
    for dotted in set(re.findall(_DOTTED, code)):
        parts = dotted.removeprefix("fracas.").split(".")
        for path in (".".join(["fracas", *parts[: end + 1]]) for end in range(len(parts))):
            with suppress(AttributeError):  # A file's name, such as fracas.db.
                if inspect.ismodule(module := resolve_name(path)):
                    for name in filter(lambda name: _defines(module, name), words):
                        yield from _described(f"{path}.{name}", getattr(module, name), words)


def _defines(module, name):
    """Or offers it on purpose, which a bare import doesn't."""
    home = getattr(getattr(module, name, None), "__module__", None)
    constant = hasattr(module, name) and re.search(rf"^{name}[: ]", inspect.getsource(module), re.MULTILINE)
    return home == module.__name__ or name in getattr(module, "__all__", ()) or constant


def _described(name, value, words):
    yield name
    # The docs name the classes of `combat`, and none of their members.
    if inspect.isclass(value) and re.match(r"fracas\.(?!combat)", value.__module__):
        fields = re.findall(r"^    (\w+):|self\.(\w+)(?::.*)? =", inspect.getsource(value), re.MULTILINE)
        for member in words.intersection([*vars(value), *map("".join, fields)]):
            yield from _described(f"{name}.{member}", getattr(value, member, None), words)
        value = value.__init__ if value.__name__ in CONSTRUCTED else None
    if inspect.isfunction(value):
        parameters = [each for each in inspect.signature(value).parameters.values() if each.name != "self"]
        for at, each in enumerate(parameters):
            yield f"{name}({at}: {each.name}{'' if each.default is each.empty else '?'})"


def flags(code):
    root = typer.main.get_command(app)
    shown = set(re.findall(r"--[\w-]+", code))
    for name, command in {"": root, **root.commands}.items():
        for flag in ["", *shown.intersection(flag for each in command.params for flag in each.opts)]:
            yield " ".join(filter(None, ("fracas", name, flag)))


def routes():
    """Declaring them asks little of the server's parts."""
    return [f"{route.method} {route.path}" for route in all_routes(*[Mock()] * 5, None)]


def socket_events():
    return re.findall(
        r'^ +"(\w+)": (?:self\._|lambda)', (SERVER / "api" / "sockets.py").read_text("utf-8"), re.MULTILINE
    )


def wire_fields(code):
    words = set(re.findall(r"\w+", code))
    for record, body in re.findall(
        r"export interface (\w+) \{\n(.*?)\n\}", modules()["net/wire.ts"], re.DOTALL
    ):
        for name, optional in re.findall(r"^ +(\w+)(\??):", body, re.MULTILINE):
            if name in words:
                yield f"wire {record}.{name}{optional}"


def surface(codes, protocol):
    """What the code has of all that `codes` name. Wire fields are looked for only in `protocol`."""
    names = (name for code in codes for name in python_names(code))
    events = (f"event {name}" for name in socket_events())
    return {*names, *flags(" ".join(codes)), *routes(), *events, *wire_fields(protocol)}


def documented(root=ROOT):
    codes = dict(pages(root))
    return surface(
        codes.values(), " ".join(codes[page] for page in ("protocol.md", "server.md", "client.py"))
    )


def pinned():
    return set(PINS.read_text("utf-8").splitlines())


if __name__ == "__main__":
    PINS.write_text("".join(f"{fact}\n" for fact in sorted(pinned() | documented())), "utf-8")
