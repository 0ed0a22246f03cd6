// The layouts. A scene is two frames of the same boxes, one small step apart, which are run in turn
// so that no engine can skip work that a moving game would have to do.

/** @typedef {Float64Array} Frame Left, top, right and bottom of each box. */
/** @typedef {(i: number, n: number, random: () => number) => number[]} Layout Gives x, y, width and height. */

/** @param {() => number} random */
const small = (random) => [10 + 20 * random(), 10 + 20 * random()];

/** @type {(n: number, random: () => number, spacing?: number) => number[]} */
const anywhere = (n, random, spacing = 40) => [0, 1].map(() => random() * spacing * Math.sqrt(n));

/** @type {Record<string, Layout>} */
export const LAYOUTS = {
  uniform: (i, n, random) => [...anywhere(n, random), ...small(random)],
  "tight clusters": (i, n, random) => {
    const cluster = i % Math.ceil(n / 500);
    return [((cluster * 7919) % 97) * 900 + 200 * random(), cluster * 450 + 200 * random(), ...small(random)];
  },
  "one line": (i, n, random) => [random() * 40 * n, 0, ...small(random)],
  "one diagonal": (i, n, random) => {
    const along = random() * 30 * n;
    return [along, along, ...small(random)];
  },
  "screen-sized walls": (i, n, random) => [...anywhere(n, random), ...(i < 8 ? [1920, 1080] : small(random))],
  "sizes 1 to 1,000": (i, n, random) => {
    const size = 1000 ** random();
    return [...anywhere(n, random, 400), size, size];
  },
  "sizes 1 to 1,000, crowded": (i, n, random) => {
    const size = 1000 ** random();
    return [...anywhere(n, random, 120), size, size];
  },
  "sides 1 to 1,000 each": (i, n, random) => [...anywhere(n, random, 200), 1000 ** random(), 1000 ** random()],
  "two groups 1e9 apart": (i, n, random) => [...anywhere(n / 2, random).map((v) => v + (i % 2) * 1e9), ...small(random)],
  "negative coordinates": (i, n, random) => [...anywhere(n, random).map((v) => v - 1e6), ...small(random)],
};

/**
 * Near edges fall on quarters and far edges on odd eighths. No two boxes merely touch, so engines
 * that count touching, or that work in 32-bit floats, must still find the same pairs.
 * @param {string} layout
 * @param {number} n
 * @returns {Frame[]}
 */
export function makeScene(layout, n) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  /** @param {number} value */
  const quarter = (value) => Math.round(value * 4) / 4;
  const frames = [new Float64Array(4 * n), new Float64Array(4 * n)];
  for (let i = 0; i < n; i++) {
    const [x, y, width, height] = LAYOUTS[layout](i, n, random);
    for (const frame of frames) {
      const left = quarter(x - width / 2 + 2 * random());
      const top = quarter(y - height / 2 + 2 * random());
      frame.set([left, top, left + quarter(width) + 0.125, top + quarter(height) + 0.125], 4 * i);
    }
  }
  return frames;
}
