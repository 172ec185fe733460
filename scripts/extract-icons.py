#!/usr/bin/env python3
"""Writes the outlines that the symbol recipes use, and their licence, from Debian's bootstrap-icons package.

Usage: apt-get install bootstrap-icons && scripts/extract-icons.py
"""
import sys
from pathlib import Path
from xml.etree import ElementTree

ICONS = Path("/usr/share/bootstrap-icons/svg")
COPYRIGHT = Path("/usr/share/doc/bootstrap-icons/copyright")
CATALOG = Path(__file__).resolve().parent.parent / "Sources/Drawing/TintypeSymbols/Catalog"


def names_in_use():
    for line in (CATALOG / "recipes.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            sources = (step.split()[0] for step in line.split(" ", 1)[1].split(";"))
            yield from (source for source in sources if source[0].isalnum())


def outlines(name):
    shapes = list(ElementTree.parse(ICONS / f"{name}.svg").getroot())
    if any(shape.get("d") is None for shape in shapes):
        sys.exit(f"{name} has a shape that is not a path")
    return "|".join(("!" if shape.get("fill-rule") == "evenodd" else "") + shape.get("d") for shape in shapes)


if not ICONS.is_dir():
    sys.exit("Install the Debian package bootstrap-icons first.")
names = set(names_in_use())
if unknown := sorted(name for name in names if not (ICONS / f"{name}.svg").exists()):
    sys.exit(f"bootstrap-icons has no {', '.join(unknown)}")
names |= {f"{name}-fill" for name in names if (ICONS / f"{name}-fill.svg").exists()}
header = ["# version 1", "# Written by scripts/extract-icons.py. Paths are parted by |, and ! marks the even-odd rule."]
(CATALOG / "icons.txt").write_text("\n".join(header + [f"{name} {outlines(name)}" for name in sorted(names)]) + "\n")
terms = COPYRIGHT.read_text().rsplit("License: MIT\n", 1)[1]
(CATALOG / "LICENSE").write_text(
    "icons.txt holds outlines from Bootstrap Icons, under the MIT licence.\n\n"
    "Copyright 2019-2021 The Bootstrap Authors\n\n"
    + "".join(("" if line.strip() == "." else line.strip()) + "\n" for line in terms.splitlines()))
