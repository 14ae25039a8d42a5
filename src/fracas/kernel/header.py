"""What saves and replays share: a format name, a version, and the checks on both."""

from fracas.kernel.errors import BadFile
from fracas.kernel.records import Json


def check_header(data: Json, kind: str, newest: int) -> None:
    """Refuses anything but a Fracas file of this `kind`, from this version of Fracas or an earlier one."""
    if not isinstance(data, dict) or data.get("format") != f"fracas-{kind}":
        raise BadFile(f"this is not a Fracas {kind}")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise BadFile(f"this {kind} is damaged: it has no version")
    if version > newest:
        raise BadFile(f"this {kind} is from a newer Fracas (format {version}); upgrade Fracas to open it")
