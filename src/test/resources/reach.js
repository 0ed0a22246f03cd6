// Finds the controls of a card or a bar that a finger cannot use.

const nameOf = (control) => control.ariaLabel ?? control.textContent;

function faultOf(control) {
  const box = control.getBoundingClientRect();
  if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) return "is cut off";
  const takesTap = (y) => control.contains(document.elementFromPoint(box.left + box.width / 2, y));
  if (!takesTap(box.top + box.height / 2)) return "takes no tap at its middle";
  if (!takesTap(box.top + 2) || !takesTap(box.bottom - 2)) return "is partly covered";
  return control.tagName === "BUTTON" && control.scrollWidth > control.clientWidth + 1 ? "cannot hold its label" : "";
}

/** Scrolls only what a player can: up and down, and only where there is a scroll bar. */
function bringIntoView(control) {
  for (let parent = control.parentElement; parent; parent = parent.parentElement) {
    if (getComputedStyle(parent).overflowY === "auto") {
      const room = parent.getBoundingClientRect();
      const box = control.getBoundingClientRect();
      parent.scrollTop += (box.top + box.bottom - room.top - room.bottom) / 2;
    }
  }
}

/** With `atOnce`, each button must be in view as the card opens. */
window.spy.unreachable = async (selector, atOnce) => {
  await window.spy.frames(1);
  const root = document.querySelector(selector);
  root.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  const controls = [...root.querySelectorAll("button, input")].filter((control) => control.checkVisibility());
  const faults = controls.length > 0 ? [] : ["there is no control"];
  for (const control of controls) {
    if (!atOnce || control.tagName !== "BUTTON") bringIntoView(control);
    const fault = faultOf(control);
    if (fault) faults.push(`${nameOf(control)} ${fault}`);
    for (const part of [root, ...root.querySelectorAll("*")]) part.scrollTop = 0;
  }
  return faults;
};

/** Presses a button without changing which device is in use. */
window.spy.choose = (name) =>
  [...document.querySelectorAll(".screen button, #viewer button, #touch button, #hints button")]
    .find((button) => nameOf(button).startsWith(name))
    .click();

let nextFrame = () => {};
const requestFrame = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => requestFrame((nextFrame = callback));

/** Holds keys, and plays on by frames that come at once. `pekoe.step` would keep the run from counting. */
window.spy.rushUntil = async (codes, condition) => {
  const request = window.requestAnimationFrame;
  await new Promise((done) => requestFrame(done));
  window.requestAnimationFrame = (callback) => (nextFrame = callback);
  // Pausing and resuming starts the clock of a page that was opened paused.
  for (const code of ["KeyP", "KeyP", ...codes]) window.spy.key("keydown", { code, key: "" });
  for (let frame = 0; frame < 500 && !condition(); frame++) nextFrame(performance.now() + 100 * frame);
  window.requestAnimationFrame = request;
};
