// Gives the page an offline stereo context, and makes every sound of the kind in the address's hash.
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(2, 48000, 48000);
    window.offline = this;
  }

  get state() {
    return "running";
  }
};

OfflineAudioContext.prototype.decodeAudioData = async function () {
  const low = (i) => Math.sin(i / 9);
  const high = (i) => Math.sin(i / 4);
  const channels = {
    mono: [low],
    same: [low, low],
    unrelated: [low, high],
    mixed: [low, (i) => 0.3 * low(i) + 0.2 * high(i)],
    lopsided: [low, () => 0],
    opposite: [low, (i) => -low(i)],
  }[location.hash.slice(1)];
  const buffer = this.createBuffer(channels.length, 2400, 48000);
  channels.forEach((wave, channel) => buffer.copyToChannel(Float32Array.from({ length: 2400 }, (_, i) => wave(i)), channel));
  return buffer;
};

/** Runs a tick each tenth of a second, and returns the energy at each ear in each tenth. */
window.renderTicks = async (ticks) => {
  for (let tick = 1; tick <= ticks; tick++) {
    window.offline.suspend(tick / 10 + 0.01).then(() => {
      window.pekoe.step(1);
      window.offline.resume();
    });
  }
  const mix = await window.offline.startRendering();
  const energy = (ear, tenth) => mix.getChannelData(ear).subarray(4800 * tenth, 4800 * (tenth + 1)).reduce((sum, x) => sum + x * x, 0);
  return Array.from({ length: ticks }, (_, i) => ({ left: energy(0, i + 1), right: energy(1, i + 1) }));
};
