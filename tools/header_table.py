"""Writes the page that names the header of each class that C++ extensions may use."""

import re
from pathlib import Path

PAGE = Path("docs/headers.md")
HEADING = """<!-- Generated from the public headers by `./dev docs`. -->
# Headers

`#include <aku_plugin.h>` brings [the binding](binding.md), which a program without the engine gets from
`<uslua/uslua.h>`. Each class of the engine is in the header that this table gives.

| Class | Include |
|---|---|
"""
COMMENT_OR_STRING = re.compile(r'''//.*|"(?:[^"\\\n]|\\.)*"|'.'|^#(?:.*\\\n)*.*''', re.M)
NAMESPACE = re.compile(r"namespace ([\w:]+) $")
# This does not match a template's specialisation.
CLASS = re.compile(r"^(?:class|struct) (?:TUFF_API |alignas\(\d+\) |\[\[\w+\]\] )*(\w+)\s+(?:final |:[^{}]*)?\Z", re.M)


def list_classes(header: Path) -> list[str]:
    scopes: list[str | None] = []  # None stands for braces that are no namespace's.
    names = []
    for before, brace in re.findall(r"([^{}]*)([{}])", COMMENT_OR_STRING.sub("", header.read_text())):
        if brace == "}":
            scopes.pop()
            continue
        declared, namespace = CLASS.search(before), NAMESPACE.search(before)
        if declared and None not in scopes and "tuff::binder" not in scopes:
            names.append("::".join([*map(str, scopes), declared[1]]))
        scopes.append(namespace[1] if namespace else None)
    return names


def generate(root: Path) -> str:
    headers = (root / "build/src/generated/public_headers.txt").read_text().split()
    rows = {name: header for header in headers for name in list_classes(root / "src" / header)}
    return HEADING + "".join(f"| `{name}` | `<{rows[name]}>` |\n" for name in sorted(rows))
