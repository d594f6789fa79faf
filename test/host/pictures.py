"""What the samples should show, worked out from their sources: colours by pixel, from the top left."""

SKY, GRASS, STONE, SUN = (0, 0, 102), (0, 153, 0), (153, 153, 153), (255, 204, 0)

# samples/extending/framework after two seconds. The world's origin is at (200, 150).
FRAMEWORK_PIXELS = {
    (10, 10): SKY,
    (200, 280): GRASS,
    (40, 225): SKY,  # The first step is 20 high, and the third 60.
    (40, 235): STONE,
    (120, 185): SKY,
    (120, 195): STONE,
    (75, 70): SKY,  # The two rings lie 10 to 20, and 30 to 40, from (70, 70).
    (85, 70): (0, 255, 255),
    (95, 70): SKY,
    (70, 105): (0, 255, 255),
    (160, 160): (255, 0, 0),  # The ball, on the fourth.
    (287, 100): SUN,  # At 90 degrees less the dial's 60.
    (287, 65): SKY,
    (320, 235): (255, 255, 153),  # The negative, over sky and over grass.
    (320, 265): (255, 102, 255),
    (355, 265): GRASS,
}

FRAME, PANEL, BAR = (51, 51, 51), (0, 51, 153), (0, 204, 102)

# hosts/embed: the panel covers (160, 20) to (560, 320), and the bar is a quarter full.
EMBED_PIXELS = {
    (158, 100): FRAME,
    (161, 21): PANEL,
    (558, 318): PANEL,
    (562, 100): FRAME,
    (300, 322): FRAME,
    (360, 170): SUN,
    (255, 400): BAR,
    (265, 400): FRAME,
}
EMBED_CLICK = (240, 80)
EMBED_PIXELS_AFTER_CLICK = {EMBED_CLICK: SUN, (360, 170): PANEL, (355, 400): BAR, (365, 400): FRAME}


def sample_pixels(image, points):
    return {point: image.getpixel(point) for point in points}
