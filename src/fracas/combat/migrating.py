"""Reshapes the parts of a state that version 1 of every game's save wrote alike."""

from fracas.kernel.records import Json


def unit_from_version_1(unit: Json, **renamed: Json) -> Json:
    """Version 1 kept a unit's fields in groups, and its sets of slots as lists."""
    groups = (unit.get(group, {}) for group in ("condition", "vitals", "numbers", "counts"))
    fields = unit | {name: value for group in groups for name, value in group.items()}
    if "waits" in fields:
        used, spent = mask_from_version_1(fields["used"]), mask_from_version_1(fields["spent"])
        fields["cooldowns"] = {"waits": fields["waits"], "used_this_turn": used, "spent": spent}
    return fields | {"held": fields.get("statuses")} | renamed


def mask_from_version_1(slots: list[int]) -> int:
    return sum({1 << min(slot, 64) for slot in slots})
