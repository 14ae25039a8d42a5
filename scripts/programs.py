"""Finds the programs that the tests start, or fetches them into `.build`. Neither needs root."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

FETCHED = Path(__file__).resolve().parents[1] / ".build" / "programs"

_PACKAGES = {"initdb": "postgresql", "nginx": "nginx", "firefox": "firefox"}
_DEBIAN = {"firefox": "firefox-esr"}
_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/*/bin",
    "usr/sbin",
    "sbin",
    "bin",
    "usr/lib/firefox-esr",
    "Applications/Firefox.app/Contents/MacOS",
)


def program(name: str) -> Path:
    """Links are followed, so the programs that come with it are beside it."""
    home = FETCHED / _PACKAGES[name]
    if not (
        found := shutil.which(_DEBIAN.get(name, name))
        or shutil.which(name)
        or _under(Path("/"), name)
        or _under(home, name)
    ):
        _fetch(_PACKAGES[name], home)
    if found := found or _under(home, name):
        return Path(found).resolve()
    raise SystemExit(f"The tests need {_PACKAGES[name]}. Install it, and put {name} on PATH.")


def environment(home: Path) -> dict[str, str]:
    """For a program that was fetched into `home`, with its libraries."""
    return os.environ | {"LD_LIBRARY_PATH": ":".join(map(str, home.glob("**/lib/*-linux-gnu")))}


def _under(root: Path, name: str) -> Path | None:
    paths = (f"{place}/{each}" for place in _PLACES for each in (_DEBIAN.get(name, name), name))
    return next((each for path in paths for each in sorted(root.glob(path), reverse=True)), None)


def _fetch(package: str, home: Path) -> None:
    if shutil.which("apt-get"):
        _unpack_debian(_DEBIAN.get(package, package), home)
    elif conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        subprocess.run([conda, "create", "-qy", "-p", home, "-c", "conda-forge", package], check=True)


def _unpack_debian(package: str, home: Path) -> None:
    """With the packages that installing it would add to this system."""
    with tempfile.TemporaryDirectory() as temp:
        for folder in ("lists/partial", "archives/partial"):
            Path(temp, folder).mkdir(parents=True)
        settings = (
            f"Dir::State::Lists={temp}/lists",
            f"Dir::Cache={temp}",
            "Debug::NoLocking=1",
            "APT::Sandbox::User=root",
        )
        apt = ["apt-get", "-qq", *(f"-o={each}" for each in settings)]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--download-only", "--no-install-recommends", package], check=True)
        home.mkdir(parents=True, exist_ok=True)
        for archive in Path(temp).glob("archives/*.deb"):
            subprocess.run(["dpkg-deb", "--extract", archive, home], check=True)


if __name__ == "__main__":
    for each in _PACKAGES:
        print(program(each))
