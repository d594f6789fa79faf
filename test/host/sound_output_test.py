"""What reaches a sound card of each layout, as written to a file by OpenAL's own wave output."""

import array
import unittest
import wave

from harness import HostTest

GAME = """
local samples = {}
for frame = 1, 8820 do
  local wave = math.sin(frame * 2 * math.pi * 441 / 44100)
  samples[2 * frame - 1], samples[2 * frame] = LEFT * wave, RIGHT * wave
end
local buffer, sound = MOAIUntzSampleBuffer.new(), MOAIUntzSound.new()
buffer:prepareBuffer(2, #samples / 2, 44100)
buffer:setData(samples, 1)
sound:load(buffer)
sound:setPan(PAN)
sound:play()
while sound:isPlaying() do MOAISim.getDeviceTime() end
"""

# Each frame lasts while 0.4 s of the music plays, which is more than a thread's queue holds.
SLOW_FRAMES = """
local music = MOAIUntzSound.new()
music:load("music.wav", false)
music:play()
MOAISim.clearLoopFlags()
MOAISim.setLoopFlags(MOAISim.SIM_LOOP_FORCE_STEP)
MOAICoroutine.new():run(function()
  repeat
    local from = music:getPosition()
    if from < 1.5 then
      repeat until music:getPosition() > from + 0.4
    end
    coroutine.yield()
  until music:getPosition() < from
  MOAISim.exit()
end)
"""


class SoundOutput(HostTest):
    def record(self, script, layout, frames):
        self.write("main.lua", script)
        settings = f"channels = {layout}\nsample-type = int16\ndither = false\nfrequency = 44100"
        self.write("alsoft.conf", f"[general]\n{settings}\n[wave]\nfile = {self.folder}/out.wav\n")
        self.env.update(ALSOFT_CONF=str(self.folder / "alsoft.conf"), ALSOFT_DRIVERS="wave")
        run = self.tuff("--frames", str(frames), "main.lua")
        self.assertEqual(run.returncode, 0, run.stderr)
        output = (self.folder / "out.wav").read_bytes()
        return array.array("h", output[output.index(b"data") + 8:])

    def peaks(self, layout, channels, left, right, pan=0):
        samples = self.record(f"LEFT, RIGHT, PAN = {left}, {right}, {pan}{GAME}", layout, frames=1)
        return [round(max(samples[channel::channels]) / 32768, 3) for channel in range(channels)]

    def test_a_mono_output_plays_the_mean_of_the_sides(self):
        self.assertEqual(self.peaks("mono", 1, 0.5, 0.5), [0.5])
        self.assertEqual(self.peaks("mono", 1, 0, 0.5), [0.25])
        self.assertEqual(self.peaks("mono", 1, 0.5, 0.5, pan=-1), [0.25])

    def test_a_stereo_output_keeps_the_sides_apart(self):
        self.assertEqual(self.peaks("stereo", 2, 0.5, 0), [0.5, 0])
        self.assertEqual(self.peaks("stereo", 2, 0.25, 0.5), [0.25, 0.5])
        self.assertEqual(self.peaks("stereo", 2, 0.5, 0.5, pan=0.5), [0.25, 0.5])

    def test_streamed_music_has_no_gap_without_threads_when_frames_are_slow(self):
        self.env["TUFF_THREADS"] = "0"
        # Too large to be kept in memory, and no sample is 0.
        music = array.array("h", [1000 + frame % 1000 * 8 for frame in range(2 * 44100)])
        with wave.open(str(self.folder / "music.wav"), "wb") as file:
            file.setparams((1, 2, 44100, 0, "NONE", ""))
            file.writeframes(music.tobytes())
        left = self.record(SLOW_FRAMES, "stereo", frames=2_000_000_000)[::2]
        start = next(frame for frame, sample in enumerate(left) if sample)
        heard = left[start:start + len(music)]
        self.assertEqual(len(heard), len(music))
        # OpenAL fades a source in over its first few frames.
        self.assertLessEqual(max(abs(ours - theirs) for ours, theirs in zip(heard[256:], music[256:])), 1)


if __name__ == "__main__":
    unittest.main()
