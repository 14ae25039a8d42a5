"""Compiles modules with mypyc into one shared library, in the current folder, with a stub beside each.

    python scripts/compile.py INLINED_AS_JSON FILE...

This is the one place that relies on what mypyc doesn't promise: the names in the C that it writes. mypyc has
no way to ask for a function to be inlined, and without that a game of Ships takes a quarter more
instructions. So mypyc's version is pinned, and `tests/packaging/test_compiling.py` fails if the names change.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup


def write_c(paths: list[str], inlined: dict[str, list[str]]) -> list[Extension]:
    # The build's environment lacks the libraries that uncompiled modules import.
    flags = ["--config-file=", "--follow-imports=silent"]
    modules = mypycify([*flags, *paths], opt_level="3", debug_level="0", group_name="fracas.compiled")
    (header,) = Path("build").rglob("__native_internal*.h")
    text = header.read_text()
    header.write_text(text + _inlining(text, inlined) + _least_effort(text))
    return modules


def _inlining(header: str, inlined: dict[str, list[str]]) -> str:
    """Tells GCC or Clang to inline these functions, whose error handling makes them look too big for it."""
    declared = {name: whole for whole, name in re.findall(r"^extern (.*\bCPyDef_(\w+)\(.*)$", header, re.M)}
    lines = []
    for module, functions in inlined.items():
        for function in functions:
            # mypyc's name for a function starts with as little of its module's path as is unique.
            path = module.split("/")
            names = ("___".join([*path[at:], *function.split(".")]) for at in range(len(path)))
            name = next((name for name in names if name in declared), None)
            if name is None:
                sys.exit(f"pyproject.toml asks to inline {function}, which compiled {module} doesn't have.")
            lines.append(f"inline __attribute__((always_inline)) {declared[name]}\n")
    return f"#ifdef __GNUC__\n{''.join(lines)}#endif\n"


def _least_effort(header: str) -> str:
    """Tells GCC not to labour over what runs once at import, or only converts arguments from Python."""
    levels = {r"CPyDef_\w+_top_level__": "O0", r"CPyPy_\w+|CPyDef_\w+_glue": "O1"}
    lines = [
        f'__attribute__((optimize("{level}"))) {declaration}\n'
        for names, level in levels.items()
        for declaration in re.findall(rf"^extern (.*\b(?:{names})\(.*)$", header, re.M)
    ]
    return f"#if defined(__GNUC__) && !defined(__clang__)\n{''.join(lines)}#endif\n"


def _is_gcc() -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    told = subprocess.run([*compiler, "--version"], capture_output=True, text=True).stdout if compiler else ""
    return "Free Software Foundation" in told


if __name__ == "__main__":
    modules = write_c(sys.argv[2:], json.loads(sys.argv[1]))
    if _is_gcc():
        # mypyc writes one large file. Link-time optimisation shares the work on it among the cores.
        modules[0].extra_compile_args = [*modules[0].extra_compile_args, "-flto"]
        modules[0].extra_link_args = ["-flto=auto"]
    setup(
        name="fracas", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--inplace", "-j2"]
    )
