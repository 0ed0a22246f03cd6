// Starts the WebAssembly build, or the JavaScript build if that fails in any way.
// A classic script, since modules do not load from file://.
"use strict";

(() => {
  /**
   * @typedef {object} Manifest What the packager wrote into the page.
   * @property {string} wasm
   * @property {string} wasmScript The same bytes in a script, for file://.
   * @property {string} wasmRuntime
   * @property {string} js
   * @property {Record<string, string>} assets Each asset's file, by key.
   * @property {string} assetScript Every asset in one script, for file://.
   */

  /**
   * @typedef {object} Globals What the loaded scripts add to the window.
   * @property {(args: string[]) => void} pekoeMain
   * @property {Record<string, string>} pekoeFiles Base64, by file name.
   * @property {object} pekoeSite
   * @property {{wasmGC: {load: (bytes: ArrayBuffer) => Promise<{exports: {pekoeMain: Globals["pekoeMain"]}}>}}} TeaVM
   */

  const globals = /** @type {Window & typeof globalThis & Globals} */ (window);

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Manifest} */
  const manifest = JSON.parse(element("manifest").textContent ?? "");

  /** @type {Map<string, Promise<unknown>>} */
  const scripts = new Map();

  /** @param {string} file */
  function runScript(file) {
    const running =
      scripts.get(file) ??
      new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = file;
        script.onload = resolve;
        script.onerror = () => reject(new Error(`${file} did not load`));
        document.head.append(script);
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
    if (location.protocol === "file:") {
      await runScript(script);
      const text = atob(globals.pekoeFiles[file]);
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return bytes.buffer;
    }
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file} gave HTTP ${response.status}`);
    return response.arrayBuffer();
  }

  /** A module with one struct type and one try_table. Browsers that refuse it skip the download. */
  const FEATURE_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11,
  ];

  async function loadWasm() {
    if (!WebAssembly.validate(new Uint8Array(FEATURE_PROBE))) {
      throw new Error("this browser's WebAssembly lacks garbage collection or exceptions");
    }
    // Bytes rather than a path, so that the host's MIME type does not matter.
    const [bytes] = await Promise.all([
      readBytes(manifest.wasm, manifest.wasmScript),
      runScript(manifest.wasmRuntime),
    ]);
    return (await globals.TeaVM.wasmGC.load(bytes)).exports.pekoeMain;
  }

  async function loadJs() {
    await runScript(manifest.js);
    return globals.pekoeMain;
  }

  // Assets download beside the code. Failures wait here until the engine asks, and names them.
  const downloads = new Map(
    Object.entries(manifest.assets).map(([key, file]) => {
      const download = readBytes(file, manifest.assetScript);
      download.catch(() => {});
      return [key, download];
    }),
  );

  /**
   * @param {string} backend
   * @param {Promise<Globals["pekoeMain"]>} loading
   */
  async function start(backend, loading) {
    const main = await loading;
    globals.pekoeSite = {
      backend,
      keys: [...downloads.keys()],
      read: (/** @type {string} */ key) => downloads.get(key),
    };
    main([]);
  }

  async function boot() {
    const forced = new URLSearchParams(location.search).get("backend");
    if (forced !== "js") {
      try {
        return await start("wasm", loadWasm());
      } catch (error) {
        if (forced === "wasm") throw error;
        console.info(`Using the JavaScript build, since WebAssembly failed: ${error}`);
      }
    }
    return start("js", loadJs());
  }

  boot().catch((error) => {
    console.error(error);
    element("progress").hidden = true;
    element("status").textContent = `The game could not start. ${error}`;
  });
})();
