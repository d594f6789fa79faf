"""Games that are packed for Linux with --target, played as their players would."""

import json
import shutil
import subprocess
import unittest

from PIL import Image
from Xlib import X, display

from desktop import DesktopTest
from harness import PATIENCE, TUFF


class Releases(DesktopTest):
    def setUp(self):
        super().setUp()
        self.write("g/main.lua", "io.stdout:setvbuf('no') print(MOAIEnvironment.appVersion)")
        Image.new("RGB", (20, 10), "red").save(self.folder / "g/icon.png")
        settings = {"title": "Zoë's $HOME", "icon": "icon.png", "gameVersion": "1.2", "singleInstance": True}
        self.write("g/tuff.json", json.dumps(settings | {"identity": "quest", "window": {"width": 200, "height": 100}}))

    def test_the_zip_plays_with_its_icon_and_a_second_start_raises_it(self):
        self.output_of("pack", "--standalone", "--target", "linux", "g")
        subprocess.run(["unzip", "-q", "Zoë's $HOME-linux.zip"], cwd=self.folder, check=True)
        self.executable = self.folder / "Zoë's $HOME/Zoë's $HOME"
        first = self.start("-s", "MOAISim.setListener(MOAISim.EVENT_FOCUS, function(has) print('focus', has) end)")
        self.assertEqual(first.next_line(), "1.2")
        window = self.desktop.focus_game()
        connection = display.Display(self.desktop.name)
        self.addCleanup(connection.close)
        icon = connection.create_resource_object("window", window.number).get_full_property(
            connection.intern_atom("_NET_WM_ICON"), X.AnyPropertyType)
        self.assertIn(0xFFFF0000, icon.value)

        connection.set_input_focus(connection.screen().root, X.RevertToNone, X.CurrentTime)
        connection.sync()
        first.wait_for("focus false")
        second = subprocess.run([self.executable], env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        self.assert_one_line_error(second, "is running already")
        first.wait_for("focus true")

    def test_a_bad_icon_is_refused(self):
        self.write("g/icon.png", "not a picture")
        run = self.tuff("pack", "--standalone", "--target", "linux", "g")
        self.assertEqual(run.returncode, 1)
        self.assertIn("the icon icon.png", run.stderr)
        self.assertEqual([path.name for path in self.folder.glob("*-linux*")], [])

    def test_a_missing_player_gives_the_command_that_builds_it(self):
        self.executable = shutil.copy(TUFF, self.folder)
        self.assert_one_line_error(self.tuff("pack", "--standalone", "--target", "windows", "g"),
                                   "./dev build --target windows")


if __name__ == "__main__":
    unittest.main()
