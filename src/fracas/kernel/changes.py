"""The difference between two views, as values to set at paths."""

from copy import deepcopy
from dataclasses import dataclass

from fracas.kernel.errors import BadFile
from fracas.kernel.records import Json


@dataclass(frozen=True)
class ViewChange:
    """Sets the value at `path` in the view. An empty path replaces the whole view."""

    path: list[int | str]
    value: Json

    def to_json(self) -> Json:
        return {"path": self.path, "value": self.value}


def changes(old: Json, new: Json, path: tuple[int | str, ...] = ()) -> list[ViewChange]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return [change for key in new for change in changes(old[key], new[key], (*path, key))]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [change for at in range(len(new)) for change in changes(old[at], new[at], (*path, at))]
    return [ViewChange(list(path), new)]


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
            place[last] = deepcopy(change.value)
        except (KeyError, IndexError, TypeError):
            raise BadFile(f"the view has nothing at {'.'.join(map(str, change.path))[:80]}") from None
    return holder[0]
