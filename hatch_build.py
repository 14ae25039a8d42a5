"""The wheel's build hook: Vite builds the client, and mypyc compiles the rules where there is a C compiler.

FRACAS_COMPILE=0 skips compiling, and FRACAS_COMPILE=1 makes a missing compiler an error. With a working
compiler, a failure to compile is always an error, so a type error can't silently cost the speed.
FRACAS_CLIENT names a client that is already built. An editable install does neither step.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PROBE = """
from setuptools import Extension, setup

open("probe.c", "w").write("#include <Python.h>\\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\\n")
setup(name="probe", packages=[], ext_modules=[Extension("probe", ["probe.c"])], script_args=["build_ext"])
"""


class Hook(BuildHookInterface[Any]):
    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # Nothing is built in `src`, where a compiled module would shadow its source.
        self.scratch = Path(tempfile.mkdtemp(prefix="fracas-build-"))
        client = os.environ.get("FRACAS_CLIENT") or self.build_client(self.scratch)
        build_data["force_include"][str(Path(client).resolve())] = "fracas/server/static"
        if self.wants_compiling(self.scratch):
            for library in self.compile(self.scratch / "src"):
                build_data["force_include"][str(library)] = library.relative_to(
                    self.scratch / "src"
                ).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch is not None:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def build_client(self, scratch: Path) -> Path:
        npm = shutil.which("npm")
        if npm is None:
            sys.exit(
                "Building Fracas from source needs Node 20 or later, with npm. Install it, or use a wheel."
            )
        web = shutil.copytree(
            Path(self.root, "web"), scratch / "web", ignore=shutil.ignore_patterns("node_modules")
        )
        subprocess.run([npm, "ci"], cwd=web, check=True)
        subprocess.run([npm, "run", "build", "--", "--outDir", str(scratch / "client")], cwd=web, check=True)
        return scratch / "client"

    def wants_compiling(self, scratch: Path) -> bool:
        wish = os.environ.get("FRACAS_COMPILE")
        if wish in ("0", "1"):
            return wish == "1"
        if subprocess.run([sys.executable, "-c", _PROBE], cwd=scratch, capture_output=True).returncode == 0:
            return True
        self.app.display_warning("No C compiler with Python's headers: Fracas is installed uncompiled.")
        return False

    def compile(self, source: Path) -> list[Path]:
        shutil.copytree(
            Path(self.root, "src"), source, ignore=shutil.ignore_patterns("__pycache__", "static")
        )
        package = source / "fracas"
        found = (path for pattern in self.config["compiled"] for path in sorted(package.glob(pattern)))
        files = [path.relative_to(source) for path in found if path.name not in self.config["uncompiled"]]
        modules = [".".join(path.with_suffix("").parts) for path in files]
        scripts, importing = Path(self.root, "scripts"), os.pathsep.join([str(source), *sys.path])
        expand = [sys.executable, str(scripts / "expand.py"), *modules]
        subprocess.run(expand, cwd=source, env=os.environ | {"PYTHONPATH": importing}, check=True)
        job = [json.dumps(self.config["inlined"]), *map(str, files)]
        subprocess.run([sys.executable, str(scripts / "compile.py"), *job], cwd=source, check=True)
        return sorted(path for path in (source / "fracas").rglob("*") if path.suffix in (".so", ".pyd"))
