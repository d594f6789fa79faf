"""The five ways to extend, through their samples, and the messages for the usual mistakes."""

import re
import subprocess
import unittest

from harness import BUILD, PATIENCE, ROOT, HostTest
from pictures import FRAMEWORK_PIXELS, sample_pixels

SOURCES = ROOT / "samples/extending"
BUILT = BUILD / "samples/extending"
FAULTY = BUILD / "test/host/libfaulty_plugin.so"
SCENE = """
    MOAISim.openWindow("", 100, 100)
    viewport, layer = MOAIViewport.new(), MOAILayer2D.new()
    viewport:setSize(100, 100)
    viewport:setScale(100, 100)
    layer:setViewport(viewport)
    MOAIRenderMgr.setRenderTable({ layer })
    function add(prop) layer:insertProp(prop) return prop end
"""


class InLua(HostTest):
    def test_a_lua_module_uses_a_native_one(self):
        lines = self.output_of("--strict", SOURCES / "modules", LUA_CPATH=str(BUILT / "?.so"))
        self.assertEqual(lines, ["7992-7398-713 true", "7992-7398-710 false", "free false"])

    def test_a_server_injects_a_function_and_steps_without_opengl(self):
        command = [BUILD / "server", SOURCES / "injection/match.lua"]
        run = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        self.assertEqual(run.stdout.splitlines(), ["tick 0: kick-off", "tick 21: goal from 30 metres"])

    def test_a_program_uses_the_binding_alone(self):
        run = subprocess.run([BUILD / "till", SOURCES / "binding/rules.lua"], capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "sold for 5.50 (down from 6.00)\n", ""))

    def test_a_wrapper_keeps_its_fields_while_only_the_engine_holds_it(self):
        self.assertEqual(self.output_of("--strict", SOURCES / "wrappers"), ["6 5 0"])


class Classes(HostTest):
    PLUGIN = ("--plugin", BUILT / "libclasses.so")

    def lua(self, code):
        """Runs the code in a coroutine, where collect() waits for a full collection."""
        collect = "function collect() MOAISim.forceGC() coroutine.yield() end"
        program = f"MOAICoroutine.new():run(function() {code} end)"
        return self.output_of(*self.PLUGIN, "--strict", "--headless", "--frames", "9", "-s", collect, "-s", program)

    def test_the_sample(self):
        lines = self.output_of(*self.PLUGIN, "--strict", SOURCES / "classes")
        self.assertEqual(lines, ["sold lamp 12", "wishes 36 true"])

    def test_a_counted_reference_keeps_an_object_and_a_weak_one_does_not(self):
        lines = self.lua("""
            local alive = setmetatable({}, { __mode = "k" })
            local function report()
              collect()
              print(next(alive) ~= nil, Shop.getLastSold() ~= nil)
            end
            coroutine.wrap(function() local item = Item.new() alive[item] = true Shop.stock(item) end)()
            report()
            coroutine.wrap(function() bought = Shop.sell("") end)()
            report()
            bought = nil
            report()""")
        self.assertEqual(lines, ["true false", "true true", "false false"])

    def test_a_cycle_of_members_is_collected(self):
        lines = self.lua("""
            coroutine.wrap(function()
              local bag, box = Item.new(), Item.new()
              bag:setContainer(box)
              box:setContainer(bag)
              box:setFinalizer(function() print("collected") end)
              kept = bag
            end)()
            collect()
            print(kept:getContainer():getContainer() == kept)
            kept = nil
            collect()
            print("end")""")
        self.assertEqual(lines, ["true", "collected", "end"])

    def test_native_state_is_serialized(self):
        lines = self.lua("""
            local item = Item.new()
            item:setName("rope")
            item:setPrice(2.5)
            local copy = loadstring(MOAISerializer.serializeToString({ item }))()[1]
            print(copy ~= item, copy:getName(), copy:getPrice())""")
        self.assertEqual(lines, ["true rope 2.5"])

    def test_both_kinds_of_method_refuse_bad_arguments(self):
        run = self.tuff(*self.PLUGIN, "-s", """local item = Item.new()
            item:setName(5)
            item.getName(MOAIProp.new())
            item:setPrice(-1)
            Shop.describe(MOAIProp.new())
            print(item:getName(), item:getPrice())""")
        self.assertEqual((run.returncode, run.stdout), (0, "\t0\n"))
        self.assertEqual(run.stderr.splitlines(), [
            "(string):2: warning: Item:setName: value 2 of the call must be a string, got the number 5",
            "(string):3: warning: Item:getName: self must be a Named, got MOAIProp",
            "(string):4: warning: Item:setPrice: a price cannot be -1",
            "(string):5: warning: Shop.describe: argument 1 (thing) must be a Priced, got MOAIProp",
        ])


