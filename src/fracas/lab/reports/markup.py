"""Builds HTML and SVG as trees, so that a pack's text can only ever be text."""

from xml.etree.ElementTree import Element

from fracas.lab.text import said_in


def tag(name: str, *children: Element | str, **attributes: object) -> Element:
    """`kind` is the class, and an underscore in any other attribute's name is a hyphen.

    Only the first child may be text.
    """
    named = {"class" if key == "kind" else key.replace("_", "-"): value for key, value in attributes.items()}
    element = Element(name, {key: _written(value) for key, value in named.items()})
    for child in children:
        if isinstance(child, str):
            element.text = child
        else:
            element.append(child)
    return element


def _written(value: object) -> str:
    return value if isinstance(value, str) else f"{value:.1f}" if isinstance(value, float) else str(value)


def linked(example: int | None, *children: Element | str) -> list[Element | str]:
    """A link to one of a report's examples, if there is one."""
    return [*children] if example is None else [tag("a", *children, href=f"#replay-{example}")]


def translate(tree: Element, language: str) -> None:
    for element in tree.iter():
        element.text = element.text and said_in(language, element.text)
        element.attrib = {key: said_in(language, value) for key, value in element.attrib.items()}
