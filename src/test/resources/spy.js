// Notes the sounds that a page starts and gives tests a few short helpers.
window.spy = { sounds: [], contexts: [] };

const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...args) {
  window.spy.sounds.push({ seconds: this.buffer.duration, rate: this.playbackRate.value });
  return start.apply(this, args);
};

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.spy.contexts.push(this);
  }
};

/** Sends a key event with fields that a driver cannot set, and returns whether the page took it. */
window.spy.key = (type, fields) =>
  !document.activeElement.dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, ...fields }));

window.spy.having = (component) => window.pekoe.entities().filter((entity) => component in entity);

window.spy.thrownBy = (action) => {
  try {
    action();
  } catch (error) {
    return error instanceof Error ? error.message : "not an Error";
  }
  return "nothing";
};
