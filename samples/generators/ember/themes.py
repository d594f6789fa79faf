"""The colours of each level. Every ramp runs from dark to light."""

from dataclasses import dataclass

from pixels import Colour, ramp


@dataclass(frozen=True)
class Theme:
    name: str
    is_night: bool
    sky: list[Colour]  # From the top down.
    clouds: list[Colour]
    mountains: list[Colour]
    distance: list[Colour]  # The rows of the forest, from the farthest, and last their haze.
    rock: list[Colour]
    grass: list[Colour]
    leaves: list[Colour]
    wood: list[Colour]
    water: list[Colour]
    petals: list[Colour]


HILLS = Theme(
    name="hills",
    is_night=False,
    sky=ramp("4a4a94 5f54a0 7d5fa8 a06bab c678a6 e58a9c f7a38f ffbe8c ffd596 ffe6ab"),
    clouds=ramp("b573a8 dd8ba4 fbb0a0 ffd9b0"),
    mountains=ramp("a673a6 c283a6 f0b0a8 eda39c"),
    distance=ramp("96659e 6f5490 4d437c c987a2"),
    rock=ramp("2e1c33 44263c 633544 884a48 b0694f d18f60"),
    grass=ramp("24504c 35794c 5aa648 9bd04e dcf078"),
    leaves=ramp("5c2848 93344a cc503f ee8240 ffbb55"),
    wood=ramp("3d2236 683a3c a0603f dc9c5c"),
    water=ramp("33427f 3f62a3 5b93c7 ffe9d0"),
    petals=ramp("ff7b9c fff3d6 ffd24d"),
)

RUINS = Theme(
    name="ruins",
    is_night=True,
    sky=ramp("0c0e2a 111538 161e48 1b2a59 21396a 284a7a 305e89 3a7497 488ba2 5ba3ab"),
    clouds=ramp("22396b 2d4f80 43709a 6c9fb8"),
    mountains=ramp("27487a 32608c 7fb4c6 3f7d9b"),
    distance=ramp("28507c 1e3864 16264c 386f92"),
    rock=ramp("13142b 1f2340 30385c 47547c 66799e 93a9c4"),
    grass=ramp("143c4c 1b6660 27957a 52c795 a8f2c0"),
    leaves=ramp("241f52 3e2f7a 6444a4 9566cc cd9bea"),
    wood=ramp("221a34 45324c 7a5660 b88e7c"),
    water=ramp("14265a 1d4684 2f7fb0 c8f6ff"),
    petals=ramp("5fe6ff d8fbff ff8fd8"),
)