class Framework(HostTest):
    PLUGIN = ("--plugin", BUILT / "libframework.so", "--headless")

    def lua(self, code, frames=0):
        return self.output_of(*self.PLUGIN, "--strict", "--frames", str(frames), "-s", SCENE, "-s", code)

    def test_the_sample_draws_each_class(self):
        self.output_of(*self.PLUGIN, "--strict", "--frames", "120", "--screenshot", "shot.png", SOURCES / "framework")
        self.assertEqual(sample_pixels(self.picture("shot.png"), FRAMEWORK_PIXELS), FRAMEWORK_PIXELS)

    def test_a_widget_has_its_options_its_size_and_the_keys(self):
        self.write("keys.txt", "3 keyboard 13 down")
        script = """
            local panel = layer:addPanel { size = 10, onChange = print }
            print(panel:addWidget(Lamp.new(), { id = "lamp", glow = "#f00", alignSelf = "center" }):getSize())"""
        options = ["--strict", "--frames", "5", "--input", "keys.txt", "--screenshot", "shot.png"]
        self.assertEqual(self.output_of(*self.PLUGIN, *options, "-s", SCENE, "-s", script), ["20 20", "lamp true"])
        self.assertEqual(self.picture("shot.png").getpixel((50, 50)), (255, 0, 0))

    def test_an_action_ends_when_it_is_done_or_stops_itself(self):
        lines = self.lua("""
            MOAISim.setStep(0.25)
            for _, name in ipairs({ "dry", "wet" }) do
              local fuse = Fuse.new()
              fuse:setListener(Fuse.EVENT_STOP, function() print(name, MOAISim.getElapsedTime(), fuse:isLit()) end)
              print(fuse:start():isLit())
              if name == "wet" then fuse:douse() end
            end""", frames=10)
        self.assertEqual(lines, ["true", "true", "wet 0 false", "dry 0.75 false"])

    def test_a_timer_fires_its_own_event_beside_the_inherited_ones(self):
        lines = self.lua("""
            local metronome = Metronome.new()
            metronome:setSpan(2.5)
            metronome:setSpeed(10)
            metronome:setListener(Metronome.EVENT_BEAT, function(_, beat) print(beat) end)
            metronome:setListener(MOAITimer.EVENT_TIMER_END_SPAN, function() print("end") end)
            metronome:start()""", frames=30)
        self.assertEqual(lines, ["1", "2", "end"])

    def test_links_carry_an_attribute_through_a_node_and_a_transform(self):
        lines = self.lua("""
            local wave, orbit, child = Oscillator.new(), Orbit.new(), MOAITransform.new()
            wave:setAmplitude(180)
            wave:setAttr(Oscillator.ATTR_PHASE, 30)
            orbit:setRadius(5)
            orbit:setAttrLink(Orbit.ATTR_ANGLE, wave, Oscillator.ATTR_VALUE)
            child:setParent(orbit)
            child:forceUpdate()
            local function round(x, y) return math.floor(x + 0.5), math.floor(y + 0.5) end
            print(round(child:getWorldLoc()))
            print(round(child:worldToModel(0, 7)))""")
        self.assertEqual(lines, ["0 5", "2 0"])

    def test_a_frame_and_global_bounds_decide_what_is_picked(self):
        lines = self.lua("""
            local horizon, disc = add(Horizon.new()), add(Disc.new())
            disc:setRadius(10)
            disc:setLoc(30, 0)
            disc:forceUpdate()
            horizon:forceUpdate()
            for _, x in ipairs({ 39, 41 }) do
              for _, prop in ipairs({ layer:getPartition():propListForRect(x, 0, x, 0) }) do
                print(x, prop:getClassName())
              end
            end""")
        self.assertEqual(lines, ["39 Disc", "39 Horizon", "41 Horizon"])

    def test_surfaces_come_from_decks_grids_and_props_that_have_the_mask(self):
        lines = self.lua("""
            local slope = MOAISurfaceDeck2D.new()
            slope:reserveSurfaceLists(1)
            slope:reserveSurfaces(1, 1)
            slope:setSurface(1, 1, -0.5, -0.5, 0.5, 0.5)
            local function place(name, prop, deck, x, y)
              prop.name = name
              if deck then prop:setDeck(deck) end
              prop:setLoc(x, y)
              return add(prop)
            end
            place("horizon", Horizon.new(), nil, 0, -50)
            place("disc", Disc.new(), nil, 0, 0)
            place("ramp", MOAIProp2D.new(), slope, 100, 0):setScl(20, 20)
            place("step", MOAIProp2D.new(), StepDeck.new(), 200, 0):setIndex(3)
            local grid = MOAIGrid.new()
            grid:initRectGrid(3, 1, 20, 20)
            grid:setRow(1, 1, 1 + MOAIGridSpace.TILE_X_FLIP, 1 + MOAIGridSpace.TILE_HIDE)
            place("tiles", MOAIProp2D.new(), slope, 300, 0):setGrid(grid)
            MOAICoroutine.new():run(function()
              coroutine.yield()
              for _, x in ipairs({ 0, 105, 200, 305, 325, 345 }) do
                local height, prop = Ground.findBelow(layer:getPartition(), x, 40)
                print(prop.name, height)
              end
            end)""", frames=2)
        self.assertEqual(lines, ["horizon -50", "ramp 5", "step 0.25", "tiles 5", "tiles 15", "horizon -50"])

    def test_props_and_decks_draw_their_debug_lines(self):
        self.output_of(*self.PLUGIN, "--frames", "1", "--screenshot", "shot.png", "-s", SCENE, "-s", """
            MOAIDebugLines.showStyle(MOAIDebugLines.PARTITION_CELLS)
            local horizon, step = add(Horizon.new()), add(MOAIProp2D.new())
            horizon:setLoc(0, -30.5)
            step:setDeck(StepDeck.new())
            step:setScl(41, 41)
            horizon:setVisible(false)
            step:setVisible(false)""")
        wanted = {(5, 80): (255, 255, 255), (50, 70): (255, 255, 255), (50, 65): (0, 0, 0)}
        self.assertEqual(sample_pixels(self.picture("shot.png"), wanted), wanted)

    def test_a_sensor_gets_its_events_at_the_next_step(self):
        lines = self.lua("""
            local dial = MOAIInputMgr.panel.dial
            dial:setCallback(print)
            DialSensor.turn(10)
            DialSensor.turn(5)
            print("queued")
            MOAICoroutine.new():run(function()
              print(dial:getTurn())
              coroutine.yield()
              print(dial:getTurn())
            end)""", frames=2)
        self.assertEqual(lines, ["queued", "10", "5", "15", "0"])

    def test_a_script_rewords_a_log_message(self):
        run = self.tuff(*self.PLUGIN, "-s", """local fuse = Fuse.new():start()
            fuse:setLength(1)
            MOAILogMgr.registerLogMessage(Fuse.LOG_ALREADY_LIT, "run")
            fuse:setLength(1)""")
        self.assertEqual(run.stderr.splitlines(), [
            "(string):2: warning: Fuse:setLength: the fuse is already lit",
            "(string):4: warning: Fuse:setLength: run",
        ])


