"""Turns the plans in layouts/ into Tiled maps.

A plan is a row of sections, written one under another with an empty line between them, and aligned at
the bottom. Water fills the lowest two rows wherever there is no ground.

    #  ground    =  plank    ^  spikes    %  back wall    T  tree    I  column    1 to 9  a sign

The other letters are in MARKS and PATHS. A straight run of a letter in PATHS is one object's path.
"""

from pathlib import Path
from random import Random
from typing import Mapping
from xml.etree.ElementTree import Element

from . import terrain
from .terrain import TILE
from .tileset import Tileset
from xmlfile import add, add_properties, save

ROWS = 20
VIEW_WIDTH, VIEW_HEIGHT = 320, 180
MARKS = {"P": "start", "G": "beacon", "L": "lantern", "o": "firefly", "*": "star", "S": "spring", "C": "crate",
         "x": "crumble"}
PATHS = {"b": "beetle", "h": "hedgehog", "w": "wasp", "m": "lift", "r": "bridge"}
SIGNS = {"1": "move", "2": "jump", "3": "stomp", "4": "lantern", "5": "crate", "6": "spring", "7": "hedgehog",
         "8": "crumble"}

Cell = tuple[int, int]
Tiles = dict[Cell, int]


class Plan:
    def __init__(self, name: str) -> None:
        self.rows = [""] * ROWS
        for section in (Path(__file__).parent / "layouts" / f"{name}.txt").read_text().split("\n\n"):
            lines = section.split()
            width = max(map(len, lines))
            self.rows = [row + line.ljust(width, ".")
                         for row, line in zip(self.rows, [""] * (ROWS - len(lines)) + lines)]
        self.width = len(self.rows[0])

    def at(self, x: int, y: int) -> str:
        """The edges carry on outside the plan."""
        return self.rows[max(0, min(ROWS - 1, y))][max(0, min(self.width - 1, x))]

    def find(self, letters: str) -> list[Cell]:
        return [(x, y) for x in range(self.width) for y in range(ROWS) if self.at(x, y) in letters]


def solid_tiles(plan: Plan, tileset: Tileset, random: Random) -> Tiles:
    tiles = {cell: tileset.spikes for cell in plan.find("^")}
    for x, y in plan.find("#"):
        mask = sum((plan.at(x + dx, y + dy) == "#") << bit for bit, (dx, dy) in enumerate(terrain.NEIGHBOURS))
        choices = tileset.ground[terrain.simplify(mask)]
        tiles[x, y] = random.choice(choices + choices[:1] * 3)
    for x, y in plan.find("="):
        tiles[x, y] = tileset.planks[plan.at(x - 1, y) != "=", plan.at(x + 1, y) != "="]
    return tiles


def wall_tiles(plan: Plan, tileset: Tileset) -> Tiles:
    """A wall hangs from each % down to the ground."""
    tiles = {}
    for x, y in plan.find("%"):
        while y < ROWS and plan.at(x, y) != "#":
            tiles[x, y] = tileset.wall
            y += 1
    return tiles


