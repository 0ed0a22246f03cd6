// Works a screen's buttons by direction. The engine and the early menu both call this, so they behave alike.

const SCROLL_PIXELS = 160;

/**
 * Presses the control that has the focus. From a text field, it moves on to the screen's main button.
 * @param {HTMLElement} screen
 */
export function pressFocused(screen) {
  const current = /** @type {HTMLElement | null} */ (screen.querySelector(":focus"));
  const first = /** @type {HTMLElement | null} */ (screen.querySelector(".first"));
  if (current?.tagName === "INPUT") first?.focus();
  else (current ?? first)?.click();
}

/**
 * Going sideways stays in the row. Every direction prefers a control that is in line.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} across
 * @param {number} down
 */
function distance(from, to, across, down) {
  const right = (to.left + to.right - from.left - from.right) / 2;
  const aside = Math.max(0, to.left - from.right, from.left - to.right);
  if (down === 0) {
    const lower = (to.top + to.bottom - from.top - from.bottom) / 2;
    const inRow = from.bottom - to.top >= 1 && to.bottom - from.top >= 1;
    return inRow && right * across > 1 ? aside + 3 * Math.abs(lower) + 0.05 * Math.abs(right) : Infinity;
  }
  const gap = down > 0 ? to.top - from.bottom : from.top - to.bottom;
  return gap >= -2 ? gap + 0.7 * aside + 0.05 * Math.abs(right) : Infinity;
}

/**
 * Focuses the nearest control in a direction, or moves a slider. With no control that way it scrolls, and at
 * the end it wraps around, unless the key is repeating.
 * @param {HTMLElement} screen
 * @param {number} across
 * @param {number} down
 * @param {boolean} repeat
 */
export function moveFocus(screen, across, down, repeat) {
  const current = /** @type {HTMLInputElement | null} */ (screen.querySelector(":focus"));
  const all = /** @type {HTMLElement[]} */ ([...screen.querySelectorAll("button, input")]);
  if (!current) return all[0].focus();
  if (across && current.type === "range") {
    current.stepUp(across);
    return void current.dispatchEvent(new Event("input"));
  }
  const distances = all.map((to) => distance(current.getBoundingClientRect(), to.getBoundingClientRect(), across, down));
  const least = Math.min(...distances);
  if (least < Infinity) return all[distances.indexOf(least)].focus();
  const scrolled = screen.scrollTop;
  screen.scrollTop += down * SCROLL_PIXELS;
  if (down && !repeat && Math.abs(screen.scrollTop - scrolled) < 1) all.at(down > 0 ? 0 : -1)?.focus();
}

export function toggleFullscreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}
