// Installs the service worker that keeps the site for offline play.
import { contextOf, newCanvas } from "./assets.js";
import { canFetch, ignore, isSingleFile, manifest } from "./site.js";

const home = new URL(".", canFetch ? location.href : "file:///").href;

/** What the names of the worker's caches start with. */
const cachePrefix = `pekoe ${home} `;

/**
 * Has the worker copy the site. A browser ends one that takes long, so it is started again while files keep coming.
 * @param {string} file
 */
async function install(file) {
  for (let kept = 0; ; ) {
    // Under a new address it is fetched at once. A browser looks for a change at the old one only when it is idle.
    const { installing: worker } = await navigator.serviceWorker.register(`${file}?${manifest.version}`);
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    if (worker?.state !== "redundant") return;
    const { length } = await (await caches.open(cachePrefix + manifest.version)).keys();
    if (length <= kept) throw new Error("a file did not download, or the storage is full");
    kept = length;
  }
}

/** A worker outlives its file, and would go on showing the last version that was kept. */
async function uninstall() {
  const copies = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const site = await navigator.serviceWorker.getRegistration();
  if (copies.length > 0 && site?.active?.scriptURL.startsWith(`${home}offline.js`)) await site.unregister();
  await Promise.all(copies.map((name) => caches.delete(name)));
}

/** The home screen of an iPhone takes no SVG. */
async function drawTouchIcon() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=apple-touch-icon]"));
  if (!link.href.endsWith(".svg")) return;
  const image = Object.assign(new Image(), { src: link.href });
  await image.decode();
  const canvas = newCanvas(180, 180);
  contextOf(canvas).drawImage(image, 0, 0, 180, 180);
  link.href = canvas.toDataURL();
}

let offlineStarted = false;

/** The engine calls this whenever nothing else is downloading, so that the copy does not slow the start. */
async function startOffline() {
  // The single file holds its own code. A frame's storage belongs to the site around it.
  const hosted = canFetch && !isSingleFile && window.top === window;
  if (offlineStarted || !hosted || !navigator.serviceWorker) return;
  offlineStarted = true;
  const { offline, version } = manifest;
  if (!offline) return uninstall().catch(ignore);
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: offline.app }));
  drawTouchIcon().catch(ignore);
  const report = async () => (await navigator.serviceWorker.ready).active?.postMessage(version);
  navigator.serviceWorker.addEventListener("controllerchange", report);
  const copy = () => install(offline.worker).catch(explain);
  addEventListener("online", copy);
  report();
  return copy();
}

/** @param {unknown} error */
const explain = (error) => console.info(`The site cannot be kept for offline play: ${error}`);

export const keepOffline = () => void startOffline().catch(explain);
