// What Bench calls. Both of Pekoe's builds run in frames of this page, beside the peers.
import { playPhaserBalls } from "./balls.js";
import "./frames.js";
import { raceEcs } from "./ecs.js";
import { raceLights } from "./lights.js";
import { raceMaps } from "./maps.js";
import { openFrame } from "./open-frame.js";
import { racePairs } from "./pairs.js";
import { inRounds, race } from "./race.js";
import { LAYOUTS } from "./scenes.js";
import { raceSprites, raceTints } from "./sprites.js";
import { raceTiles } from "./tiles.js";

/** @returns {Promise<import("./race.js").Builds>} */
async function openBuilds() {
  const [wasm, js] = [await openFrame({ backend: "wasm" }, "pekoeBench"), await openFrame({ backend: "js" }, "pekoeBench")];
  return { Wasm: wasm.pekoeBench, JS: js.pekoeBench };
}

/** @type {Promise<import("./race.js").Builds> | undefined} */
let opened;
const builds = () => (opened ??= openBuilds());

Object.assign(window, {
  bench: {
    layouts: Object.keys(LAYOUTS),
    builds,
    playPhaserBalls,

    /** @type {(layout: string, n: number, turns: number) => Promise<object>} */
    pairs: async (layout, n, turns) => racePairs(await builds(), layout, n, turns),

    /** @type {(scenario: string, turns: number) => Promise<object>} */
    ecs: async (scenario, turns) => ({ times: await raceEcs(await builds(), scenario, turns) }),

    /** @type {(turns: number) => Promise<object>} */
    tiles: async (turns) => ({ times: await raceTiles(await builds(), turns) }),

    /** @type {(turned: number, turns: number) => Promise<object>} */
    async sprites(turned, turns) {
      const open = (/** @type {string} */ backend) => openFrame({ game: "sprites", paused: "1", turned: String(turned), backend }, "pekoe");
      return { times: await raceSprites({ Wasm: await open("wasm"), JS: await open("js") }, turned > 0, turns) };
    },

    /** @type {(turns: number) => Promise<object>} */
    async tints(turns) {
      /** @type {Record<string, any>} */
      const frames = {};
      for (const [kind, tints] of Object.entries({ "": "1", "plain ": "0", "changing ": "2" })) {
        for (const build of ["Wasm", "JS"]) {
          frames[kind + build] = await openFrame({ game: "sprites", paused: "1", n: "2000", tints, backend: build.toLowerCase() }, "pekoe");
        }
      }
      return { times: await raceTints(frames, turns) };
    },

    /** @type {(turns: number) => Promise<object>} */
    async maps(turns) {
      const open = (/** @type {string} */ backend, /** @type {string} */ side) => openFrame({ game: "map", paused: "1", side, backend }, "pekoe");
      const frames = { Wasm: await open("wasm", "100"), JS: await open("js", "100"), "large Wasm": await open("wasm", "2000"), "large JS": await open("js", "2000") };
      return { times: await raceMaps(frames, turns) };
    },

    /** @type {(turns: number) => Promise<object>} */
    async lights(turns) {
      /** @type {Record<string, any>} */
      const frames = {};
      const scenes = { "": ["1", "1"], "split ": ["2", "1"], "unlit ": ["1", "0"], "split unlit ": ["2", "0"] };
      for (const [scene, [views, lit]] of Object.entries(scenes)) {
        for (const build of ["Wasm", "JS"]) frames[scene + build] = await openFrame({ game: "lights", paused: "1", views, lit, backend: build.toLowerCase() }, "pekoe");
      }
      return { times: await raceLights(frames, turns) };
    },

    /** @type {(build: "Wasm" | "JS", turns: number) => Promise<object>} */
    async snapshots(build, turns) {
      const batch = 20;
      const tasks = Object.entries((await builds())[build].snapshots(10_000));
      const contenders = tasks.map(([name, task]) => [name, { batch, run: () => Array.from({ length: batch }, task) }]);
      return { times: await race(Object.fromEntries(contenders), turns) };
    },

    /** @type {(build: "Wasm" | "JS", turns: number) => Promise<object>} */
    async still(build, turns) {
      const { still } = (await builds())[build];
      const contenders = ["DRIFTING", "STILL", "CRUMBLING", "RECORDED"].map((kind) => [kind, { run: still(kind).tick }]);
      return { times: await race(Object.fromEntries(contenders), turns) };
    },

    /** @type {(build: "Wasm" | "JS", turns: number) => Promise<object>} */
    async growth(build, turns) {
      const { moving } = (await builds())[build];
      return { times: await race({ small: inRounds(moving(10_000)), large: inRounds(moving(100_000)) }, turns) };
    },
  },
});