def scenery_tiles(plan: Plan, tileset: Tileset, random: Random) -> Tiles:
    tiles = {}

    def stand(rows: list[list[int]], x: int, y: int) -> None:
        for up, row in enumerate(reversed(rows)):
            tiles.update({(x + across - len(row) // 2, y - up): tile for across, tile in enumerate(row)})

    for x, y in plan.find("#"):
        if plan.at(x, y + 1) != "#" and random.random() < 0.7:
            tiles[x, y + 1] = tileset.vines
        if all(plan.at(x - back, y) == "#" and plan.at(x - back, y - 1) in ".bh" and (x - back, y - 1) not in tiles
               for back in (0, 1)):
            if (chance := random.random()) < 0.2:
                stand(tileset.bush, x, y - 1)
            elif chance < 0.4:
                tiles[x, y - 1] = random.choice(tileset.litter)
    for x, y in plan.find("="):
        if plan.at(x - 1, y) != "=" or plan.at(x + 1, y) != "=":
            while (y := y + 1) < ROWS and plan.at(x, y) != "#":
                tiles[x, y] = tileset.post
    for letter, rows in ("T", tileset.tree), ("I", tileset.column):
        for x, y in plan.find(letter):
            stand(rows, x, next(row for row in range(y, ROWS) if plan.at(x, row + 1) == "#"))
    return tiles


def front_tiles(plan: Plan, tileset: Tileset, random: Random) -> Tiles:
    tiles = {(x, y - 1): random.choice(tileset.tufts) for x, y in plan.find("#")
             if plan.at(x, y - 1) not in "#^SC" and random.random() < 0.6}
    for x in range(plan.width):
        if plan.at(x, ROWS - 2) != "#":
            tiles[x, ROWS - 2], tiles[x, ROWS - 1] = tileset.water, tileset.deep_water
    return tiles


class Map:
    def __init__(self, name: str, tileset: Tileset, properties: Mapping[str, object]) -> None:
        self.name, self.plan, self.tileset = name, Plan(name), tileset
        self._layers = self._objects = 0
        # The backdrops are where Tiled shows them while the view is at the map's bottom left.
        self.root = add(Element("file"), "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                        width=self.plan.width, height=ROWS, tilewidth=TILE, tileheight=TILE, infinite=0,
                        parallaxoriginx=VIEW_WIDTH // 2, parallaxoriginy=ROWS * TILE - VIEW_HEIGHT // 2)
        add_properties(self.root, properties)
        add(self.root, "tileset", firstgid=1, source=f"{tileset.name}.tsx")

    def _add_layer(self, parent: Element, tag: str, name: str, **attributes: object) -> Element:
        self._layers += 1
        return add(parent, tag, id=self._layers, name=name, **attributes)

    def _add_tiles(self, parent: Element, name: str, tiles: Tiles) -> None:
        layer = self._add_layer(parent, "layer", name, width=self.plan.width, height=ROWS)
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(self.plan.width)) for y in range(ROWS))
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def _add_object(self, layer: Element, kind: str, x: int, y: int, **attributes: object) -> Element:
        self._objects += 1
        return add(layer, "object", id=self._objects, type=kind, x=x, y=y, **attributes)

    def _add_things(self) -> None:
        plan, layer = self.plan, self._add_layer(self.root, "objectgroup", "things")
        for x, y in plan.find("".join([*MARKS, *SIGNS])):
            letter = plan.at(x, y)
            thing = self._add_object(layer, MARKS.get(letter, "sign"), x * TILE, y * TILE, width=TILE, height=TILE)
            add_properties(thing, {"text": f"sign.{SIGNS[letter]}"} if letter in SIGNS else {})
        for x, y in plan.find("".join(PATHS)):
            letter = plan.at(x, y)
            if letter not in (plan.at(x - 1, y), plan.at(x, y + 1)):
                dx, dy = (1, 0) if plan.at(x + 1, y) == letter else (0, -1)
                cells = next(count for count in range(plan.width) if plan.at(x + dx * count, y + dy * count) != letter)
                thing = self._add_object(layer, PATHS[letter], x * TILE + TILE // 2, y * TILE + TILE // 2)
                add(thing, "polyline", points=f"0,0 {dx * (cells - 1) * TILE},{dy * (cells - 1) * TILE}")

    def save(self, folder: Path, backdrops: list[tuple[str, float, int, int]]) -> None:
        """Each backdrop has a name, a parallax, a width and a height."""
        plan, tileset, random = self.plan, self.tileset, Random(2)
        behind = self._add_layer(self.root, "group", "behind")
        for name, parallax, width, height in backdrops:
            layer = self._add_layer(behind, "imagelayer", name, offsetx=0, offsety=ROWS * TILE - VIEW_HEIGHT,
                                    parallaxx=parallax, parallaxy=round(parallax * 0.6, 3), repeatx=1)
            add(layer, "image", source=f"{tileset.name}-{name}.png", width=width, height=height)
        self._add_tiles(behind, "walls", wall_tiles(plan, tileset))
        self._add_tiles(behind, "scenery", scenery_tiles(plan, tileset, random))
        self._add_tiles(behind, "ground", solid_tiles(plan, tileset, random))
        self._add_things()
        self._add_tiles(self.root, "front", front_tiles(plan, tileset, random))
        self.root.attrib.update(nextlayerid=str(self._layers + 1), nextobjectid=str(self._objects + 1))
        save(self.root, folder / f"{self.name}.tmx")
