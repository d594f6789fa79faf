addToLibrary({
  TuffMuteOutput: (muted) => {
    out = muted ? () => {} : Module.print ?? console.log;
  },
});
