"""Small files whose numbers or nesting ask a library for a great deal."""

import io
import struct
import zipfile
import zlib

REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
FIRST_PAGE, LAST_PAGE = 2, 4


def ogg_page(packets, flags, serial, number, samples=0):
    lengths = b"".join(b"\xff" * (len(packet) // 255) + bytes([len(packet) % 255]) for packet in packets)
    head = b"OggS\0" + struct.pack("<BqII", flags, samples, serial, number)
    rest = bytes([len(lengths)]) + lengths + b"".join(packets)
    # Ogg's checksum is zlib's with the bits in the other order, and not inverted.
    mirrored = zlib.crc32((head + bytes(4) + rest).translate(REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return head + struct.pack(">I", mirrored).translate(REVERSED_BITS) + rest


def pack_bits(fields):
    number = count = 0
    for value, bits in fields:
        number |= value << count
        count += bits
    return number.to_bytes((count + 7) // 8, "little")


def codebook(log2_entries):
    entries = 1 << log2_entries
    return [(0x564342, 24), (1, 16), (entries, 24), (1, 1), (log2_entries - 1, 5), (entries, log2_entries + 1), (0, 4)]


# Four entries of two dimensions, in the other ways to give lengths and vectors.
PLAIN_LENGTHS, SPARSE_LENGTHS = [(0, 2)] + [(1, 5)] * 4, [(2, 2)] + [(1, 1), (0, 5), (0, 1)] * 2
VARIED_CODEBOOKS = [
    [(0x564342, 24), (2, 16), (4, 24), *lengths, (kind, 4), (0, 64), (2, 4), (0, 1), *[(5, 3)] * values]
    for lengths, kind, values in [(PLAIN_LENGTHS, 1, 2), (SPARSE_LENGTHS, 2, 8)]
]


def vorbis(codebooks, serial=1):
    """256 samples of silence."""
    transform, floor = [(0, 22)], [(0, 6), (1, 16), (0, 7), (7, 4)]
    residue, mapping, mode = [(0, 112)], [(0, 50)], [(0, 47), (1, 1)]
    books = [field for book in codebooks for field in book]
    setup = b"\5vorbis" + pack_bits([(len(codebooks) - 1, 8), *books, *transform, *floor, *residue, *mapping, *mode])
    identity = b"\1vorbis" + struct.pack("<IBIiiiBB", 0, 1, 44100, 0, 0, 0, 0x88, 1)
    comments = b"\3vorbis" + bytes(8) + b"\1"
    return (ogg_page([identity], FIRST_PAGE, serial, 0) + ogg_page([comments, setup], 0, serial, 1)
            + ogg_page([b"\0"] * 3, LAST_PAGE, serial, 2, 256))


def composite_font(parts_of_glyphs):
    """Glyph 0 is empty. The others are made of the glyphs listed, and the last is the letter A."""
    outlines, offsets = bytearray(), [0, 0]
    for parts in parts_of_glyphs:
        outlines += struct.pack(">5h", -1, 0, 0, 500, 500)
        for place, part in enumerate(parts, 1):
            outlines += struct.pack(">HHbb", 2 if place == len(parts) else 0x22, part, 0, 0)
        offsets.append(len(outlines))
    count = len(offsets) - 1
    tables = {
        b"cmap": struct.pack(">4HI6H", 0, 1, 3, 1, 12, 6, 12, 0, ord("A"), 1, count - 1),
        b"glyf": bytes(outlines),
        b"head": struct.pack(">4I2H2q4h2H3h", 0x10000, 0, 0, 0x5F0F3CF5, 0, 1000, 0, 0, 0, 0, 999, 999, 0, 8, 2, 1, 0),
        b"hhea": struct.pack(">I3hH22xH", 0x10000, 800, -200, 0, 1000, 1),
        b"hmtx": struct.pack(">Hh", 600, 0) + bytes(2 * count),
        b"loca": struct.pack(f">{count + 1}I", *offsets),
        b"maxp": struct.pack(">I14H", 0x10000, count, 100, 10, 100, 10, 2, 0, 0, 0, 0, 10, 0, 2, 1),
    }
    directory, body = struct.pack(">I4H", 0x10000, len(tables), 0, 0, 0), b""
    for tag, table in tables.items():
        directory += tag + struct.pack(">3I", 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return directory + body


def zip_with_many_ends(entries, ends):
    end_size = 22
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for number in range(entries):
            archive.writestr(str(number), "x")
    return file.getvalue() + file.getvalue()[-end_size:] * ends