class FailingHooks(HostTest):
    PROP = "add(BadProp.new()):moveLoc(9, 0, 9) MOAIDebugLines.showStyle(MOAIDebugLines.PARTITION_CELLS)"
    DECK = "local deck = BadDeck.new() for _ = 1, 2 do add(MOAIProp2D.new()):setDeck(deck) end"
    ACTION = "action = BadAction.new():start()"
    SENSOR = "MOAICoroutine.spawn(function() while true do feedBadSensor() coroutine.yield() end end)"
    WIDGET = "local panel = layer:addPanel {} panel:setLoc(40, 40) panel:addWidget(BadWidget.new())"
    FORCE = """
        local system, state = MOAIParticleSystem.new(), MOAIParticleState.new()
        system:reserveParticles(1, 0)
        system:reserveStates(1)
        system:setState(1, state)
        state:setTerm(9, 9)
        state:pushForce(BadForce.new())
        system:start():pushParticle()"""
    HOOKS = [
        ("BadProp", PROP, "Draw DrawDebug OnDepNodeUpdate GetLocalFrame"),
        ("BadDeck", DECK, "Bind Draw GetBounds"),
        ("BadAction", ACTION, "OnStart OnUpdate IsDone OnStop"),
        ("BadSensor", SENSOR, "HandleEvent Reset"),
        ("BadWidget", WIDGET, "MeasureContent Paint OnActivate"),
        ("BadForce", FORCE, "Evaluate"),
    ]

    def fail_in(self, hook, code, how="exception"):
        """Checks that the hook was called once, and that the rest of the game went on. Returns the warnings."""
        self.write("keys.txt", "3 keyboard 13 down\n4 keyboard 13 up\n5 keyboard 13 down")
        run = self.tuff(
            "--plugin", BUILD / "test/host/libhooks_plugin.so", "--headless", "--frames", "9", "--input", "keys.txt",
            "--screenshot", "shot.png", "-s", SCENE, "-s", f"failIn, failBy = '{hook}', '{how}'",
            "-s", "function onFailure() print('failing') end", "-s", code,
            "-s", """layer:addRect(-300, 0, 20, 20, "#f00"):seekLoc(0, 0, 0.1)
                MOAISim.setListener(MOAISim.EVENT_FINALIZE, function()
                  assert(not (action and action:isActive()))
                end)""")
        self.assertEqual((run.returncode, run.stdout), (0, "failing\n"), run.stderr)
        self.assertEqual(self.picture("shot.png").getpixel((50, 50)), (255, 0, 0))
        return run.stderr

    def test_an_exception_names_the_class_and_stops_only_that_object(self):
        for name, code, hooks in self.HOOKS:
            for hook in hooks.split():
                with self.subTest(name=name, hook=hook):
                    wanted = rf"\A.*warning: .*{name}::{hook} failed, so that object is stopped: no way\n\Z"
                    self.assertRegex(self.fail_in(hook, code), wanted)

    def test_so_do_a_refusal_and_any_other_thrown_value(self):
        self.assertIn("BadProp::Draw failed, so that object is stopped: no way",
                      self.fail_in("Draw", self.PROP, "refusal"))
        self.assertIn("not a std::exception", self.fail_in("Draw", self.PROP, "number"))


