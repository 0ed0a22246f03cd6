// Times contenders in turn, so that whatever else the machine does falls on all alike.

/** @typedef {{before?: (round: number) => void, run: () => void, batch?: number}} Contender A run does the work `batch` times. */
/** @typedef {{median: number, spread: number}} Timing Milliseconds, and half the range between the quartiles. */
/** @typedef {{run: (times: number) => void, check: () => number, free?: () => void}} Job */

/**
 * @typedef {object} Pekoe What BenchLauncher gives the page.
 * @property {(first: Float64Array) => Required<Omit<import("./peers.js").Finder, "free">>} boxes
 * @property {(n: number) => {tick: () => void}} balls
 * @property {(n: number) => {tick: () => void}} moving
 * @property {(n: number) => {tick: () => void}} turning
 * @property {(n: number) => Record<string, () => void>} snapshots
 * @property {(side: number) => {tick: () => void, held: () => number}} tiles
 * @property {(kind: string) => {tick: () => void}} still
 * @property {(scenario: string) => Job} ecs
 */

/** @typedef {{Wasm: Pekoe, JS: Pekoe}} Builds */

/**
 * Times 16 ticks together, so that work which only some ticks do, such as a snapshot, is counted.
 * @param {{tick: () => void}} scene
 * @returns {Contender}
 */
export const inRounds = ({ tick }) => ({ batch: 16, run: () => Array.from({ length: 16 }, tick) });

/** A turn is a few runs in a row, so that each contender is timed with its own data in the cache. */
const TURN_MS = 50;

/**
 * @param {Record<string, Contender>} contenders
 * @param {number} turns Half as many again come first, to warm the compilers up, and are not counted.
 * @returns {Promise<Record<string, Timing>>}
 */
export async function race(contenders, turns) {
  const results = Object.entries(contenders).map(([name, contender]) => {
    return { name, contender, runs: 0, times: /** @type {number[]} */ ([]) };
  });
  for (let turn = -Math.floor(turns / 2); turn < turns; turn++) {
    for (const result of results) {
      const end = performance.now() + TURN_MS;
      do {
        result.contender.before?.(result.runs++);
        const start = performance.now();
        result.contender.run();
        if (turn >= 0) result.times.push((performance.now() - start) / (result.contender.batch ?? 1));
      } while (performance.now() < end);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return Object.fromEntries(
    results.map(({ name, times }) => {
      const quartile = (/** @type {number} */ which) => times.sort((a, b) => a - b)[(which * times.length) >> 2];
      return [name, { median: quartile(2), spread: (quartile(3) - quartile(1)) / 2 }];
    }),
  );
}
