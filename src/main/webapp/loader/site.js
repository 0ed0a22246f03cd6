// What the build wrote into the page, and the few facts that the rest of the loader shares.
//
// The build joins the files of this folder into one classic script, since modules do not load from
// file://. It only drops each import line and each "export", so no two files may use the same name.

/**
 * @typedef {object} Frame A frame of a sprite sheet.
 * @property {string} key
 * @property {boolean} rotated
 * @property {number[]} numbers Its box in the sheet, its x and y in the whole frame, and that frame's size.
 */

/**
 * @typedef {object} Manifest
 * @property {string} [wasm] A development build has none.
 * @property {number} wasmSize In bytes.
 * @property {string} wasmScript The same bytes in a script, for where fetch does not work.
 * @property {string} wasmRuntime
 * @property {string} js
 * @property {Record<string, {file: string, kind: string, size: number}>} assets By key.
 * @property {{image: string, width: number, frames: Frame[]}[]} sheets
 * @property {string} assetScript Every asset in one script, for where fetch does not work.
 * @property {{script: string, files: string[]}} [bundle] A preloaded script with the runtime and some small assets.
 * @property {boolean} assetsByGame Whether a folder of assets may wait until its game is chosen.
 * @property {{game: string, hasMenu: boolean, assets: string[], contrast?: string[]}} firstScreen
 *   The game whose theme it has, the pictures and fonts that it shows, and the key and the value
 *   that local storage holds while high contrast is on.
 * @property {{worker: string, app: string}} [offline] The service worker, and the web app manifest.
 * @property {string} [version] Of a site that is kept offline.
 */

/**
 * @typedef {object} Globals What the loaded scripts add to the window.
 * @property {(args: string[]) => void} pekoeMain
 * @property {Record<string, string>} [pekoeFiles] Base64, by file name.
 * @property {object} pekoeSite
 * @property {{wasmGC: {load: (bytes: ArrayBuffer, options?: object) => Promise<{exports: {pekoeMain: Globals["pekoeMain"]}}>}}} TeaVM
 */

export const globals = /** @type {Window & typeof globalThis & Globals} */ (window);

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Manifest} */
export const manifest = JSON.parse(element("manifest").textContent ?? "");

/** On file:// and in a sandboxed frame, the page has no origin to fetch from. */
export const canFetch = location.protocol !== "file:" && window.origin !== "null";

export const isSingleFile = Boolean(globals.pekoeFiles);

export const parameters = new URLSearchParams(location.search);

/** Whether the address holds a replay or an invite. */
export const isLink = location.hash.startsWith("#pekoe-");

export const showsMenu = manifest.firstScreen.hasMenu && !parameters.has("game") && !isLink;

/** Leaves the loading screen as the whole page. */
export function removeEarlyMenu() {
  element("early")?.remove();
  element("loading").setAttribute("role", "main");
}

export const ignore = () => {};

/** Resolves once the build's part of the body exists, and before the browser paints it. */
export const bodyParsed = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (element("pekoe-parsed")) resolve(observer.disconnect());
  });
  observer.observe(document, { childList: true, subtree: true });
});

/** Resolves once the style sheet has loaded or failed. The loader runs before it, so as not to wait for it. */
export const styleLoaded = new Promise((resolve) => {
  if (isSingleFile) resolve(null);
  for (const type of ["load", "error"]) {
    document.addEventListener(type, (event) => event.target === element("page-style") && resolve(null), true);
  }
});
