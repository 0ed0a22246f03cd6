// Works the menu that the build wrote into the page, until the engine's own takes its place.
// Both are made from MenuLayout.java. A choice made here is noted, and is made again in the engine's menu.
import { contextOf, cutFrame, prefetch, prefetchFor } from "./assets.js";
import { moveFocus, pressFocused, toggleFullscreen } from "./controls.js";
import { early, sendKey, untilHandOver } from "./early-input.js";
import { bodyParsed, element, manifest, parameters, removeEarlyMenu, showsMenu } from "./site.js";

/** @type {Record<string, number[]>} The keys that InputRouter.java moves the focus by. */
const DIRECTIONS = { ArrowUp: [0, -1], KeyW: [0, -1], ArrowDown: [0, 1], KeyS: [0, 1], ArrowLeft: [-1, 0], KeyA: [-1, 0], ArrowRight: [1, 0], KeyD: [1, 0] };

/** The keys that a gamepad's A, B and cross stand for, by their standard numbers. */
const PAD_KEYS = { 0: "Enter", 1: "Escape", 12: "ArrowUp", 13: "ArrowDown", 14: "ArrowLeft", 15: "ArrowRight" };

/** A click follows its release at once. A drag has none. */
const CLICK_WAIT_MS = 400;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const findAll = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {Map<string, string>} What the keys of each game's saved runs start with. */
const savedPrefixes = new Map();

/** @param {string} game */
const hasSavedRun = (game) => Object.keys(localStorage).some((key) => key.startsWith(savedPrefixes.get(game) ?? "\0"));

/** @param {string} game */
const noteKey = (game) => `pekoe-menu/${savedPrefixes.get(game)}`;

/** Only the engine can read a saved run, so it leaves its description here for the next visit. It is just a cache. */
early.keepNote = (game, note) => {
  try {
    if (hasSavedRun(game)) localStorage.setItem(noteKey(game), note);
    else localStorage.removeItem(noteKey(game));
  } catch {
    // The menu then shows Continue without the description.
  }
};

/**
 * Swaps in the form of a card that has Continue, if its game has a saved run.
 * @param {HTMLTemplateElement} template
 */
function offerContinue(template) {
  const card = /** @type {HTMLElement} */ (template.content.firstElementChild);
  const game = card.dataset.game ?? "";
  savedPrefixes.set(game, template.dataset.saved ?? "");
  try {
    const note = localStorage.getItem(noteKey(game));
    // An empty note means that the engine could not use what is saved.
    if (!hasSavedRun(game) || note === "") return;
    if (note) findAll(card, ".note")[0].textContent = note;
    cardOf(game)?.replaceWith(card);
  } catch {
    // Storage is blocked, so nothing is saved.
  }
}

/** @param {string | null} game */
const cardOf = (game) => findAll(element("early"), "section").find((card) => card.dataset.game === game);

/** @param {HTMLCanvasElement} canvas */
async function drawPicture(canvas) {
  const { image: key = "", sheet: place, frame } = canvas.dataset;
  const image = /** @type {ImageBitmap | undefined} */ (await prefetch(key));
  if (!image) return;
  const sheet = manifest.sheets[Number(place)];
  const picture = sheet ? cutFrame(image, sheet, sheet.frames[Number(frame)]) : image;
  Object.assign(canvas, { width: picture.width, height: picture.height });
  contextOf(canvas).drawImage(picture, 0, 0);
}

/**
 * What a control is known by in both menus.
 * @param {Element} control
 */
const identityOf = (control) => [control.closest("section")?.dataset.game, control.parentElement?.className, control.textContent].join("\n");

/** @param {Element | null | undefined} control */
const twinOf = (control) => control && findAll(element("app"), ".menu :is(a, button)").find((twin) => identityOf(twin) === identityOf(control));

/**
 * Presses a button of the engine's menu as the player pressed the early one. The engine then knows the device,
 * starts the sound, and keeps the second half of a double press from answering the next card.
 * @param {HTMLElement} button
 * @param {KeyboardEvent | PointerEvent | undefined} press
 */
function pressAgain(button, press) {
  if (press instanceof KeyboardEvent) {
    const key = { code: press.code, key: press.key };
    button.focus();
    sendKey("keydown", key);
    sendKey("keyup", key);
  } else if (press) {
    const { clientX, clientY, pointerType } = press;
    const pointer = { clientX, clientY, pointerType, isPrimary: true, bubbles: true };
    for (const type of ["pointerdown", "pointerup"]) button.dispatchEvent(new PointerEvent(type, pointer));
    button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
  } else {
    button.click();
  }
}

/** The keys that the gamepads stand for just now. The left stick is a second cross. */
function padKeys() {
  const keys = [];
  try {
    for (const pad of navigator.getGamepads()) {
      if (pad?.mapping !== "standard") continue;
      const [x, y] = pad.axes.map(Math.round);
      for (const [button, key] of Object.entries(PAD_KEYS)) {
        if (pad.buttons[Number(button)].pressed || (DIRECTIONS[key]?.[0] === x && DIRECTIONS[key][1] === y)) keys.push(key);
      }
    }
  } catch {
    // A frame without the gamepad permission throws.
  }
  return keys;
}

