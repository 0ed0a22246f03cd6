// Runs Pekoe and its peers in turn in one page, and returns their times.
import { PEERS, peersReady } from "./peers.js";
import { LAYOUTS, makeScene } from "./scenes.js";

/** @typedef {import("./peers.js").Finder} Finder */
/** @typedef {import("./scenes.js").Frame} Frame */
/** @typedef {{before?: (round: number) => void, run: () => void}} Contender */

/**
 * @typedef {object} Pekoe What BenchLauncher gives the page.
 * @property {(first: Frame) => Required<Omit<Finder, "free">>} boxes
 * @property {(n: number) => {tick: () => void}} balls
 * @property {(n: number) => Record<string, () => void>} snapshots
 */

const page = /** @type {Window & typeof globalThis & {pekoeBench: Pekoe, bench: object}} */ (window);

/** A turn is a few runs in a row, so that each contender is timed with its own data in the cache. */
const TURN_MS = 120;

/**
 * @param {Record<string, Contender>} contenders
 * @param {number} turns
 * @returns {Promise<Record<string, number>>} The median of each one's runs, in milliseconds.
 */
async function race(contenders, turns) {
  const results = Object.entries(contenders).map(([name, contender]) => {
    return { name, contender, runs: 0, times: /** @type {number[]} */ ([]) };
  });
  // The first third of the turns warms the compilers up, and is not counted.
  for (let turn = -Math.floor(turns / 2); turn < turns; turn++) {
    for (const result of results) {
      const end = performance.now() + TURN_MS;
      do {
        result.contender.before?.(result.runs++);
        const start = performance.now();
        result.contender.run();
        if (turn >= 0) result.times.push(performance.now() - start);
      } while (performance.now() < end);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return Object.fromEntries(results.map(({ name, times }) => [name, times.sort((a, b) => a - b)[times.length >> 1]]));
}

/** @type {(finder: Finder, frame: Frame) => Float64Array} */
function pairsOf(finder, frame) {
  /** @type {number[]} */
  const pairs = [];
  /** @type {import("./peers.js").Visit} */
  const note = (a, b) => void pairs.push(Math.min(a, b) * frame.length + Math.max(a, b));
  finder.move(frame);
  finder.find(note);
  finder.list?.(note);
  return Float64Array.from(pairs).sort();
}

/**
 * Checks that every finder gives the same pairs in both frames, and returns how many there are.
 * @param {Record<string, Finder>} finders
 * @param {Frame[]} frames
 */
function agree(finders, frames) {
  let count = 0;
  for (const frame of frames) {
    const expected = pairsOf(finders.Pekoe, frame);
    for (const [name, finder] of Object.entries(finders)) {
      const found = name === "Pekoe" ? expected : pairsOf(finder, frame);
      if (found.length !== expected.length || found.some((pair, i) => pair !== expected[i])) {
        throw new Error(`${name} finds ${found.length} pairs and Pekoe ${expected.length}, or they differ`);
      }
    }
    count = expected.length;
  }
  return count;
}

/** @type {(finder: Finder, frames: Frame[]) => Contender} */
function contender(finder, frames) {
  const seen = { pairs: 0 };
  const count = () => void seen.pairs++;
  return { before: (round) => finder.move(frames[round % 2]), run: () => finder.find(count) };
}

page.bench = {
  layouts: Object.keys(LAYOUTS).slice(1),

  /** @type {(n: number, turns: number) => Promise<object>} */
  async peers(n, turns) {
    await peersReady;
    const frames = makeScene("uniform", n);
    /** @type {Record<string, Finder>} */
    const finders = { Pekoe: page.pekoeBench.boxes(frames[0]) };
    for (const [name, make] of Object.entries(PEERS)) finders[name] = make(frames[0]);
    const pairs = agree(finders, frames);
    const contenders = Object.fromEntries(Object.entries(finders).map(([name, finder]) => [name, contender(finder, frames)]));
    const times = await race({ ...contenders, balls: { run: page.pekoeBench.balls(n).tick } }, turns);
    for (const finder of Object.values(finders)) finder.free?.();
    return { pairs, ...times };
  },

  /** @type {(n: number, turns: number, layout: string) => Promise<object>} */
  async layout(n, turns, layout) {
    const [other, uniform] = [layout, "uniform"].map((name) => {
      const frames = makeScene(name, n);
      const ours = page.pekoeBench.boxes(frames[0]);
      return { pairs: agree({ Pekoe: ours, flatbush: PEERS.flatbush(frames[0]) }, frames), ours: contender(ours, frames) };
    });
    const times = await race({ layout: other.ours, uniform: uniform.ours }, turns);
    return { pairs: other.pairs, uniformPairs: uniform.pairs, ...times };
  },

  /** @type {(n: number, turns: number) => Promise<object>} */
  snapshots(n, turns) {
    const tasks = Object.entries(page.pekoeBench.snapshots(n));
    return race(Object.fromEntries(tasks.map(([name, run]) => [name, { run }])), turns);
  },
};
