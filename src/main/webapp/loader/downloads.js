// Gets the site's files, by fetch or from a script that holds them, and counts their bytes for the progress bar.
import { canFetch, element, globals, ignore, isSingleFile, manifest } from "./site.js";

const progress = { expected: 0, received: 0, shown: 0, measured: true, ended: false };

/** The bar never moves back, though a choice in the menu adds files. */
function showProgress() {
  const bar = element("progress");
  if (!bar || progress.ended) return;
  progress.shown = Math.max(progress.shown, progress.received / progress.expected || 0);
  if (progress.measured) bar.setAttribute("value", String(progress.shown));
  else bar.removeAttribute("value");
}

/**
 * A script element reports no progress, so the bar shows only activity while one loads.
 * @param {boolean} measured
 */
export function measureProgress(measured) {
  progress.measured = measured;
  showProgress();
}

/** Leaves the bar to the engine. */
export function endProgress() {
  progress.ended = true;
}

/** The single file has its code at its end, after the first screen. */
const pageParsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @param {string} file */
async function embedded(file) {
  if (isSingleFile && !globals.pekoeFiles?.[file]) await pageParsed;
  const base64 = globals.pekoeFiles?.[file];
  if (base64 === undefined) return undefined;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

/** @param {string} file */
async function addScript(file) {
  const script = document.createElement("script");
  if (isSingleFile) script.text = new TextDecoder().decode(await embedded(file));
  else script.src = file;
  document.head.append(script);
  if (isSingleFile) return;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => {
      scripts.delete(file);
      reject(new Error(`${file} did not load`));
    };
  });
}

/** @param {string} file */
export function runScript(file) {
  if (!scripts.has(file)) scripts.set(file, addScript(file));
  return scripts.get(file);
}

/** If the bundle fails, each of its files is asked for by itself. */
export async function runBundle() {
  if (manifest.bundle && !isSingleFile) await runScript(manifest.bundle.script)?.catch(ignore);
}

/**
 * @param {Response} response
 * @param {number} size How many bytes the file should have.
 */
async function readBody(response, size) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const chunks = [];
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    chunks.push(chunk);
    progress.received += Math.max(0, Math.min(chunk.length, size - length));
    showProgress();
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) bytes.set(chunk, (length -= chunk.length));
  return bytes.buffer;
}

/**
 * @param {string} file
 * @param {number} size
 * @param {string} script Where the file is found when fetch cannot be used.
 * @param {{priority?: RequestPriority, onResponse?: (response: Response) => void}} [options]
 * @returns {Promise<ArrayBuffer>}
 */
export async function readBytes(file, size, script, { priority, onResponse } = {}) {
  if (manifest.bundle?.files.includes(file)) await runBundle();
  if (!canFetch && !isSingleFile && !globals.pekoeFiles?.[file]) await runScript(script);
  const bytes = globals.pekoeFiles && (await embedded(file));
  if (bytes) return bytes;
  progress.expected += size;
  try {
    const response = await fetch(file, { priority });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    onResponse?.(response);
    return await readBody(response, size);
  } catch (error) {
    throw new Error(`${file} did not load (${/** @type {Error} */ (error).message})`);
  }
}
