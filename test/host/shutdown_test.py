"""A run may end in the middle of anything. Under the `sanitize` preset, a leak fails these too."""

import shutil
import signal
import socket
import unittest

from harness import ROOT, HostTest

# On the real clock, so that the threads of sound, loading and HTTP are all at work.
BUSY = """
    MOAISim.setListener(MOAISim.EVENT_FINALIZE, function()
      local last = MOAIDataBuffer.new()
      last:setString("last words")
      last:saveAsync("saved", tasks)
      print("bye")
    end)

    MOAIFileSystem.mountVirtualDirectory("pack", "pack.zip")
    music = MOAIUntzSound.new()
    music:load("pack/tone.ogg", false)
    music:setLooping(true)
    music:play()

    request = MOAIHttpTask.new()
    request:setUrl("http://127.0.0.1:" .. port)
    request:setTimeout(0)
    request:performAsync()

    tasks = MOAITaskThread.new()
    local function loadAgain() MOAIDataBuffer.new():loadAsync("pack/zeros", tasks, loadAgain) end
    for _ = 1, 3 do loadAgain() end

    world = MOAIBox2DWorld.new()
    world:start()
    for _ = 1, 2 do
      local fixture = world:addBody(MOAIBox2DBody.DYNAMIC):addCircle(0, 0, 1)
      fixture:setCollisionHandler(function() if inHandler then inHandler() end end, MOAIBox2DArbiter.ALL)
    end

    MOAICoroutine.new():run(function()
      print("up")
      coroutine.yield()
      if inCoroutine then inCoroutine() end
    end)
"""


class Shutdown(HostTest):
    def setUp(self):
        super().setUp()
        self.write("pack/zeros", "0" * (1 << 23))
        shutil.copyfile(ROOT / "test/conformance/assets/tone.ogg", self.folder / "pack/tone.ogg")
        shutil.make_archive(self.folder / "pack", "zip", self.folder / "pack")
        silent_server = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(silent_server.close)
        self.port = silent_server.getsockname()[1]
        self.env["no_proxy"] = "*"

    def start_busy(self, frames=10**6, code=""):
        game = self.start("--strict", "--frames", str(frames), "-s", f"port = {self.port} {code}", "-s", BUSY)
        game.wait_for("up")
        return game

    def assert_ends_in_order(self, game, status):
        game.wait_for("bye")
        self.assertEqual(game.wait(), status)
        self.assertEqual((self.folder / "saved").read_text(), "last words")
        self.assertEqual(list(self.folder.glob(".tuff-*")), [])

    def test_the_last_frame(self):
        self.assert_ends_in_order(self.start_busy(frames=3), 0)

    def test_an_exit_from_a_coroutine(self):
        self.assert_ends_in_order(self.start_busy(code="function inCoroutine() os.exit(7) end"), 7)

    def test_an_exit_from_inside_a_physics_step(self):
        self.assert_ends_in_order(self.start_busy(code="function inHandler() print('up') os.exit(7) end"), 7)

    def check_signal(self, number):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # An ignored one would be inherited.
        game = self.start_busy()
        game.process.send_signal(number)
        self.assert_ends_in_order(game, 128 + number)

    def test_sigint(self):
        self.check_signal(signal.SIGINT)

    def test_sigterm(self):
        self.check_signal(signal.SIGTERM)


if __name__ == "__main__":
    unittest.main()
