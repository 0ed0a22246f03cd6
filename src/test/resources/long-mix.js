// Plays the page against an offline audio context, in step with that context's clock.
const RATE = 44100;
const FRAME_SECONDS = 0.05;
let pending = null;

window.requestAnimationFrame = (callback) => void (pending = callback);

window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(2, 60 * RATE, RATE);
    window.offline = this;
  }

  get state() {
    return "running";
  }
};

/** A minute of the mix, as base64 of 16-bit stereo samples. */
window.renderMinute = async () => {
  const start = performance.now();
  for (let seconds = FRAME_SECONDS; seconds < 59.9; seconds += FRAME_SECONDS) {
    window.offline.suspend(seconds).then(() => {
      pending(start + 1000 * seconds);
      window.offline.resume();
    });
  }
  const mix = await window.offline.startRendering();
  const sides = [mix.getChannelData(0), mix.getChannelData(1)];
  const samples = Int16Array.from({ length: 2 * mix.length }, (_, i) => 32767 * Math.max(-1, Math.min(1, sides[i % 2][i >> 1])));
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((done) => (reader.onload = done));
  return reader.result.split(",")[1];
};
