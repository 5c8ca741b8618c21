"""SVG files of named groups, which may use each other."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game.draw.ink import parsed

source = cache(parsed)


def group(path: Path, name: str) -> Element:
    return next(each for each in source(path).iter("g") if each.get("id") == name)


def has_group(path: Path, name: str) -> bool:
    return any(each.get("id") == name for each in source(path).iter("g"))


def inlined(path: Path, name: str) -> Element:
    """A copy of a group in which each `use`, which the loader would skip, is replaced by what it refers to."""
    return _copied(group(path, name), path)


def with_paints(shapes: str, path: Path) -> str:
    """With those of a file's gradients that they name."""
    paints = (paint for defs in source(path).iter("defs") for paint in defs if f"url(#{paint.get('id')})" in shapes)
    return f"<defs>{''.join(tostring(paint, 'unicode') for paint in paints)}</defs>{shapes}"


def _copied(element: Element, path: Path) -> Element:
    if element.tag == "use":
        file, _, name = element.attrib["href"].partition("#")
        copy = Element("g", {key: value for key, value in element.items() if key != "href"})
        copy.append(inlined(path.with_name(file) if file else path, name))
    else:
        copy = Element(element.tag, element.attrib)
        copy.extend([_copied(child, path) for child in element])
    return copy
