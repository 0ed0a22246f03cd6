// Starts the WebAssembly build, or the JavaScript build if that fails in any way.
// A classic script, since modules do not load from file://.
"use strict";

(() => {
  /**
   * @typedef {object} Manifest What the packager wrote into the page.
   * @property {string} [wasm] A development build has none.
   * @property {string} wasmScript The same bytes in a script, for where fetch does not work.
   * @property {string} wasmRuntime
   * @property {string} js
   * @property {Record<string, {file: string, kind: string}>} assets By key.
   * @property {string} assetScript Every asset in one script, for where fetch does not work.
   * @property {boolean} assetsByGame Whether a folder of assets may wait until its game is chosen.
   * @property {{worker: string, app: string}} [offline] The service worker, and the web app manifest.
   * @property {string} [version] Of a site that is kept offline.
   */

  /**
   * @typedef {object} Globals What the loaded scripts add to the window.
   * @property {(args: string[]) => void} pekoeMain
   * @property {Record<string, string>} [pekoeFiles] Base64, by file name.
   * @property {object} pekoeSite
   * @property {{wasmGC: {load: (bytes: ArrayBuffer) => Promise<{exports: {pekoeMain: Globals["pekoeMain"]}}>}}} TeaVM
   */

  const globals = /** @type {Window & typeof globalThis & Globals} */ (window);

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Manifest} */
  const manifest = JSON.parse(element("manifest").textContent ?? "");

  // On file:// and in a sandboxed frame, the page has no origin to fetch from.
  const canFetch = location.protocol !== "file:" && window.origin !== "null";

  /** @param {string} file */
  function embedded(file) {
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
  function runScript(file) {
    const running =
      scripts.get(file) ??
      new Promise((resolve, reject) => {
        const script = document.createElement("script");
        const bytes = embedded(file);
        if (bytes) script.text = new TextDecoder().decode(bytes);
        else script.src = file;
        script.onload = resolve;
        script.onerror = () => {
          scripts.delete(file);
          reject(new Error(`${file} did not load`));
        };
        document.head.append(script);
        if (bytes) resolve(null);
      });
    scripts.set(file, running);
    return running;
  }

  /**
   * @param {string} file
   * @param {string} script Where the file is found when fetch cannot be used.
   * @returns {Promise<ArrayBuffer>}
   */
  async function readBytes(file, script) {
    if (!canFetch && !globals.pekoeFiles?.[file]) await runScript(script);
    const bytes = embedded(file);
    if (bytes) return bytes;
    try {
      const response = await fetch(file);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return await response.arrayBuffer();
    } catch (error) {
      throw new Error(`${file} did not load (${/** @type {Error} */ (error).message})`);
    }
  }

  /** A module with one struct type and one try_table. Browsers that refuse it skip the download. */
  const FEATURE_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11,
  ];

  /** @param {string} file */
  async function loadWasm(file) {
    if (!WebAssembly.validate(new Uint8Array(FEATURE_PROBE))) {
      throw new Error("this browser's WebAssembly lacks garbage collection or exceptions");
    }
    // Bytes rather than a path, so that the host's MIME type does not matter.
    const [bytes] = await Promise.all([readBytes(file, manifest.wasmScript), runScript(manifest.wasmRuntime)]);
    return (await globals.TeaVM.wasmGC.load(bytes)).exports.pekoeMain;
  }

  async function loadJs() {
    await runScript(manifest.js);
    if (!globals.pekoeMain) throw new Error(`${manifest.js} is cut short or damaged`);
    return globals.pekoeMain;
  }

  /**
   * Draws an SVG once, glow and all, since drawing it in each frame would be slow.
   * @param {string} key
   * @param {ArrayBuffer} bytes
   * @param {number} density
   */
  async function rasterise(key, bytes, density) {
    const image = new Image();
    image.src = `data:image/svg+xml;base64,${btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))}`;
    await image.decode().catch(() => {
      // A content security policy may forbid data addresses.
      image.src = manifest.assets[key].file;
      return image.decode();
    });
    const canvas = document.createElement("canvas");
    canvas.width = density * (image.naturalWidth || 150);
    canvas.height = density * (image.naturalHeight || 150);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return createImageBitmap(canvas);
  }

  /** @type {Map<string, Promise<ArrayBuffer>>} */
  const early = new Map();

  /** @param {string} key */
  function read(key) {
    const download = early.get(key) ?? readBytes(manifest.assets[key].file, manifest.assetScript);
    early.delete(key);
    return download;
  }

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
    const canvas = Object.assign(document.createElement("canvas"), { width: 180, height: 180 });
    canvas.getContext("2d")?.drawImage(image, 0, 0, 180, 180);
    link.href = canvas.toDataURL();
  }

  let offlineStarted = false;

  /** The engine calls this whenever the line is free, so that the copy does not slow the start. */
  async function startOffline() {
    // The single file holds its own code. A frame's storage belongs to the site around it.
    const hosted = canFetch && !globals.pekoeFiles && window.top === window;
    if (offlineStarted || !hosted || !navigator.serviceWorker) return;
    offlineStarted = true;
    const { offline, version } = manifest;
    if (!offline) return uninstall().catch(() => {});
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: offline.app }));
    drawTouchIcon().catch(() => {});
    const report = async () => (await navigator.serviceWorker.ready).active?.postMessage(version);
    navigator.serviceWorker.addEventListener("controllerchange", report);
    const copy = () => install(offline.worker).catch(explain);
    addEventListener("online", copy);
    report();
    return copy();
  }

  /** @param {unknown} error */
  const explain = (error) => console.info(`The site cannot be kept for offline play: ${error}`);

  const keepOffline = () => void startOffline().catch(explain);

  /**
   * @param {string} backend
   * @param {Promise<Globals["pekoeMain"]>} loading
   */
  async function start(backend, loading) {
    // Pictures download beside the code. Failures wait here until the engine asks, and names them.
    for (const [key, { kind }] of Object.entries(manifest.assets)) {
      const mayWait = manifest.assetsByGame && key.split("/").length > 2;
      if (kind !== "sound" && !mayWait) early.set(key, read(key)).get(key)?.catch(() => {});
    }
    const main = await loading;
    globals.pekoeSite = { backend, manifest, read, rasterise, keepOffline };
    main([]);
  }

  async function boot() {
    const parameters = new URLSearchParams(location.search);
    // So that a game's theme shows while it loads.
    document.documentElement.dataset.game = parameters.get("game") ?? "";
    const forced = parameters.get("backend");
    if (forced !== "js" && manifest.wasm) {
      try {
        return await start("wasm", loadWasm(manifest.wasm));
      } catch (error) {
        if (forced === "wasm") throw error;
        console.info(`Using the JavaScript build, since WebAssembly failed: ${error}`);
      }
    }
    return start("js", loadJs());
  }

  boot().catch((error) => {
    console.error(error);
    element("loading").className += " failed";
    element("status").textContent = "The game could not start";
    element("cause").textContent = String(error?.message ?? error);
    element("retry").focus();
  });
})();
