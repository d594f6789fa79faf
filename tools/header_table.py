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
# Only the declarations at the start of a line, and not those that specialise a template.
DECLARATION = re.compile(r"^(?:namespace ([\w:]+) \{|\}  // (namespace)|(?:class|struct) (?:TUFF_API )?(\w+) [:{f])", re.M)


def list_classes(header: Path) -> list[str]:
    scopes: list[str] = []
    names = []
    for opened, closed, name in DECLARATION.findall(header.read_text()):
        if opened:
            scopes.append(opened)
        elif closed:
            scopes.pop()
        elif "tuff::binder" not in scopes:
            names.append("::".join([*scopes, name]))
    return names


def generate(root: Path) -> str:
    headers = (root / "build/src/generated/public_headers.txt").read_text().split()
    rows = {name: header for header in headers for name in list_classes(root / "src" / header)}
    return HEADING + "".join(f"| `{name}` | `<{rows[name]}>` |\n" for name in sorted(rows))
