// Notes the sounds that a page starts and gives tests a few short helpers.
window.spy = { sounds: [], contexts: [], gains: [], liveSources: 0 };

const createGain = BaseAudioContext.prototype.createGain;
BaseAudioContext.prototype.createGain = function () {
  const node = createGain.call(this);
  window.spy.gains.push(new WeakRef(node));
  return node;
};

const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...args) {
  window.spy.sounds.push({ seconds: this.buffer.duration, rate: this.playbackRate.value, ahead: args[0] - this.context.currentTime });
  window.spy.liveSources++;
  this.addEventListener("ended", () => window.spy.liveSources--, { once: true });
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

/** Gamepads that a test plugs in and works. */
window.spy.pads = [];
navigator.getGamepads = () => window.spy.pads;

window.spy.plug = (index) => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.spy.pads[index] = { index, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
};

window.spy.frames = async (count) => {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
};

/** Presses buttons of the first gamepad in turn, each for one frame. */
window.spy.tap = async (...buttons) => {
  for (const button of buttons) {
    for (const value of [1, 0]) {
      window.spy.pads[0].buttons[button] = { pressed: value > 0, value };
      await window.spy.frames(1);
    }
  }
};
