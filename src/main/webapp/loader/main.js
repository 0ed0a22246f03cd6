// Starts the WebAssembly build, or the JavaScript build if that fails in any way.
import { cutFrame, decode, densityOf, firstSentinel, newSentinel, prefetch, prefetchFor, read } from "./assets.js";
import { moveFocus, pressFocused, toggleFullscreen } from "./controls.js";
import { endProgress, measureProgress, readBytes, runBundle, runScript } from "./downloads.js";
import { betweenClicks, early, handOver, startRecording, stopRecording } from "./early-input.js";
import { keepOffline } from "./install.js";
import { bodyParsed, element, globals, ignore, manifest, parameters, removeEarlyMenu, showsMenu, styleLoaded } from "./site.js";

/** A module with one struct type and one try_table. Browsers that refuse it skip the download. */
const FEATURE_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11,
];

const firstGame = parameters.get("game") ?? manifest.firstScreen.game;

/** Sounds are the last thing that a game needs, so they download while its code compiles and starts. */
function prefetchSounds() {
  if (!showsMenu) prefetchFor(firstGame, true);
}

/**
 * TeaVM's runtime takes only bytes, which it compiles at once. It is given the streamed module in their place.
 * @param {ArrayBuffer} bytes
 * @param {Promise<WebAssembly.Module> | undefined} streamed
 */
function instantiate(bytes, streamed) {
  const { compile } = WebAssembly;
  if (streamed) WebAssembly.compile = () => streamed;
  const loading = globals.TeaVM.wasmGC.load(bytes);
  WebAssembly.compile = compile;
  return loading;
}

/** Two steps of starting are slow only the first time, so each is done once while the code downloads. */
async function warmUp() {
  await globals.TeaVM.wasmGC.load(new Uint8Array(FEATURE_PROBE).buffer, { memory: { maxSize: 1 << 16 } });
  navigator.getGamepads();
}

/** @param {string} file */
async function loadWasm(file) {
  if (!WebAssembly.validate(new Uint8Array(FEATURE_PROBE))) {
    throw new Error("this browser's WebAssembly lacks garbage collection or exceptions");
  }
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let streamed;
  const download = readBytes(file, manifest.wasmSize, manifest.wasmScript, {
    // A menu's pictures go ahead of the code.
    priority: showsMenu ? "low" : "high",
    onResponse(response) {
      // A new response, so that the host's MIME type does not matter. The option is the one that TeaVM gives.
      const typed = new Response(response.clone().body, { headers: { "Content-Type": "application/wasm" } });
      streamed = Reflect.apply(WebAssembly.compileStreaming, WebAssembly, [typed, { builtins: ["js-string"] }]);
      streamed?.catch(ignore);
      runtime.then(warmUp).catch(ignore);
    },
  });
  const runtime = runBundle().then(() => "TeaVM" in globals || runScript(manifest.wasmRuntime));
  const [bytes] = await Promise.all([download, runtime]);
  const loading = instantiate(bytes, streamed);
  prefetchSounds();
  return (await loading).exports.pekoeMain;
}

async function loadJs() {
  measureProgress(false);
  // It has been preloaded, and a browser warns of one that goes unused.
  runBundle();
  await runScript(manifest.js);
  if (!globals.pekoeMain) throw new Error(`${manifest.js} is cut short or damaged`);
  measureProgress(true);
  prefetchSounds();
  return globals.pekoeMain;
}

/**
 * @param {string} backend
 * @param {Promise<typeof globals.pekoeMain>} loading
 */
async function start(backend, loading) {
  manifest.firstScreen.assets.forEach((key) => showsMenu && prefetch(key));
  prefetchFor(firstGame, false);
  const [main] = await Promise.all([loading, bodyParsed, styleLoaded]);
  // What the engine's bindings call.
  globals.pekoeSite = {
    ...{ backend, manifest, endProgress, keepOffline },
    ...{ read, decode, densityOf, cutFrame, firstSentinel, newSentinel },
    ...{ moveFocus, pressFocused, toggleFullscreen },
    ...{ betweenClicks, handOver, keepNote: early.keepNote },
  };
  main([]);
}

async function boot() {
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

/** The first screen has the game's theme and the player's contrast, as the engine will. */
async function styleFirstScreen() {
  document.documentElement.dataset.game = firstGame;
  await bodyParsed;
  const [key, on] = manifest.firstScreen.contrast ?? [];
  try {
    if (key && localStorage.getItem(key) === on) document.body.classList.add("contrast");
  } catch {
    // Storage is blocked, so nothing is saved.
  }
}

startRecording();
styleFirstScreen();
boot().catch(async (error) => {
  console.error(error);
  await Promise.all([bodyParsed, styleLoaded]);
  stopRecording();
  removeEarlyMenu();
  element("loading").className += " failed";
  element("status").textContent = "The game could not start";
  element("cause").textContent = String(error?.message ?? error);
  element("retry").focus();
});
