"""A bystander's worst wait for an acknowledgement while someone else does something costly.

    PYTHONPATH=bench python -m stalls FRACAS [GROUP | GROUP.SCENARIO]...

Each scenario has a server of its own, on loopback. It exits 1 if any wait was over the limit.
To add a group, add a module whose `SCENARIOS` lists functions that take a `Stage`.
"""

import argparse
import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module

import uvloop

import stalls
from stalls.harness import Scenario, run


def scenarios() -> Iterator[tuple[str, Scenario]]:
    for module in pkgutil.iter_modules(stalls.__path__):
        if not module.name.startswith("_"):
            for scenario in getattr(import_module(f"stalls.{module.name}"), "SCENARIOS", ()):
                yield f"{module.name}.{scenario.__name__}", scenario


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("fracas")
    parser.add_argument("wanted", nargs="*")
    given, known = parser.parse_args(), dict(scenarios())
    chosen = [name for name in known if not given.wanted or {name, name.split(".")[0]} & {*given.wanted}]
    if not chosen:
        parser.error(f"choose from {', '.join(known)}")
    passed = [uvloop.run(run(given.fracas, known[name])) for name in chosen]
    sys.exit(not all(passed))


main()