/**
 * @param {HTMLElement} screen
 * @returns {import("./early-input.js").EarlyMenu}
 */
function openMenu(screen) {
  /** @type {KeyboardEvent | PointerEvent | undefined} */
  let latestPress;
  /** @type {{button: HTMLElement, press: typeof latestPress} | undefined} */
  let choice;
  /** @type {Promise<unknown> | undefined} */
  let click;
  let endClick = () => {};
  /** @type {HTMLElement | undefined} Noted as it changes, since the engine's menu takes the focus as it opens. */
  let focused;

  /** @param {HTMLElement} [button] With none, the choice is taken back. */
  function choose(button) {
    choice?.button.removeAttribute("aria-busy");
    choice = button && { button, press: latestPress };
    button?.setAttribute("aria-busy", "true");
    button?.focus();
    const card = button?.closest("section:has(.row:not(.quiet) [aria-busy])");
    const name = card ? `Starting ${findAll(card, "h2")[0].textContent}` : button ? `Opening ${button.textContent}` : "Loading";
    element("status").textContent = `${name}…`;
    if (card) prefetchFor(card.getAttribute("data-game") ?? "", true);
  }

  /** @param {MouseEvent} event */
  function onClick({ target }) {
    const preview = /** @type {Element} */ (target).closest(".live .art");
    const button = preview ? findAll(/** @type {Element} */ (preview.parentElement), ".first")[0] : /** @type {Element} */ (target).closest("button");
    // This one needs the player's own gesture, so it cannot wait.
    if (button?.matches(".fullscreen")) toggleFullscreen();
    else if (button) choose(button);
    endClick();
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    latestPress = event;
    if (event.button === 0) startClick();
  }

  function startClick() {
    click ??= new Promise((resolve) => (endClick = () => setTimeout(resolve))).then(() => (click = undefined));
  }

  /**
   * Returns whether the menu used the key.
   * @param {string} code
   * @param {KeyboardEvent} [event] A gamepad's press has none.
   */
  function press(code, event) {
    const repeat = event?.repeat ?? false;
    const direction = DIRECTIONS[code];
    const numbered = /^Digit\d$/.test(code) && findAll(screen, `[data-number='${code.at(-1)}']`)[0];
    // After a choice, keys are meant for the game: an arrow or Space must not choose something else.
    if (choice) {
      if (code === "Escape") choose();
      return true;
    }
    latestPress = event;
    if (direction) moveFocus(screen, direction[0], direction[1], repeat);
    else if (!numbered && !/Enter|Space/.test(code)) return false;
    else if (!repeat && numbered) numbered.click();
    else if (!repeat) pressFocused(screen);
    return true;
  }

  /**
   * The engine would take a button that is still down for a new press, so it waits as it does for a click.
   * @param {string[]} before
   */
  function pollPads(before) {
    if (untilHandOver.signal.aborted) return;
    const keys = padKeys();
    for (const key of keys.filter((each) => !before.includes(each))) {
      press(key);
      startClick();
      setTimeout(endClick, CLICK_WAIT_MS);
    }
    requestAnimationFrame(() => pollPads(keys));
  }

  screen.addEventListener("focusin", ({ target }) => (focused = /** @type {HTMLElement} */ (target)));
  screen.addEventListener("click", onClick, untilHandOver);
  screen.addEventListener("pointerdown", onPointerDown, untilHandOver);
  addEventListener("pointerup", () => setTimeout(endClick, CLICK_WAIT_MS), untilHandOver);
  for (const type of ["pointercancel", "contextmenu"]) addEventListener(type, () => endClick(), untilHandOver);
  if (!document.fullscreenEnabled) findAll(screen, ".fullscreen")[0].remove();
  for (const canvas of screen.querySelectorAll("canvas")) drawPicture(canvas);
  findAll(screen, ".first")[0].focus({ preventScroll: true });
  pollPads([]);

  return {
    click: () => click,

    keyDown: (event) => press(event.code, event),

    handOver() {
      element("app").querySelector(".screen:has(.menu)")?.scrollTo(0, screen.scrollTop);
      removeEarlyMenu();
      twinOf(focused)?.focus({ preventScroll: true });
      element("status").textContent = "Loading…";
      return () => {
        const button = twinOf(choice?.button);
        if (button) pressAgain(button, choice?.press);
      };
    },
  };
}

bodyParsed.then(() => {
  const screen = element("early");
  screen.querySelectorAll("template").forEach(offerContinue);
  if (showsMenu) return void (early.menu = openMenu(screen));
  // The address skips the menu, so the title screen names its game.
  const card = cardOf(parameters.get("game"));
  if (card) element("loading-title").textContent = findAll(card, "h2")[0].textContent;
  if (card) element("loading-summary").textContent = findAll(card, "p")[0].textContent;
  removeEarlyMenu();
});
