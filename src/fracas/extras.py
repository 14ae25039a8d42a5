"""How to add one of the optional extras to this installation."""

import os
import re
import shlex
import sys
from importlib.util import find_spec


def install_command(extra: str) -> str:
    """It names the extra's own requirements, since the name `fracas` in a package index is someone else's."""
    from importlib.metadata import requires

    wanted = re.compile(rf"""extra == ["']{extra}["']""")
    # Unquoted, a shell would take the `>` in a requirement for a redirection.
    packages = [
        f'"{line.partition(";")[0].strip()}"' for line in requires("fracas") or () if wanted.search(line)
    ]
    python = sys.executable
    if os.name != "nt":
        python = shlex.quote(python)
    elif " " in python:
        python = f'"{python}"'
    # The environments that uv makes have no pip.
    installer = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    return " ".join([installer, *packages])
