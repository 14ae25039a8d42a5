"""Builds HTML and SVG as trees, so that a pack's text can only ever be text."""

from xml.etree.ElementTree import Element


def tag(name: str, *children: Element | str, **attributes: object) -> Element:
    """`kind` is the class, and an underscore in any other attribute's name is a hyphen."""
    named = {"class" if key == "kind" else key.replace("_", "-"): value for key, value in attributes.items()}
    element = Element(
        name,
        {key: f"{value:.1f}" if isinstance(value, float) else str(value) for key, value in named.items()},
    )
    for child in children:
        if not isinstance(child, str):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element
