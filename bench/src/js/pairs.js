// The race to find overlapping pairs.
import { PEERS, peersReady } from "./peers.js";
import { inRounds, race } from "./race.js";
import { makeScene } from "./scenes.js";

/** @typedef {import("./peers.js").Finder} Finder */
/** @typedef {import("./scenes.js").Frame} Frame */
/** @typedef {import("./race.js").Contender} Contender */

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
    const expected = pairsOf(finders.Wasm, frame);
    for (const [name, finder] of Object.entries(finders)) {
      const found = name === "Wasm" ? expected : pairsOf(finder, frame);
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

/**
 * @param {import("./race.js").Builds} builds
 * @param {string} layout
 * @param {number} n
 * @param {number} turns
 */
export async function racePairs(builds, layout, n, turns) {
  await peersReady;
  const frames = makeScene(layout, n);
  /** @type {Record<string, Finder>} */
  const finders = { Wasm: builds.Wasm.boxes(frames[0]), JS: builds.JS.boxes(frames[0]) };
  const farOut = frames[0].some((edge) => Math.abs(edge) >= 2e6);
  for (const [name, make] of Object.entries(PEERS)) {
    // So far out, Rapier's 32-bit floats cannot tell boxes apart. Nor can the 16-bit curve that
    // flatbush sorts by, which makes it quadratic: it is by far the slowest at 10,000 already.
    const leftOut = farOut && (name === "Rapier" || (name === "flatbush" && n > 10_000));
    if (!leftOut) finders[name] = make(frames[0]);
  }
  const pairs = agree(finders, frames);
  const contenders = Object.fromEntries(Object.entries(finders).map(([name, finder]) => [name, contender(finder, frames)]));
  let uniformPairs = pairs;
  if (layout === "uniform") {
    for (const [name, build] of Object.entries(builds)) {
      contenders[`balls on ${name}`] = inRounds(build.balls(n));
      contenders[`turning circles on ${name}`] = inRounds(build.turning(n));
    }
  } else {
    const even = makeScene("uniform", n);
    const ours = builds.Wasm.boxes(even[0]);
    uniformPairs = agree({ Wasm: ours }, even);
    contenders.uniform = contender(ours, even);
  }
  const times = await race(contenders, turns);
  for (const finder of Object.values(finders)) finder.free?.();
  return { times, pairs, uniformPairs };
}
