"""Saving a picture, shader, font, string table, sound, map, atlas or effect changes the running game."""

import io
import json
import unittest
import wave
from pathlib import Path

from PIL import Image

import aseprite as ase
from harness import ROOT
from live import LiveTest, eventually

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
FONTS = Path("/usr/share/fonts/truetype/dejavu")
SMALL_FONTS = ROOT / "test/conformance/assets/fonts"


def png(*colours):
    """Squares of 32 pixels in a row."""
    image = Image.new("RGB", (32 * len(colours), 32))
    for index, colour in enumerate(colours):
        image.paste(colour, (32 * index, 0, 32 * index + 32, 32))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def wav(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"\0\1" * 8000 * seconds)
    return file.getvalue()


class AssetTest(LiveTest):
    def show(self, code):
        self.develop(files={"main.lua": "require 'stage'\n" + code})

    def save(self, name, content, until=None):
        self.replace(name, content)
        self.wait_for_line(until or f"^reloaded {name}$")

    def test_a_texture_changes_and_a_broken_one_stays(self):
        self.replace("hero.png", png(RED))
        self.show("square('HERO.png')")
        self.assertEqual(self.middle_colour(), RED)
        self.save("hero.png", png(GREEN))
        self.assertEqual(self.middle_colour(), GREEN)
        self.save("hero.png", png(BLUE)[:40], until="^warning: .*HERO.png")
        self.assertEqual(self.middle_colour(), GREEN)
        self.save("hero.png", png(BLUE))
        self.assertEqual(self.middle_colour(), BLUE)

    def test_a_theme_changes_and_a_broken_one_stays(self):
        self.write("theme.json", '{ "panel": { "color": "#f00" } }')
        self.show("MOAIWidget.setTheme('theme.json') MOAIRenderMgr.addLayer():addPanel { anchor = 'fill' }")
        self.assertEqual(self.middle_colour(), RED)
        self.save("theme.json", b'{ "panel": { "color": "#0f0" } }')
        self.assertEqual(eventually(self.middle_colour, GREEN), GREEN)
        self.save("theme.json", b'{ "panel": { "colour": "#00f" } }', until='^warning: theme.json: .*"panel.colour"')
        self.assertEqual(self.middle_colour(), GREEN)

    def test_a_texture_that_was_missing_arrives_in_a_new_folder(self):
        self.show("local texture = MOAITexture.new() texture:load('art/late.png') square(texture)")
        (self.folder / "art").mkdir()
        self.save("art/late.png", png(GREEN), until="^restarting")
        self.assertEqual(self.middle_colour(), GREEN)

    def test_a_picture_of_another_size_restarts_the_game(self):
        self.replace("hero.png", png(RED))
        self.show("hero = layer:addSprite('hero.png')")
        self.save("hero.png", png(RED, GREEN, BLUE), until="^hero.png needs a restart: its size")
        self.assert_becomes("(select(4, hero:getBounds()))", "48")

    def test_a_file_that_a_script_has_read_restarts_the_game(self):
        self.write("name.txt", "Ada")
        self.show("name = io.open('name.txt'):read('*a')")
        self.edit_and_restart("name.txt", "Ada", "Bea", because="^name.txt needs a restart")
        self.assertEqual(self.ask("name"), '"Bea"')

    def test_so_does_a_table_from_the_cache(self):
        self.write("rules.json", '{ "lives": 3 }')
        self.show("rules = MOAIResourceMgr.get('rules.json')")
        self.edit_and_restart("rules.json", "3", "4", because="^rules.json needs a restart")
        self.assertEqual(self.ask("rules.lives"), "4")

    def test_a_file_that_the_game_keeps_reading_does_not(self):
        self.write("name.txt", "Ada")
        self.show(
            """
            MOAICoroutine.spawn(function()
              while true do
                for line in io.lines("name.txt") do name = line end
                coroutine.yield()
              end
            end)
            """
        )
        self.ask("kept = true")
        self.replace("name.txt", "Bea")
        self.assert_becomes("name", '"Bea"')
        self.assertEqual(self.ask("reload\nkept"), "true")

    def test_a_texture_that_a_package_loaded_in_the_background_changes(self):
        self.replace("hero.png", png(RED))
        self.show(
            """
            MOAICoroutine.new():run(function()
              MOAICoroutine.blockOnAction(MOAIResourcePackage.new({ "h*.png" }):load())
              square(MOAIResourceMgr.get("hero.png"))
            end)
            """
        )
        self.assertEqual(eventually(self.middle_colour, RED), RED)
        self.save("hero.png", png(GREEN))
        self.assertEqual(self.middle_colour(), GREEN)

    def test_a_shader_changes_and_a_broken_one_stays(self):
        self.write("tint.fsh", "void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }")
        self.show(
            """
            local shader = MOAIShader.new()
            shader:setVertexAttribute(1, "position")
            shader:load("attribute vec4 position; void main() { gl_Position = position; }",
              io.open("tint.fsh"):read("*a"))
            square():setShader(shader)
            """
        )
        self.assertEqual(self.middle_colour(), RED)
        self.edit("tint.fsh", "1.0, 0.0, 0.0", "0.0, 1.0, 0.0")
        self.assertEqual(self.middle_colour(), GREEN)
        self.edit("tint.fsh", "0.0, 1.0, 0.0", "nonsense", until="the fragment shader does not compile")
        self.assertEqual(self.middle_colour(), GREEN)
        self.edit("tint.fsh", "nonsense", "0.0, 0.0, 1.0")
        self.assertEqual(self.middle_colour(), BLUE)

    def test_a_pass_keeps_its_uniforms_and_a_broken_one_names_its_line(self):
        self.write("tint.glsl", "uniform float level;\nvoid main() {\n  gl_FragColor = vec4(level, 0.0, 0.0, 1.0);\n}")
        self.show("pass = MOAIRenderMgr.addCanvas():addPass('tint.glsl', { level = 1 })")
        self.assertEqual(self.middle_colour(), RED)
        self.edit("tint.glsl", "level, 0.0, 0.0", "0.0, level, 0.0")
        self.assertEqual(self.middle_colour(), GREEN)
        self.edit("tint.glsl", "0.0, level, 0.0", "0.0, level, blue", until="tint.glsl:3: .*blue")
        self.assertEqual(self.middle_colour(), GREEN)
        self.edit("tint.glsl", "float level", "float blue, level")
        self.ask("pass:set('blue', 1)")
        self.assertEqual(self.middle_colour(), (0, 255, 255))

    def test_the_shadows_of_a_map_follow_it(self):
        wall = dict(id=1, x=-10, y=-50, width=2, height=100)
        level = dict(orientation="orthogonal", width=1, height=1, tilewidth=32, tileheight=32, tilesets=[])
        self.write("level.tmj", json.dumps(dict(level, layers=[dict(type="objectgroup", name="a", objects=[wall])])))
        self.show(
            """
            MOAIRenderMgr.addLayer():addRect(0, 0, 64, 64)
            local lights = MOAIRenderMgr.addLights(nil, { ambient = "#000" })
            lights:addOccluders(MOAITileMap.load("level.tmj"), "a")
            lights:addLight(-30, 0, 90, "#fff", { intensity = 2 })
            """
        )
        self.assertEqual(self.middle_colour(), BLACK)
        self.edit("level.tmj", '"x": -10', '"x": 20')
        self.assertEqual(self.middle_colour(), WHITE)

    def show_text(self, load):
        self.show(
            f"""
            font = MOAIFont.new()
            font:{load}
            box = MOAITextBox.new()
            box:setFont(font)
            box:setTextSize(32)
            box:setRect(-16, -16, 200, 48)
            box:setString("i")
            layer:insertProp(box)
            """
        )

    def test_text_is_set_again_in_a_new_font(self):
        self.replace("font.ttf", (FONTS / "DejaVuSans.ttf").read_bytes())
        self.show_text("load('font.ttf')")
        before, narrow = self.frame(), float(self.ask("(box:measure())"))
        self.save("font.ttf", (FONTS / "DejaVuSansMono.ttf").read_bytes())
        after = self.frame()
        self.assertNotEqual(after.tobytes(), before.tobytes())
        self.assertGreater(float(self.ask("(box:measure())")), narrow + 2)
        self.save("font.ttf", b"not a font", until="^warning: .*font.ttf")
        self.assertEqual(self.frame().tobytes(), after.tobytes())

    def test_a_bitmap_font_changes_with_its_description_and_its_page(self):
        self.replace("page.png", png(RED, GREEN))
        self.write(
            "font.fnt",
            """
            info size=32
            common lineHeight=32 base=32 scaleW=64 scaleH=32 pages=1
            page id=0 file="page.png"
            char id=105 x=0 y=0 width=32 height=32 xoffset=0 yoffset=0 xadvance=32 page=0
            """,
        )
        self.show_text("loadFromBMFont('font.fnt')")
        self.ask("box:setShader(MOAIShaderMgr.getShader(MOAIShaderMgr.DECK2D_SHADER))")
        self.assertEqual(self.middle_colour(), RED)
        self.edit("font.fnt", "x=0 y=0", "x=32 y=0")
        self.assertEqual(self.middle_colour(), GREEN)
        self.save("page.png", png(RED, BLUE))
        self.assertEqual(self.middle_colour(), BLUE)

    def test_a_packed_font_in_xml_changes_with_its_page(self):
        self.replace("page.png", png(RED))
        self.write(
            "font.fnt",
            """<font><common lineHeight="32" base="32" packed="1"/><page id="0" file="page.png"/>
            <char id="105" width="32" height="32" xadvance="32" chnl="4"/></font>""",
        )
        self.show_text("loadFromBMFont('font.fnt')")
        self.assertEqual(self.middle_colour(), WHITE)
        self.save("page.png", png(GREEN)[:40], until="^warning: .*page.png")
        self.assertEqual(self.middle_colour(), WHITE)
        self.save("page.png", png(GREEN))
        self.assertEqual(self.middle_colour(), BLACK)
        self.edit("font.fnt", 'chnl="4"', 'chnl="2"')
        self.assertEqual(self.middle_colour(), WHITE)

    def test_a_named_face_stays_chosen_when_its_file_changes(self):
        self.replace("font.ttf", (SMALL_FONTS / "weights.ttf").read_bytes())
        self.show_text("load('font.ttf') font = font:withFace('Bold')")
        self.save("font.ttf", (FONTS / "DejaVuSans.ttf").read_bytes(), until='^warning: .*no face "Bold"')
        self.save("font.ttf", (FONTS / "DejaVuSans-Bold.ttf").read_bytes())
        self.assertEqual(self.ask("font:getFaceNames()[1]"), '"DejaVu Sans Bold"')

    def test_a_string_table_changes_and_a_broken_one_stays(self):
        self.write("de.po", 'msgid "coin"\nmsgstr "Taler"\n')
        self.show("strings = MOAITextBundle.new() strings:load('de.po')")
        self.edit("de.po", "Taler", "Groschen")
        self.assertEqual(self.ask("strings:lookup('coin')"), '"Groschen", true')
        self.edit("de.po", '"Groschen"', '"open', until="^warning: .*de.po")
        self.assertEqual(self.ask("strings:lookup('coin')"), '"Groschen", true')

    def test_a_sound_changes_and_plays_on(self):
        self.replace("hum.wav", wav(1))
        self.show(
            "MOAIUntzSystem.initialize() hum = MOAIUntzSound.new() hum:load('hum.wav') hum:setLooping(true) hum:play()"
        )
        self.save("hum.wav", wav(2))
        self.assertEqual(self.ask("hum:getLength(), hum:isPlaying(), hum:isLooping()"), "2, true, true")
        self.save("hum.wav", b"noise", until="^warning: .*hum.wav")
        self.assertEqual(self.ask("hum:getLength(), hum:isPlaying()"), "2, true")

    def test_a_map_changes_with_its_cells_and_its_tiles(self):
        self.replace("tiles.png", png(RED, GREEN))
        tileset = dict(firstgid=1, name="tiles", image="tiles.png", imagewidth=64, imageheight=32, tilewidth=32)
        tileset.update(tileheight=32, tilecount=2, columns=2)
        ground = dict(type="tilelayer", name="ground", width=1, height=1, data=[1])
        level = dict(orientation="orthogonal", width=1, height=1, tilewidth=32, tileheight=32)
        self.write("level.tmj", json.dumps(dict(level, tilesets=[tileset], layers=[ground])))
        self.show("map = assert(MOAITileMap.load('level.tmj')) map:insertProps(layer)")
        self.assertEqual(self.frame().getpixel((48, 16)), RED)
        self.edit("level.tmj", "[1]", "[2]")
        self.assertEqual(self.frame().getpixel((48, 16)), GREEN)
        self.save("tiles.png", png(RED, BLUE))
        self.assertEqual(self.frame().getpixel((48, 16)), BLUE)
        self.edit("level.tmj", "[2]", "[2", until="^warning: .*level.tmj")
        self.assertEqual(self.frame().getpixel((48, 16)), BLUE)

    def test_solids_and_flow_fields_change_with_their_map(self):
        self.write("level.tmx", """
            <map width="4" height="4" tilewidth="16" tileheight="16">
              <objectgroup name="walls"><object x="20" y="0" width="8" height="64"/></objectgroup>
            </map>""")
        self.show("walls = assert(MOAITileMap.load('level.tmx')):getSolids('walls') "
                  "field = MOAIFlowField.new(walls, { radius = 2 }):setGoal(40, 32) collectgarbage()")
        question = "(walls:raycast(0, 32, 99, 32)), field:getDistance(0, 32) > 41"
        self.assertEqual(self.ask(question), "20, true")
        self.edit("level.tmx", 'x="20"', 'x="50"')
        self.assertEqual(self.ask(question), "50, false")

    def test_an_ldtk_level_changes_with_its_own_file(self):
        self.replace("tiles.png", png(RED, GREEN))
        tileset = dict(uid=1, identifier="Tiles", relPath="tiles.png", pxWid=64, pxHei=32, tileGridSize=32)
        ground = {"__identifier": "Ground", "__type": "Tiles", "__gridSize": 32, "__cWid": 1, "__cHei": 1,
                  "__tilesetDefUid": 1, "layerDefUid": 2, "gridTiles": [{"t": 0, "px": [0, 0]}]}
        level = dict(identifier="Cave", pxWid=32, pxHei=32)
        self.write("Cave.ldtkl", json.dumps(dict(level, layerInstances=[ground])))
        self.write("game.ldtk", json.dumps(dict(jsonVersion="1.5.3", defs=dict(tilesets=[tileset], layers=[{"uid": 2}]),
                                                levels=[dict(level, externalRelPath="Cave.ldtkl")])))
        self.show("map = assert(MOAITileMap.load('game.ldtk')) map:insertProps(layer) cave = map:getLevel('Cave')")
        self.assertEqual(self.frame().getpixel((48, 16)), RED)
        self.edit("Cave.ldtkl", '"t": 0', '"t": 1')
        self.assertEqual(self.frame().getpixel((48, 16)), GREEN)
        self.assertEqual(self.ask("cave == map:getLevel('Cave')"), "true")
        self.save("tiles.png", png(RED, BLUE))
        self.assertEqual(self.frame().getpixel((48, 16)), BLUE)
        self.edit("Cave.ldtkl", "[0, 0]", "[0]", until='^warning: .*Cave.ldtkl:1: "px"')
        self.assertEqual(self.frame().getpixel((48, 16)), BLUE)

    def test_a_world_changes_with_its_list_its_maps_and_their_classes(self):
        self.replace("tiles.png", png(RED, GREEN))
        for name, gid in (("east", 1), ("west", 2)):
            self.write(f"{name}.tmx", f"""
                <map class="Room" width="1" height="1" tilewidth="32" tileheight="32">
                  <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="tiles.png"/></tileset>
                  <layer name="ground" width="1" height="1"><data encoding="csv">{gid}</data></layer>
                </map>""")
        room = dict(type="class", name="Room", members=[dict(name="light", type="int", value=3)])
        self.write("game.tiled-project", json.dumps(dict(propertyTypes=[room])))
        self.write("land.world", '{"maps": [{"fileName": "east.tmx"}]}')
        self.show("map = assert(MOAITileMap.load('land.world')) map:insertProps(layer)")
        self.edit("land.world", "}]", '}, {"fileName": "west.tmx", "x": -32}]')
        self.assertEqual([self.frame().getpixel((x, 16)) for x in (16, 48)], [GREEN, RED])
        self.edit("west.tmx", ">2<", ">1<")
        self.assertEqual(self.frame().getpixel((16, 16)), RED)
        self.edit("game.tiled-project", "3", "7")
        self.assertEqual(self.ask("map:getLevel('west'):getProperties().light"), "7")

    def test_an_atlas_changes(self):
        self.replace("sheet.png", png(RED, GREEN))
        frames = {"hero": {"frame": {"x": 0, "y": 0, "w": 32, "h": 32}}}
        self.write("sheet.json", json.dumps({"frames": frames, "meta": {"image": "sheet.png"}}))
        self.show("square():setDeck(assert(MOAISpriteDeck.load('sheet.json')))")
        self.assertEqual(self.middle_colour(), RED)
        self.edit("sheet.json", '"x": 0', '"x": 32')
        self.assertEqual(self.middle_colour(), GREEN)

    def test_an_atlas_follows_each_of_its_sheets(self):
        self.replace("a.png", png(RED))
        self.replace("b.png", png(GREEN, RED))
        self.write("all.atlas", "a.png\nfirst\nbounds:0,0,32,32\n\nb.png\nsecond\nbounds:0,0,32,32\n")
        self.show("layer:addSprite('all.atlas'):setIndex(2)")
        self.assertEqual(self.middle_colour(), GREEN)
        self.save("b.png", png(BLUE, RED))
        self.assertEqual(self.middle_colour(), BLUE)
        self.edit("all.atlas", "second\nbounds:0", "second\nbounds:32")
        self.assertEqual(self.middle_colour(), RED)

    def test_an_aseprite_file_changes_while_its_clip_plays(self):
        def sprite(*colours):
            cels = [ase.cel(*[(*colour, 255)] * 16, height=4) for colour in colours]
            last = len(colours) - 1
            return ase.sprite(4, 4, ase.layer("only") + ase.tags(("last", last, last, 0, 0)) + cels[0], *cels[1:])

        self.replace("hero.aseprite", sprite(RED))
        self.show("layer:addSprite('hero.aseprite'):playClip('last')")
        self.ask("kept = true")
        self.assertEqual(self.middle_colour(), RED)
        self.save("hero.aseprite", sprite(RED, BLUE, GREEN))
        self.assertEqual(eventually(self.middle_colour, GREEN), GREEN)
        self.save("hero.aseprite", sprite(BLUE)[:150], until="^warning: .*hero.aseprite: at byte 128")
        self.assertEqual((self.middle_colour(), self.ask("kept")), (GREEN, "true"))

    def test_a_playing_effect_changes_and_a_broken_one_stays(self):
        settings = dict(maxParticles=30, duration=-1, particleLifeSpan=0.5, startParticleSize=32, finishParticleSize=32)
        elements = "".join(f'<{name} value="{value}"/>' for name, value in settings.items())
        elements += "".join(f'<{end}Color red="1" green="0" blue="0" alpha="1"/>' for end in ("start", "finish"))
        self.write("glow.pex", f'<effect>{elements}<blendFuncSource value="1"/></effect>')
        self.show("layer:addEffect('glow.pex', 0, 0, true)")
        self.ask("kept = true")
        self.assertEqual(eventually(self.middle_colour, RED), RED)
        self.edit("glow.pex", 'red="1" green="0"', 'red="0" green="1"')
        self.assertEqual(eventually(self.middle_colour, GREEN), GREEN)
        self.edit("glow.pex", "</effect>", "", until="^warning: .*glow.pex")
        self.assertEqual((eventually(self.middle_colour, GREEN), self.ask("kept")), (GREEN, "true"))


if __name__ == "__main__":
    unittest.main()
