// Gives the page an offline context in place of a live one, so that its mix can be measured.
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(1, 48000, 48000);
    window.offline = this;
  }

  get state() {
    return "running";
  }
};

/** Renders a second of the mix, and calls `action` a tenth of a second into it. */
window.renderMix = async (action) => {
  window.offline.suspend(0.1).then(() => {
    action();
    window.offline.resume();
  });
  const samples = (await window.offline.startRendering()).getChannelData(0);
  let peak = 0;
  let jump = 0;
  for (let i = 1; i < samples.length; i++) {
    peak = Math.max(peak, Math.abs(samples[i]));
    jump = Math.max(jump, Math.abs(samples[i] - samples[i - 1]));
  }
  return { peak, jump, before: samples[4000], after: samples[9600] };
};

// Every sound becomes a second at full level: the worst case for both the limiter and a stop.
OfflineAudioContext.prototype.decodeAudioData = async function () {
  const buffer = this.createBuffer(1, 48000, 48000);
  buffer.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.min(1, i / 1000)));
  return buffer;
};
