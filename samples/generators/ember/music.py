"""The tunes."""

import synth
from tunes import Tune

THEME = """
    B4 D5 G5 - - A5 B5 -    A5 - F#5 - D5 - . .    E5 G5 B5 - - A5 G5 -    E5 - - - . . G5 A5
    B5 - D6 - B5 A5 G5 -    A5 - - F#5 D5 - E5 F#5    G5 - E5 G5 C6 - B5 G5    A5 - - - - - . ."""
ANSWER = """
    B4 D5 G5 - - A5 B5 -    A5 - F#5 - D6 - . .    E6 - D6 B5 - A5 G5 -    E5 - - - . . G5 A5
    B5 - D6 - B5 A5 G5 -    E5 - G5 - C6 - B5 -    A5 - - G5 F#5 - A5 -    G5 - - - - - . ."""
BRIDGE = """
    E5 - - G5 - - C6 -    A5 - - F#5 - - D5 -    F#5 - - B5 - - D6 -    B5 - - - G5 - E5 -
    C5 E5 A5 - C6 - B5 A5    B5 - F#5 - D5 - F#5 -    G5 - E5 - G5 - C6 -    D6 - C6 - A5 - F#5 -"""
NIGHT = """
    A4 - D5 - F5 - E5 D5    F5 - - - D5 - . .    C5 - F5 - A5 - G5 F5    G5 - - - E5 - . .
    A5 - - G5 F5 - D5 -    F5 - - G5 Bb5 - A5 -    G5 - - F5 D5 - G5 -    E5 - - - C#5 - . ."""
MOONRISE = """
    D5 - F5 - Bb5 - - A5    G5 - E5 - C6 - - Bb5    A5 - - - C6 - A5 G5    F5 - - - D5 - . .
    D5 G5 Bb5 - D6 - C6 Bb5    A5 - - F5 D5 - F5 -    G5 - F5 - D5 - F5 -    E5 - - - A5 - - ."""

TUNES = {
    "title": Tune(88, "G D Em C G D C D", [(synth.bell, THEME)], "0 2 3 4 5 4 3 2", "0 - - - - - - -", []),
    "hills": Tune(132, "G D Em C G D C D  G D Em C G C D G  C D Bm Em Am Bm C D",
                  [(synth.flute, THEME), (synth.flute, ANSWER), (synth.bell, BRIDGE)],
                  "0 2 3 2 4 2 3 2", "0 - . 0 2 - 3 2", ["k . s . k k s .", "h h . h h h . h"]),
    "ruins": Tune(108, "Dm Bb F C Dm Bb Gm A  Bb C F Dm Gm Dm Bb A", [(synth.bell, NIGHT), (synth.flute, MOONRISE)],
                  "0 2 4 3 2 5 4 2", "0 - - 0 - - 2 -", ["k . . k . . s .", ". h t h . h . h"]),
}
