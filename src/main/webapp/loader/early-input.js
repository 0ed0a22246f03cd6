// Records what the player presses before the engine has started, and then sends it to the engine as events.
import { element, isLink } from "./site.js";

/**
 * @typedef {object} EarlyMenu
 * @property {(event: KeyboardEvent) => boolean} keyDown Returns whether the menu used the key.
 * @property {() => Promise<unknown> | undefined} click The click that is under way, if any.
 * @property {() => (() => void)} handOver Gives way to the engine's menu, and returns what makes the choice there.
 */

/** @type {{menu?: EarlyMenu, keepNote?: (game: string, note: string) => void}} Only a site with a menu has the script that sets these. */
export const early = {};

/** More than this is drumming on the keyboard. */
const MOST_TAPS = 16;

/** @typedef {{code: string, key: string, counts: boolean}} Key It counts as a press unless it repeats, or the menu used it. */

/** @type {Map<string, Key>} */
const held = new Map();

/** @type {Key[]} */
const taps = [];

let clicked = false;

const recording = new AbortController();

/** The options of a listener that ends when the engine takes over, or fails to. */
export const untilHandOver = { capture: true, signal: recording.signal };

export const stopRecording = () => recording.abort();

/** @param {KeyboardEvent} event */
function recordKey(event) {
  const { code, key, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  const inOwnPage = target.closest?.("a, button, input, select, textarea, [contenteditable]") && !target.closest("#early");
  if (event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(code) || inOwnPage) return;
  const used = early.menu?.keyDown(event);
  // These would scroll the site around a frame.
  if (used || /^(Space|Arrow)/.test(code)) event.preventDefault();
  if (!repeat || !held.has(code)) held.set(code, { code, key, counts: !repeat && !used });
}

export function startRecording() {
  addEventListener("keydown", recordKey, untilHandOver);
  addEventListener(
    "keyup",
    ({ code }) => {
      const key = held.get(code);
      if (key?.counts && taps.length < MOST_TAPS) taps.push(key);
      held.delete(code);
      // macOS sends no release for keys that come up while Command is down.
      if (code.startsWith("Meta")) held.clear();
    },
    untilHandOver,
  );
  addEventListener("blur", (event) => event.target === window && held.clear(), untilHandOver);
  addEventListener("pointerdown", () => (clicked = true), untilHandOver);
}

/**
 * @param {string} type
 * @param {KeyboardEventInit} key
 */
export const sendKey = (type, key) => document.body.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true }));

/**
 * Runs a task now, or after the click that is under way, which replacing its button would lose.
 * @param {() => void} task
 */
export function betweenClicks(task) {
  const click = early.menu?.click();
  if (click) click.then(task);
  else task();
}

/**
 * The engine calls this once its first screen is up. Returns whether the player has clicked or tapped the title.
 * A press goes only to the screen that it was meant for, and never to a card that the player has not seen.
 */
export function handOver() {
  stopRecording();
  const { menu } = early;
  const choose = menu?.handOver();
  const isUp = (selector = "") => Boolean(element("app").querySelector(`.screen > ${selector || "*"}`));
  const isExpected = () => (menu ? isUp(".menu") : !isUp() && !isLink);
  for (const key of taps) {
    if (!isExpected()) break;
    sendKey("keydown", key);
    sendKey("keyup", key);
  }
  for (const key of held.values()) if (key.counts && isExpected()) sendKey("keydown", key);
  choose?.();
  // As a repeat, a key is down in the game without being pressed again.
  for (const key of held.values()) if (!isUp() && !isLink) sendKey("keydown", { ...key, repeat: true });
  return clicked && !menu && isExpected();
}
