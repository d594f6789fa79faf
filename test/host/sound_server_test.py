"""Sound follows the default output of a PulseAudio server that is the test's own."""

import array
import subprocess
import unittest

from harness import PATIENCE, HostTest

TONE = """
local samples, buffer = {}, MOAIUntzSampleBuffer.new()
for frame = 1, 4410 do samples[frame] = 0.5 * math.sin(frame * 2 * math.pi / 100) end
buffer:prepareBuffer(1, #samples, 44100)
buffer:setData(samples, 1)
tone = MOAIUntzSound.new()
tone:load(buffer)
tone:setLooping(true)
tone:play()
"""


class SoundServer(HostTest):
    def setUp(self):
        super().setUp()
        self.socket = self.folder / "pulse.socket"
        self.env.update(ALSOFT_DRIVERS="pulse", PULSE_SERVER=f"unix:{self.socket}", HOME=str(self.folder),
                        XDG_RUNTIME_DIR=str(self.folder), XDG_CONFIG_HOME=str(self.folder),
                        DBUS_SESSION_BUS_ADDRESS=f"unix:path={self.folder}/none")
        self.start_server()

    def start_server(self):
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
                   "--high-priority=no", "--disable-shm", "-L",
                   f"module-native-protocol-unix socket={self.socket} auth-anonymous=1"]
        self.server = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        self.addCleanup(self.server.wait)
        self.addCleanup(self.server.terminate)
        self.wait_until(lambda: self.pactl("info").returncode == 0)

    def pactl(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True, timeout=PATIENCE)

    def add_sink(self, name):
        return self.pactl("load-module", "module-null-sink", f"sink_name={name}", "norewinds=1").stdout.strip()

    def wait_for_level(self, sink, level):
        def measure():
            samples = array.array("f", recorder.stdout.read(4 * 4410))
            return abs(max(samples) - level) < 0.02

        command = ["parec", f"--device={sink}.monitor", "--format=float32ne", "--channels=1", "--latency-msec=50"]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE) as recorder:
            try:
                self.wait_until(measure)
            finally:
                recorder.terminate()

    def play(self):
        self.start("--frames", "1000000", "-s", TONE + "print('playing')").wait_for("playing")

    def follow_a_headset(self):
        self.add_sink("speakers")
        self.play()
        self.wait_for_level("speakers", 0.5)
        headset = self.add_sink("headset")
        self.pactl("set-default-sink", "headset")
        self.wait_for_level("headset", 0.5)
        self.wait_for_level("speakers", 0)
        self.pactl("unload-module", headset)
        self.wait_for_level("speakers", 0.5)

    def test_sound_moves_to_a_headset_and_back(self):
        self.follow_a_headset()

    def test_it_does_so_without_threads(self):
        self.env["TUFF_THREADS"] = "0"
        self.follow_a_headset()

    def test_sound_starts_with_the_first_card_and_outlives_the_server(self):
        self.play()
        self.add_sink("first")
        self.wait_for_level("first", 0.5)
        self.server.terminate()
        self.server.wait()
        self.start_server()
        self.add_sink("second")
        self.wait_for_level("second", 0.5)


if __name__ == "__main__":
    unittest.main()
