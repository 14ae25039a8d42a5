"""The difference between two views, as values to set at paths."""

from dataclasses import dataclass

from fracas.kernel.errors import BadFile
from fracas.kernel.flattening import differences, plain
from fracas.kernel.records import Json


@dataclass(frozen=True)
class ViewChange:
    """Sets the value at `path` in the view. An empty path replaces the whole view."""

    path: list[int | str]
    value: Json

    def to_json(self) -> Json:
        return {"path": self.path, "value": self.value}


def changes(old: Json, new: Json, path: tuple[int | str, ...] = ()) -> list[ViewChange]:
    return [ViewChange(at, value) for at, value in differences(old, new, list(path))]


def changed(view: Json, some: list[ViewChange]) -> Json:
    """Applies changes to a view, in place where it can, and returns it."""
    holder = [view]
    for change in some:
        *parents, last = [0, *change.path]
        place: Json = holder
        try:
            for key in parents:
                place = place[key]
            place[last]
            place[last] = plain(change.value)
        except (KeyError, IndexError, TypeError):
            raise BadFile(f"the view has nothing at {'.'.join(map(str, change.path))[:80]}") from None
    return holder[0]
