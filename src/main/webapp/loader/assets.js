// Downloads and decodes assets. Those that the start needs are done while the code is still on its way.
import { readBytes } from "./downloads.js";
import { ignore, manifest } from "./site.js";

/**
 * A drawing gets two pixels for each of its own units, for dense screens.
 * @param {string} key
 */
export const densityOf = (key) => (manifest.assets[key].kind === "drawing" ? 2 : 1);

/**
 * @param {number} width
 * @param {number} height
 */
export const newCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Draws an SVG once, glow and all, since drawing it in each frame would be slow.
 * @param {string} key
 * @param {ArrayBuffer} bytes
 */
async function rasterise(key, bytes) {
  const image = new Image();
  image.src = `data:image/svg+xml;base64,${btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))}`;
  await image.decode().catch(() => {
    // A content security policy may forbid data addresses.
    image.src = manifest.assets[key].file;
    return image.decode();
  });
  const canvas = newCanvas(densityOf(key) * (image.naturalWidth || 150), densityOf(key) * (image.naturalHeight || 150));
  contextOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return createImageBitmap(canvas);
}

/**
 * @param {string} key
 * @param {ArrayBuffer} bytes
 * @returns {Promise<unknown>} An image's bitmap, or a font.
 */
async function decodeAnew(key, bytes) {
  const { kind } = manifest.assets[key];
  if (kind === "drawing") return rasterise(key, bytes);
  if (kind !== "font") return createImageBitmap(new Blob([bytes]));
  // The family is named after the key. Claiming every weight keeps the browser from faking bold.
  const font = new FontFace(`pekoe-${key.replace(/\W/g, "-")}`, bytes, { weight: "1 1000" });
  document.fonts.add(font);
  return font.loaded;
}

/**
 * Copies a frame of a sprite sheet to a canvas of its own, upright and untrimmed.
 * @param {ImageBitmap} image
 * @param {Pick<import("./site.js").Manifest["sheets"][0], "image" | "width">} sheet
 * @param {import("./site.js").Frame} frame
 */
export function cutFrame(image, sheet, { numbers, rotated }) {
  const density = sheet.width > 0 ? image.width / sheet.width : densityOf(sheet.image);
  const [x, y, across, down, left, top, wholeWidth, wholeHeight] = numbers.map((number) => density * number);
  const [width, height] = rotated ? [down, across] : [across, down];
  const canvas = newCanvas(Math.round(wholeWidth), Math.round(wholeHeight));
  const context = contextOf(canvas);
  context.translate(left, top);
  // It was packed a quarter turn clockwise.
  if (rotated) context.transform(0, -1, 1, 0, 0, width);
  context.drawImage(image, x, y, width, height, 0, 0, width, height);
  return canvas;
}

/** A bitmap that goes empty if the graphics context is lost. A browser may keep a smaller one off the GPU. */
export function newSentinel() {
  const canvas = window.OffscreenCanvas ? new OffscreenCanvas(160, 160) : newCanvas(160, 160);
  contextOf(/** @type {HTMLCanvasElement} */ (canvas)).fillRect(0, 0, 160, 160);
  return "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;
}

/** @type {CanvasImageSource | undefined} */
let sentinel;

/** It is older than every image, so it also shows a loss that came before the engine started. */
export const firstSentinel = () => (sentinel ??= newSentinel());

/** @type {Map<string, Promise<ArrayBuffer>>} */
const earlyBytes = new Map();

/** @type {Map<string, Promise<unknown>>} */
const earlyDecoded = new Map();

/** @type {Map<string, Promise<unknown>>} */
const prefetched = new Map();

/**
 * @template T
 * @param {Map<string, T>} map
 * @param {string} key
 */
function take(map, key) {
  const value = map.get(key);
  map.delete(key);
  return value;
}

/**
 * The first call gets what was prefetched. A later one is a retry, and downloads the file again.
 * @param {string} key
 */
export function read(key) {
  const { file, size } = manifest.assets[key];
  if (!prefetched.has(key)) prefetched.set(key, Promise.resolve());
  return take(earlyBytes, key) ?? readBytes(file, size, manifest.assetScript);
}

/**
 * @param {string} key An image or a font.
 * @param {ArrayBuffer} bytes
 */
export const decode = (key, bytes) => take(earlyDecoded, key) ?? decodeAnew(key, bytes);

/**
 * Resolves with the decoded image or font. A failure waits until the engine asks for the asset, and names it.
 * @param {string} key
 */
export function prefetch(key) {
  if (!prefetched.has(key)) {
    const download = read(key);
    earlyBytes.set(key, download);
    const decoded = download.then((bytes) => {
      if (manifest.assets[key].kind === "sound") return undefined;
      firstSentinel();
      return earlyDecoded.set(key, decodeAnew(key, bytes)).get(key);
    });
    prefetched.set(key, decoded.catch(ignore));
  }
  return prefetched.get(key);
}

/**
 * Prefetches the assets that all games share, and those in one game's folder.
 * @param {string} game
 * @param {boolean} withSounds
 */
export function prefetchFor(game, withSounds) {
  for (const [key, { kind }] of Object.entries(manifest.assets)) {
    const mayWait = manifest.assetsByGame && key.split("/").length > 2 && !key.startsWith(`assets/${game}/`);
    if (!mayWait && (withSounds || kind !== "sound")) prefetch(key);
  }
}