class Mistakes(HostTest):
    def test_a_class_without_an_rtti_macro_is_named(self):
        run = self.tuff("--plugin", FAULTY, "-s", "print(1)", TUFF_TEST_UNTYPED="1")
        self.assert_one_line_error(run, "the constructor of Untyped needs RTTI_SINGLE or RTTI_BEGIN")

    def test_a_class_that_is_not_registered_is_named(self):
        run = self.tuff("--plugin", FAULTY, "-s", "print(OldStyle.makeUnregistered())")
        self.assertEqual((run.returncode, run.stdout), (0, "\n"))
        self.assertIn("Unregistered needs REGISTER_LUA_CLASS(Unregistered)", run.stderr)

    def test_each_prop_class_that_gives_no_bounds_is_named_once(self):
        run = self.tuff("--plugin", FAULTY, "--headless", "--frames", "3", "-s", SCENE, "-s", """
            for _, class in ipairs({ NeverReports, NeverReports, Frameless, MeansToBeEmpty, MOAIProp }) do
              add(class.new())
            end""")
        self.assertEqual([line.split()[1] for line in run.stderr.splitlines()], ["NeverReports", "Frameless"])
        self.assertIn("call UpdateBounds", run.stderr)

    def test_a_prop_subclass_that_has_a_deck_or_no_mask_is_no_mistake(self):
        self.output_of("--plugin", FAULTY, "--headless", "--frames", "3", "-s", SCENE, "-s", """
            add(Frameless.new()):setDeck(MOAIGfxQuad2D.new())
            add(Frameless.new()):setDeck(nil)""")

    def test_a_prop_subclass_has_the_methods_of_higher_folders_unless_it_has_its_own(self):
        lines = self.output_of("--plugin", FAULTY, "--strict", "--headless", "--frames", "1", "-s", """
            local prop, other = Frameless.new(), MOAIProp.new()
            other:setLoc(3, 4)
            print(prop:distanceTo(other), OwnDistance.new():distanceTo())""")
        self.assertEqual(lines, ["5 own"])

    def test_a_method_from_lual_register_checks_its_arguments(self):
        code = "local old = OldStyle.new() print(old:double(4)) old:double()"
        run = self.tuff("--plugin", FAULTY, "-s", code)
        self.assertEqual(run.stdout, "8\n")
        self.assertEqual(run.stderr, "(string):1: warning: double: value 2 of the call must be a number, got nil\n")
        self.assertEqual(self.tuff("--plugin", FAULTY, "--strict", "-s", code).returncode, 1)

    def test_a_file_that_is_not_a_usable_plugin_is_refused(self):
        self.write("text.so", "not a library")
        good = FAULTY.read_bytes()
        (self.folder / "cut.so").write_bytes(good[:len(good) // 2])
        (self.folder / "odd.so").write_bytes(good[1:])
        (self.folder / "other.so").write_bytes(re.sub(rb"\(headers .", b"(headers x", good))
        for path, message in [
            ("missing.so", "cannot load a plug-in"),
            ("text.so", "has no TUFF_PLUGIN"),
            ("cut.so", "cut.so ends early"),
            ("odd.so", "cannot load odd.so"),
            ("other.so", "was built for Tuff 0.1.0 (headers x"),
            (BUILT / "checksum.so", "has no TUFF_PLUGIN"),
            (FAULTY.with_name("liboutdated_plugin.so"), "was built for an earlier Tuff, and this is Tuff 0.1.0"),
        ]:
            with self.subTest(path=path):
                self.assert_one_line_error(self.tuff("--plugin", path, "-s", "print(1)"), message)

    def test_two_plugins_load_together(self):
        plugins = ("--plugin", BUILT / "libclasses.so", "--plugin", BUILT / "libframework.so")
        self.write("main.lua", "print(Item.new():getClassName(), Disc.new():getClassName())")
        self.assertEqual(self.output_of(*plugins, "main.lua"), ["Item Disc"])


if __name__ == "__main__":
    unittest.main()
