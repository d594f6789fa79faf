"""A theme's tiles on one sheet, and the .tsx file that tells Tiled about them."""

from pathlib import Path
from xml.etree.ElementTree import Element

from . import plants
from . import terrain
from pixels import Canvas
from .terrain import TILE
from .themes import Theme
from xmlfile import add, add_properties, save

COLUMNS, ROWS = 16, 12
FIRST_LARGE_ROW = 7


class Tileset:
    def __init__(self, theme: Theme) -> None:
        self.name = theme.name
        self.sheet = Canvas(COLUMNS * TILE, ROWS * TILE)
        self.root = Element("tileset", version="1.8", name=theme.name, tilewidth=str(TILE), tileheight=str(TILE),
                            tilecount=str(COLUMNS * ROWS), columns=str(COLUMNS))
        add(self.root, "image", source=f"{theme.name}.png", width=self.sheet.width, height=self.sheet.height)
        self._count = self._large_column = 0

        self.ground = {mask: [self._add(terrain.ground(theme, mask))] for mask in terrain.MASKS}
        for mask in terrain.SURFACE, terrain.INSIDE:
            self.ground[mask] += [self._add(terrain.ground(theme, mask, variant)) for variant in (1, 2, 3)]
        self.planks = {(first, last): self._add_shaped(terrain.plank(theme, first, last), "plank", (0, 0, TILE, 4))
                       for first, last in ((True, False), (False, False), (False, True))}
        self.spikes = self._add_shaped(terrain.spikes(), "spikes", (2, 10, 12, 6), is_sensor=True)
        self.post = self._add(terrain.post(theme))
        self.wall = self._add(terrain.wall(theme))
        self.vines = self._add(plants.vines(theme))
        self.deep_water = self._add(terrain.deep_water(theme))
        self.water = self._add_animated([terrain.water(theme, frame / 8) for frame in range(8)], 110)
        self.tufts = [self._add_animated([plants.grass(theme, seed, frame / 4, seed > 2) for frame in range(4)], 260)
                      for seed in range(5)]
        self.litter = [self._add(plants.mushrooms(theme)), self._add(plants.boulder(theme))]
        self.tree = self._add_large(plants.tree(theme))
        self.bush = self._add_large(plants.bush(theme))
        self.column = self._add_large(plants.column(theme))
        self._add_terrain_brush()

    def _add(self, picture: Canvas) -> int:
        row, column = divmod(self._count, COLUMNS)
        self.sheet.stamp(picture, column * TILE, row * TILE)
        self._count += 1
        return self._count - 1

    def _add_shaped(self, picture: Canvas, kind: str, box: tuple[int, int, int, int], is_sensor: bool = False) -> int:
        tile = self._add(picture)
        shapes = add(add(self.root, "tile", id=tile, type=kind), "objectgroup", draworder="index")
        shape = add(shapes, "object", id=1, type=kind, x=box[0], y=box[1], width=box[2], height=box[3])
        add_properties(shape, {"sensor": True} if is_sensor else {})
        return tile

    def _add_animated(self, pictures: list[Canvas], milliseconds: int) -> int:
        tiles = [self._add(picture) for picture in pictures]
        animation = add(add(self.root, "tile", id=tiles[0]), "animation")
        for tile in tiles:
            add(animation, "frame", tileid=tile, duration=milliseconds)
        return tiles[0]

    def _add_large(self, picture: Canvas) -> list[list[int]]:
        """Returns the rows of tiles that the picture covers."""
        left = self._large_column
        self.sheet.stamp(picture, left * TILE, FIRST_LARGE_ROW * TILE)
        self._large_column += picture.width // TILE
        return [[(FIRST_LARGE_ROW + row) * COLUMNS + column for column in range(left, self._large_column)]
                for row in range(picture.height // TILE)]

    def _add_terrain_brush(self) -> None:
        brush = add(add(self.root, "wangsets"), "wangset", name="Ground", type="mixed", tile=-1)
        add(brush, "wangcolor", name="Ground", color="#5aa648", tile=-1, probability=1)
        for mask, tiles in self.ground.items():
            for tile in tiles if mask else ():
                add(brush, "wangtile", tileid=tile, wangid=",".join(str(mask >> bit & 1) for bit in range(8)))

    def save(self, folder: Path) -> None:
        self.sheet.image.save(folder / f"{self.name}.png", optimize=True)
        save(self.root, folder / f"{self.name}.tsx")
