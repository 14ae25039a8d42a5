"""Imports a user's bot class. That runs their code, so no name from a socket may ever come here."""

import hashlib
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from fracas.kernel.bot import Bot
from fracas.kernel.errors import BadFile, BadOption, UnknownName, unknown


def import_bot(spec: str) -> type[Bot]:
    """`spec` is `package.module:Class` or `path/to/file.py:Class`."""
    home, _, name = spec.rpartition(":")
    if not home or not name:
        raise BadOption(f'bot "{spec}": name a class as file.py:Class or package.module:Class')
    is_file = home.endswith(".py")
    if is_file and not Path(home).expanduser().is_file():
        raise BadFile(f'bot "{spec}": there is no file {home}')
    try:
        module = _import_file(Path(home).expanduser().resolve()) if is_file else import_module(home)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{home}.".startswith(f"{error.name}."):
            raise UnknownName(
                f'bot "{spec}": no module {home} is installed; to load a file, write its path with .py'
            ) from None
        raise BadFile(f'bot "{spec}": importing {home} raised {type(error).__name__}: {error}') from error
    found = getattr(module, name, None)
    if found is None:
        bots = [each for each, value in vars(module).items() if _is_bot(value) and value is not Bot]
        raise UnknownName(f"{home}: {unknown('bot class', name, bots)}")
    if not isinstance(found, type) or not issubclass(found, Bot):
        raise BadOption(f'bot "{spec}": {name} is not a subclass of fracas.Bot')
    if found.choose is Bot.choose:
        raise BadOption(f'bot "{spec}": {name} needs a choose method')
    return found


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)


def _import_file(path: Path) -> ModuleType:
    """Once in a process, under a name that can shadow no other module. It may import the files beside it."""
    name = f"fracas_bot_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path)
        assert spec is not None and spec.loader is not None
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))
        sys.modules[name] = module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
