"""Writes small Tiled maps, and the pictures for them, with tiles that no flip or turn leaves alike."""

import base64
import gzip
import random
import struct
import zlib

from PIL import Image, ImageDraw

X, Y, DIAGONAL, TURN = 1 << 31, 1 << 30, 1 << 29, 1 << 28
FLIPS = [x | y | diagonal for x in (0, X) for y in (0, Y) for diagonal in (0, DIAGONAL)]


def element(tag, *children, **attributes):
    written = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{tag}{written}>" + "\n".join(children) + f"</{tag}>"


def draw_tile(width, height, seed):
    colors = random.Random(seed)
    tile = Image.new("RGBA", (width, height), (*colors.randbytes(3), 255))
    pen = ImageDraw.Draw(tile)
    pen.rectangle((0, 0, width * 3 // 4, height // 4), (*colors.randbytes(3), 255))
    pen.rectangle((0, height // 2, width // 4, height), (0, 0, 0, 0))
    pen.rectangle((width * 3 // 4, height * 3 // 4, width, height), (255, 0, 255, 255))
    return tile


def sheet(folder, name, size, *children, firstgid=1, margin=0, spacing=0, image=None, **attributes):
    """A tileset of six tiles."""
    width, height = size
    picture = Image.new("RGBA", (2 * margin + 3 * width + 2 * spacing, 2 * margin + 2 * height + spacing), "red")
    for number in range(6):
        corner = (margin + number % 3 * (width + spacing), margin + number // 3 * (height + spacing))
        picture.paste(draw_tile(width, height, f"{name}{number}"), corner)
    picture.save(folder / f"{name}.png")
    source = element("image", source=f"{name}.png", width=picture.width, height=picture.height, **(image or {}))
    return element("tileset", source, *children, firstgid=firstgid, name=name, tilewidth=width, tileheight=height,
                   margin=margin, spacing=spacing, tilecount=6, columns=3, **attributes)


def collection(folder, sizes, firstgid=1):
    """A tileset with an image for each id in `sizes`."""
    tiles = []
    for number, size in sizes.items():
        draw_tile(*size, number).save(folder / f"single{number}.png")
        tiles.append(element("tile", element("image", source=f"single{number}.png"), id=number))
    return element("tileset", *tiles, firstgid=firstgid, name="singles", tilewidth=64, tileheight=64, columns=0)


def scatter(count, gids=range(7), flips=(0,), seed=1):
    chance = random.Random(seed)
    return [gid and gid | chance.choice(flips) for gid in chance.choices(gids, k=count)]


def encode(gids, form):
    """Returns the content of a data or chunk element, and the attributes of the data element."""
    if form == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids), {}
    if form == "csv":
        return ",".join(map(str, gids)), {"encoding": "csv"}
    packed = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[form](struct.pack(f"<{len(gids)}I", *gids))
    compression = {} if form == "base64" else {"compression": form}
    return base64.b64encode(packed).decode(), {"encoding": "base64", **compression}


def layer(size, gids, form="csv", **attributes):
    text, encoding = encode(gids, form)
    return element("layer", element("data", text, **encoding), name="tiles", width=size[0], height=size[1],
                   **attributes)


def chunked_layer(corners, form="csv"):
    chunks = []
    for x, y in corners:
        text, encoding = encode(scatter(256, range(1, 7), seed=x * 100 + y), form)
        chunks.append(element("chunk", text, x=x, y=y, width=16, height=16))
    return element("layer", element("data", *chunks, **encoding), name="chunks", width=10, height=10)


def tile_map(size, tile, *children, orientation="orthogonal", **attributes):
    return element("map", *children, version="1.8", orientation=orientation, width=size[0], height=size[1],
                   tilewidth=tile[0], tileheight=tile[1], **attributes)
