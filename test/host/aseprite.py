"""Writes .aseprite files, as Aseprite's docs/ase-file-specs.md describes them. Each function gives chunks."""

import struct
import zlib

VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64
HAS_LAYER_OPACITY, COMPOSES_GROUPS = 1, 2
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def chunk(kind, body):
    return [struct.pack("<IH", len(body) + 6, kind) + body]


def text(string):
    return struct.pack("<H", len(string.encode())) + string.encode()


def layer(name, flags=VISIBLE, level=0, blend=0, opacity=255, group=False, tileset=None):
    kind, end = (int(group), b"") if tileset is None else (2, struct.pack("<I", tileset))
    return chunk(0x2004, struct.pack("<3H4xHB3x", flags, kind, level, blend, opacity) + text(name) + end)


def any_cel(kind, body, on=0, x=0, y=0, opacity=255, z=0):
    return chunk(0x2005, struct.pack("<HhhBHh5x", on, x, y, opacity, kind, z) + body)


def cel(*pixels, height=1, raw=False, **settings):
    """Each pixel is a tuple of its bytes."""
    data = b"".join(map(bytes, pixels))
    size = struct.pack("<2H", len(pixels) // height, height)
    return any_cel(0 if raw else 2, size + (data if raw else zlib.compress(data)), **settings)


def linked_cel(frame, **settings):
    return any_cel(1, struct.pack("<H", frame), **settings)


def tile_cel(*tiles, **settings):
    head = struct.pack("<3H4I10x", len(tiles), 1, 32, FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL)
    return any_cel(3, head + zlib.compress(struct.pack(f"<{len(tiles)}I", *tiles)), **settings)


def tileset(side, *pixels, flags=2):
    data = zlib.compress(b"".join(map(bytes, pixels)))
    head = struct.pack("<3I2Hh14x", 0, flags, len(pixels) // side**2, side, side, 1)
    return chunk(0x2023, head + text("set") + struct.pack("<I", len(data)) + data)


def palette(*colours):
    entries = b"".join(b"\0\0" + bytes(colour) for colour in colours)
    return chunk(0x2019, struct.pack("<3I8x", len(colours), 0, len(colours) - 1) + entries)


def tags(*entries):
    """Each entry has a name, a first and a last frame, a direction and a count of repeats."""
    body = b"".join(struct.pack("<2HBH10x", *numbers) + text(name) for name, *numbers in entries)
    return chunk(0x2018, struct.pack("<H8x", len(entries)) + body)


def slice_of(name, *keys, center=False, pivot=False):
    """Each key has a frame and a rectangle, and then the centre and the pivot if they are asked for."""
    body = b"".join(struct.pack(f"<{len(key)}i", *key) for key in keys)
    return chunk(0x2022, struct.pack("<2I4x", len(keys), center + 2 * pivot) + text(name) + body)


def user_data(string):
    return chunk(0x2020, struct.pack("<I", 1) + text(string))


def sprite(width, height, *frames, depth=32, flags=HAS_LAYER_OPACITY, durations=(), pixel=(1, 1)):
    """Returns the bytes of a file. Each frame is a list of chunks."""
    body = b""
    for chunks, duration in zip(frames, [*durations, *[100] * len(frames)]):
        data = b"".join(chunks)
        body += struct.pack("<I3H2xI", len(data) + 16, 0xF1FA, len(chunks), duration, len(chunks)) + data
    numbers = (len(body) + 128, 0xA5E0, len(frames), width, height, depth, flags, 100, *pixel)
    return struct.pack("<I5HIH14x2B92x", *numbers) + body
