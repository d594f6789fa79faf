"""Writing XML, for Tiled and Particle Designer."""

from pathlib import Path
from typing import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, properties: Mapping[str, object]) -> None:
    """Adds Tiled's custom properties."""
    if properties:
        group = add(parent, "properties")
        for name, value in properties.items():
            kind = {bool: "bool", int: "int", float: "float", str: "string"}[type(value)]
            add(group, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else value)


def save(root: Element, path: Path) -> None:
    indent(root, " ")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n', encoding="utf-8")
