// What PhysicsBench calls. Every engine plays the same ticks of a scene, a few at a time in turn.
import deterministic from "@dimforge/rapier2d-deterministic-compat";
import simd from "@dimforge/rapier2d-simd-compat";
import { openFrame } from "./open-frame.js";
import { loadBox2d } from "./physics/box2d.js";
import { runInMatter } from "./physics/matter.js";
import { runInPlanck } from "./physics/planck.js";
import { aliveAt, judge } from "./physics/quality.js";
import { runInRapier } from "./physics/rapier.js";
import { race } from "./race.js";

/** @typedef {import("./physics/model.js").Script} Script */
/** @typedef {import("./physics/model.js").Run} Run */
/** @typedef {Run & {hash: () => string, keep: () => void, rollBack: (ticks: number) => void}} PekoeRun What PhysicsLauncher gives the page. */

const TURN = 20;
const TURNS_BETWEEN_CHECKS = 3;
const ROLLBACK = 8;

/** The two builds have the same interface, but declare it apart. */
const exact = /** @type {import("./physics/rapier.js").Rapier} */ (/** @type {unknown} */ (deterministic));

/** @type {(backend: string) => Promise<(script: Script) => PekoeRun>} */
async function loadPekoe(backend) {
  const frame = await openFrame({ backend }, "startScene");
  return ({ number, n, sleep }) => frame.startScene(number, n, sleep);
}

/** @type {Record<string, () => Promise<(script: Script) => Run>>} */
const LOADERS = {
  Wasm: () => loadPekoe("wasm"),
  JS: () => loadPekoe("js"),
  "Box2D SIMD": () => loadBox2d("deluxe"),
  Box2D: () => loadBox2d("compat"),
  "Rapier SIMD": () => simd.init().then(() => (script) => runInRapier(simd, script)),
  "Rapier deterministic": () => exact.init().then(() => (script) => runInRapier(exact, script)),
  Planck: async () => runInPlanck,
  Matter: async () => runInMatter,
};

/** @type {Record<string, Promise<(script: Script) => Run>>} */
const loaded = {};

/** @type {(engine: string, script: Script, ticks: number) => Promise<any>} A run of that engine's own kind. */
async function start(engine, script, ticks) {
  const run = (await (loaded[engine] ??= LOADERS[engine]()))(script);
  for (let tick = 0; tick < ticks; tick++) run.tick();
  return run;
}

const breathe = () => new Promise((resolve) => setTimeout(resolve));
const read = async (/** @type {string} */ name) => /** @type {Script} */ (await (await fetch(name)).json());
const mean = (/** @type {number[]} */ values) => values.reduce((sum, value) => sum + value) / values.length;

/** @type {{script: Script, tick: number, entrants: {name: string, run: Run, times: number[], checks: import("./physics/quality.js").Quality[]}[]}} */
let match;

Object.assign(window, {
  physics: {
    /** @type {(file: string, engines: string[]) => Promise<void>} */
    async begin(file, engines) {
      match = { script: await read(file), tick: 0, entrants: [] };
      for (const name of engines) match.entrants.push({ name, run: await start(name, match.script, 0), times: [], checks: [] });
    },

    /** @type {(counted: boolean) => Promise<number>} Gives each engine a turn, and returns the tick. */
    async turn(counted) {
      match.tick += TURN;
      for (const { run, times, checks } of match.entrants) {
        await breathe();
        for (let tick = 0; tick < TURN; tick++) {
          const before = performance.now();
          run.tick();
          if (counted) times.push(performance.now() - before);
        }
        if (counted && (times.length / TURN) % TURNS_BETWEEN_CHECKS === 1) checks.push(judge(match.script, match.tick, run));
      }
      return match.tick;
    },

    finish() {
      const results = match.entrants.map(({ name, run, times, checks }) => {
        // A scene changes as it runs, so each turn has a median of its own, and a stall spoils none.
        const turns = Array.from({ length: times.length / TURN }, (_, turn) => times.slice(turn * TURN, (turn + 1) * TURN).sort((a, b) => a - b));
        const quartile = (/** @type {number} */ which) => mean(turns.map((sorted) => sorted[(which * TURN) >> 2]));
        const result = {
          median: quartile(2),
          spread: (quartile(3) - quartile(1)) / 2,
          top: checks[checks.length - 1].top,
          stretch: mean(checks.map(({ stretch }) => stretch)),
          overlap: mean(checks.map(({ overlap }) => overlap)),
          hash: /** @type {Partial<PekoeRun>} */ (run).hash?.() ?? "",
        };
        run.free?.();
        return [name, result];
      });
      return { bodies: aliveAt(match.script, match.tick).bodies.filter(({ fixed }) => !fixed).length, times: Object.fromEntries(results) };
    },

    /** @type {(file: string, from: number, turns: number) => Promise<object>} Goes back to a tick, and plays on with a snapshot after each. */
    async rollback(file, from, turns) {
      const script = await read(file);
      /** @type {Record<string, import("./race.js").Contender>} */
      const contenders = {};
      for (const build of ["Wasm", "JS"]) {
        /** @type {PekoeRun} */
        const run = await start(build, script, from);
        run.keep();
        for (let tick = 0; tick < ROLLBACK; tick++) run.tick();
        const hash = run.hash();
        run.rollBack(ROLLBACK);
        if (run.hash() !== hash) throw new Error(`A rollback changed the result of scene ${script.number} on ${build}`);
        contenders[build] = { run: () => run.rollBack(ROLLBACK) };
      }
      /** @type {ReturnType<typeof runInRapier>} */
      const peer = await start("Rapier deterministic", script, from);
      const kept = peer.world.takeSnapshot();
      peer.free?.();
      contenders["Rapier deterministic"] = {
        run() {
          const world = exact.World.restoreSnapshot(kept);
          for (let tick = 0; tick < ROLLBACK; tick++) {
            world.step();
            world.takeSnapshot();
          }
          world.free();
        },
      };
      return { times: await race(contenders, turns), peerBytes: kept.byteLength };
    },

    /** @type {(file: string, build: string, from: number) => Promise<void>} Leaves a run in `held`, to be weighed. */
    hold: async (file, build, from) => void Object.assign(window, { held: await start(build, await read(file), from) }),
  },
});
