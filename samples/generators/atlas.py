"""Sprite sheets in Aseprite's JSON format, with a tag for each clip."""

import json
from dataclasses import dataclass
from pathlib import Path

from pixels import Canvas


@dataclass
class Clip:
    frames: list[Canvas]
    milliseconds: int = 100


def save(clips: dict[str, Clip], path: Path) -> None:
    """Writes the .json file, and beside it a .png with a row for each clip."""
    # A gap between the frames keeps them from bleeding into each other.
    sheet = Canvas(max(len(clip.frames) * (clip.frames[0].width + 1) for clip in clips.values()),
                   sum(clip.frames[0].height + 1 for clip in clips.values()))
    frames: list[object] = []
    tags, top = [], 0
    for name, clip in clips.items():
        tags.append({"name": name, "from": len(frames), "to": len(frames) + len(clip.frames) - 1,
                     "direction": "forward"})
        for index, picture in enumerate(clip.frames):
            left, size = index * (picture.width + 1), {"w": picture.width, "h": picture.height}
            sheet.stamp(picture, left, top)
            frames.append({"filename": f"{name} {index}", "frame": {"x": left, "y": top, **size}, "rotated": False,
                           "trimmed": False, "spriteSourceSize": {"x": 0, "y": 0, **size}, "sourceSize": size,
                           "duration": clip.milliseconds})
        top += clip.frames[0].height + 1
    meta = {"image": f"{path.stem}.png", "format": "RGBA8888", "size": {"w": sheet.width, "h": sheet.height},
            "scale": "1", "frameTags": tags}
    sheet.image.save(path.with_suffix(".png"), optimize=True)
    lines = ",\n  ".join(map(json.dumps, frames))
    path.write_text(f'{{"frames": [\n  {lines}\n ],\n "meta": {json.dumps(meta)}\n}}\n')
