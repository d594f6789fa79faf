/* exported Speaker */

// Plays the engine's mix. A page without threads mixes between and during frames, so it queues sound
// ahead: a little while frames are quick, which keeps effects prompt, and more after a slow one.
class Speaker {
  static RATE = 44100;
  static BLOCK = 1024; // Frames of samples that are mixed at a time.
  // In seconds.
  static SHORTEST_LEAD = 0.08;
  static LONGEST_LEAD = 0.6;
  static START_DELAY = 0.02;
  static LEAD_HALF_LIFE = 2;

  constructor(engine) {
    this.engine = engine;
    this.context = null;
    this.nextFrame = 0; // Where the next block goes on the context's clock.
    this.lead = Speaker.SHORTEST_LEAD;
    this.lastFeed = null;
    this.unheard = 0;
  }

  // A browser lets sound start only after a gesture.
  wake() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext({ sampleRate: Speaker.RATE });
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  sleep() {
    this.context?.suspend().catch(() => {});
    this.lastFeed = null;
  }

  feed() {
    const now = performance.now() / 1000;
    const gap = now - (this.lastFeed ?? now);
    this.lastFeed = now;
    if (this.context?.state !== 'running') {
      // Sounds take their time even while they cannot be heard, as a script may wait for one to end.
      this.unheard += Math.min(gap, Speaker.LONGEST_LEAD) * Speaker.RATE;
      for (; this.unheard >= Speaker.BLOCK; this.unheard -= Speaker.BLOCK) this.engine._PlayerMix(Speaker.BLOCK);
      return;
    }
    const fading = this.lead * 0.5 ** (gap / Speaker.LEAD_HALF_LIFE);
    this.lead = Math.min(Math.max(fading, 2 * gap, Speaker.SHORTEST_LEAD), Speaker.LONGEST_LEAD);
    const time = this.context.currentTime;
    if (this.nextFrame < time * Speaker.RATE) this.nextFrame = Math.ceil((time + Speaker.START_DELAY) * Speaker.RATE);
    while (this.nextFrame < (time + this.lead) * Speaker.RATE) this.queueBlock();
  }

  queueBlock() {
    const first = this.engine._PlayerMix(Speaker.BLOCK) / Float32Array.BYTES_PER_ELEMENT;
    const samples = this.engine.HEAPF32;
    const buffer = this.context.createBuffer(2, Speaker.BLOCK, Speaker.RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < Speaker.BLOCK; ++frame) channel[frame] = samples[first + 2 * frame + side];
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(this.nextFrame / Speaker.RATE);
    this.nextFrame += Speaker.BLOCK;
  }
}
