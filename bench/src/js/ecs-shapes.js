// What the scenarios' entities are made of, as lists of component numbers.

/** @type {(count: number, shape: (i: number) => number[]) => number[][]} */
const entities = (count, shape) => Array.from({ length: count }, (_, i) => shape(i));

export const SHAPES = {
  packed: entities(1000, () => [0, 1, 2, 3, 4]),
  simple: entities(4000, (i) => [[0, 1], [0, 1, 2], [0, 1, 2, 3], [0, 1, 2, 4]][Math.floor(i / 1000)]),
  fragmented: entities(2600, (i) => [0, 1 + Math.floor(i / 100)]),
  single: entities(1000, () => [0]),
};

export const COMPONENTS = 27;

/** The pairs of components whose values simple iteration swaps. */
export const SWAPS = [[0, 1], [2, 3], [2, 4]];

/** @type {(entity: number, component: number) => number} */
export const startValue = (entity, component) => (entity + 1) * (component + 1);

/**
 * Weighs each of the first five components differently, so that a missed swap shows.
 * @param {number[][]} shapes
 * @param {(entity: number, component: number) => number} read
 */
export const weighedSum = (shapes, read) =>
  shapes.reduce((sum, shape, i) => shape.reduce((inner, c) => inner + (c < 5 ? (c + 1) * read(i, c) : 0), sum), 0);
