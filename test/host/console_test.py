"""The console, and what its port does with peers that are not one."""

import os
import socket
import struct
import subprocess
import sys
import unittest
from pathlib import Path

from harness import PATIENCE
from live import Console, LiveTest

MAIN = """
    local secret = 7
    steps = 0
    MOAICoroutine.new():run(function()
      while true do
        steps = steps + 1
        coroutine.yield()
      end
    end)
"""


class Counting(LiveTest):
    def setUp(self):
        super().setUp()
        self.develop(files={"main.lua": MAIN})

    def assert_running(self):
        self.assert_becomes("steps > " + self.ask("steps"), "true")


class ConsoleTest(Counting):
    def console(self, text):
        command = [self.executable, "console", "--port", str(self.port)]
        run = subprocess.run(command, input=text, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout.splitlines()

    def test_the_command_passes_on_more_than_one_buffer_in_each_direction(self):
        lines = self.console(f"print('{'x' * 200000}')\n" * 5 + "1 + 1")
        self.assertEqual(lines, ["x" * 200000] * 5 + ["2"])

    def test_the_command_runs_expressions_statements_and_blocks(self):
        lines = self.console("1 + 1\nname = 'a\\n'\n=name, nil\nfor i = 1, 2 do\n  print(i)\nend\n1 +\n2\nsecret")
        self.assertEqual(lines, ["2", '"a\\n", nil', "1", "2", "3", "7"])

    def test_the_engine_s_functions_are_shown_without_a_place(self):
        self.assertEqual(self.console("MOAIProp.new().getLoc\nMOAIVec.temp\nMOAIProp.new"), ["function"] * 3)

    def test_a_mistake_is_answered_and_does_not_pause_the_game(self):
        lines = self.console("error('no', 0)\n1 + ) 2\nerror({ code = 3 })\ncoroutine.yield()\nif true then\n")
        self.assertEqual([line[:7] for line in lines], ["error: "] * 5)
        self.assertEqual((lines[0], lines[2]), ("error: no", "error: { code = 3 }"))
        self.assert_running()

    def test_the_terminal_is_a_console_too(self):
        self.terminal.write("secret = secret * 6\nsecret\n")
        self.terminal.close()
        self.wait_for_line("^42$")
        self.assert_running()

    def test_tables_and_objects_are_readable(self):
        self.ask("t = { 'a', z = 1, b = { c = true }, [5] = type, ['two words'] = 2 } t.me = t")
        self.assertEqual(self.ask("t.b"), "{ c = true }")
        self.assertEqual(
            self.ask("t"),
            '{\n  "a",\n  [5] = function,\n  b = { c = true },\n  me = <cycle>,\n  ["two words"] = 2,\n  z = 1\n}',
        )
        self.assertEqual(self.ask("p = MOAIProp.new() p.name = 'hero' return p"), '<MOAIProp> { name = "hero" }')
        self.assertRegex(self.ask("t = {} for i = 1, 1e5 do t[i] = i end return t"), r"  100,\n  ... 99900 more\n}$")

    def test_pause_step_and_unpause(self):
        first, second, third = map(int, self.console("pause\nsteps\nstep\nsteps\nstep 10\nsteps\n"))
        self.assertEqual((second - first, third - second, int(self.ask("steps"))), (1, 10, third))
        self.console("unpause\n")
        self.assert_running()

    def test_reload_applies_a_file_at_once(self):
        self.write("main.lua", MAIN.replace("7", "8"))
        self.assertEqual(self.console("reload\nsecret\n")[-1], "8")

    def test_a_console_outlasts_a_restart_and_hears_the_log(self):
        self.assertEqual(self.console("secret = 0\nrestart\nsecret\n"), ["restarting", "7"])

    def test_a_restart_keeps_the_recording_and_the_errors_before_it(self):
        for ending in ("MOAISim.exit()", "os.exit(0)"):
            with self.subTest(ending=ending):
                self.game.kill()
                self.develop("--record", "bug.replay")
                self.ask("MOAILuaRuntime.debugCall(error, 'before the restart')")
                self.ask("restart")
                self.assert_becomes("secret", "7")
                self.terminal.write(ending + "\n")
                self.assertEqual(self.game.wait(), 1)
                for name in ("bug.replay", "bug-2.replay"):
                    self.assertRegex((self.folder / name).read_text(), r"\ATuff replay(.*\n)+end\t")

    def test_an_endless_loop_is_stopped(self):
        self.assertRegex(
            self.ask("while true do pcall(function() while true do end end) end"), "stopped after 5 seconds"
        )
        self.assert_running()

    def test_the_tools_do_not_depend_on_the_games_globals(self):
        self.ask("string.format, type, pairs, table.concat = nil")
        self.edit("main.lua", "secret = 7", "secret = 8")
        self.assertEqual(self.ask("{ secret }"), "{ 8 }")


class PortTest(Counting):
    def connect(self):
        peer = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        self.addCleanup(peer.close)
        return peer

    def assert_closed_without_a_word(self, data):
        peer = self.connect()
        try:
            peer.sendall(data)
            self.assertEqual(peer.recv(100), b"")
        except ConnectionError:
            pass

    def test_it_listens_on_the_loopback_address_alone(self):
        rows = [row.split() for name in ("tcp", "tcp6") for row in Path("/proc/net", name).read_text().splitlines()]
        listeners = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{self.port:04X}")]
        self.assertEqual(listeners, [f"0100007F:{self.port:04X}"])

    def test_what_a_web_page_could_send_is_refused(self):
        body = b"tuff console 1\nintruded = true\n"
        for data in [
            b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 31\r\n\r\n" + body,
            b"GET / HTTP/1.1\r\nUpgrade: websocket\r\n\r\n" + body,
            b"\x16\x03\x01\x02\x00" + body,
            b"\n" + body,
        ]:
            self.assert_closed_without_a_word(data)
        self.assertEqual(self.ask("intruded"), "nil")

    @unittest.skipUnless(os.geteuid() == 0, "only root can be another user")
    def test_another_user_is_refused(self):
        code = (
            f"import socket; peer = socket.create_connection(('127.0.0.1', {self.port}))\n"
            "peer.sendall(b'tuff console 1\\nintruded = true\\n')\n"
            "try: print(peer.recv(100))\nexcept ConnectionError: print(b'')"
        )
        run = subprocess.run([sys.executable, "-c", code], user=65534, cwd="/", capture_output=True, timeout=PATIENCE)
        self.assertEqual((run.stdout, self.ask("intruded")), (b"b''\n", "nil"))

    def test_malformed_debugger_messages_close_the_connection(self):
        deep = b"[" * 100000
        for data in [
            b"Content-Length: -1\r\n\r\n",
            b"Content-Length: 99999999999999999999\r\n\r\n",
            b"Content-Length: 3\r\n\r\n{\xff}",
            b"Content-Length: 100000\r\n\r\n" + deep,
            b"Content-Length: " + b"1" * 1000,
            b'Content-Length: 18\r\n\r\n{"type":"request"}',
        ]:
            self.assert_closed_without_a_word(data)
        self.assert_running()

    def test_silent_slow_deaf_and_dropped_peers_do_not_hold_the_game(self):
        for _ in range(40):
            self.connect()
        self.connect().sendall(b"Content-Length: 50\r\n\r\n{")
        deaf = Console(self.port)
        self.addCleanup(deaf.close)
        deaf.socket.sendall(b"('x'):rep(1e6)\n" * 60)
        dropped = Console(self.port)
        dropped.socket.sendall(b"intruded = 1")
        dropped.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        dropped.close()
        self.assert_running()
        self.assertEqual(self.ask("intruded"), "nil")


class OptionTest(LiveTest):
    def test_without_the_flag_there_is_no_socket(self):
        game = self.start("--headless", "--frames", "999999999", "-s", "print('up')")
        game.wait_for("up")
        files = [os.readlink(path) for path in Path(f"/proc/{game.process.pid}/fd").iterdir() if int(path.name) > 2]
        self.assertEqual([name for name in files if name.startswith("socket:")], [])

    def test_a_port_that_is_taken_or_empty_is_an_error(self):
        with socket.socket() as holder:
            holder.bind(("127.0.0.1", 0))
            port = str(holder.getsockname()[1])
            self.assert_one_line_error(self.tuff("console", "--port", port), "no game answers on port")
            holder.listen()
            self.assert_one_line_error(self.tuff("--dev", "--dev-port", port, "-s", "x = 1"), "cannot listen on port")

    def test_the_console_types_nothing_into_a_program_that_is_no_game(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(PATIENCE)
            command = [self.executable, "console", "--port", str(server.getsockname()[1])]
            self.write("typed", "secret\n")
            with (self.folder / "typed").open() as typed:
                console = subprocess.Popen(command, stdin=typed, stderr=subprocess.PIPE, text=True)
            with server.accept()[0] as peer, peer.makefile("rb") as received:
                self.assertEqual(received.readline(), b"tuff console 1\n")
                peer.sendall(b"220 ready\n")
                self.assertEqual(received.read(), b"")
        self.assertIn("is not a game of yours", console.communicate(timeout=PATIENCE)[1])

    def test_the_other_options_need_the_flag(self):
        self.assert_one_line_error(self.tuff("--dev-wait"), "requires --dev", status=2)


if __name__ == "__main__":
    unittest.main()
