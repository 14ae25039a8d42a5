"""All that programs may count on, one fact to a line. To pin what has been added:

python -m tests.release.surface > tests/release/surface.txt
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

import typer

import fracas
from fracas.cli.main import app
from fracas.server.typescript import modules

SERVER = Path(fracas.__file__).with_name("server")

# Beside `fracas` itself, the names that the docs give.
DOCUMENTED = {
    "packs.loader": "builtin_pack inspect load_pack read_sheet read_tables restore_pack",
    "packs.writer": "write_pack",
    "packs.kinds": "Color Flag ListOf Number OneOf Ref Share Text Whole Word",
    "kernel.schema": "Column Kind Table",
    "kernel.options": "Option",
    "kernel.pack": "Pack",
    "kernel.rng": "Rng restore_rng stream",
    "kernel.state": "Sight",
    "kernel.career": "Career",
    "kernel.yardstick": "Bout Yardstick",
    "conformance": "Subject",
    "envs": "env",
    "lab.batch": "plan play record",
    "lab.study": "Setup",
    "lab.crew": "Crew",
    "lab.balance": "balance",
    "lab.sweep": "sweep",
    "lab.diff": "diff",
    "lab.tune": "tune",
}


def python_names():
    for module, names in {"": " ".join(fracas.__all__), **DOCUMENTED}.items():
        home = import_module(f"fracas.{module}".rstrip("."))
        for name in names.split():
            yield from _described(f"{home.__name__}.{name}", getattr(home, name))


def _described(name, value):
    yield name
    if inspect.isclass(value):
        for member, held in vars(value).items():
            if member == "__init__" or not member.startswith("_"):
                yield from _described(f"{name}.{member}", held)
    elif inspect.isfunction(value):
        for at, parameter in enumerate(inspect.signature(value).parameters.values()):
            if parameter.name != "self":
                yield f"{name}({at}: {parameter.name}{'' if parameter.default is parameter.empty else '?'})"


def flags():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        yield from (
            " ".join(filter(None, ("fracas", name, flag))) for each in command.params for flag in each.opts
        )


def routes():
    found = ["GET /healthz"]
    for file in sorted(SERVER.rglob("routes.py")):
        source = file.read_text(encoding="utf-8")
        prefix = re.search(r'APIRouter\(prefix="(.*?)"', source)[1]
        found += [
            f"{verb.upper()} {prefix}{path}" for verb, path in re.findall(r'@router\.(\w+)\("(.*?)"', source)
        ]
    return found


def socket_events():
    return re.findall(
        r'^ +"(\w+)": (?:self\._|lambda)', (SERVER / "sockets.py").read_text("utf-8"), re.MULTILINE
    )


def wire_fields():
    for path, text in modules().items():
        for record, body in re.findall(r"export interface (\w+) \{\n(.*?)\n\}", text, re.DOTALL):
            fields = (line.strip(" ;").split(": ") for line in body.splitlines())
            names = (name + (f"={kind}" if name == "type" else "") for name, kind, *_ in fields)
            yield f"{path.removesuffix('/wire.ts')} {record}", list(names)


def surface():
    records = (f"wire {record}.{name}" for record, names in wire_fields() for name in names)
    return {*python_names(), *flags(), *routes(), *(f"event {name}" for name in socket_events()), *records}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
