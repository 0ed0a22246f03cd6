import { World } from "miniplex";
import { SHAPES, startValue, weighedSum } from "./ecs-shapes.js";

/** @typedef {Record<string, number>} Thing */
/** @typedef {{position: {x: number, y: number}, velocity: {x: number, y: number}}} Mover */

const name = (/** @type {number} */ component) => String.fromCharCode(97 + component);

/** @param {number[][]} shapes */
function populate(shapes) {
  /** @type {World<Thing>} */
  const world = new World();
  const things = shapes.map((shape, i) => world.add(Object.fromEntries(shape.map((c) => [name(c), startValue(i, c)]))));
  return { world, check: () => weighedSum(shapes, (i, c) => things[i][name(c)]) };
}

/** @type {Record<string, () => import("./ecs.js").Scenario>} */
export const MINIPLEX = {
  move() {
    /** @type {World<Mover>} */
    const world = new World();
    const moving = world.with("position", "velocity");
    for (let i = 0; i < 100_000; i++) world.add({ position: { x: 0, y: 0 }, velocity: { x: i, y: 2 * i } });
    const step = () => {
      for (const { position, velocity } of moving) {
        position.x += velocity.x * (1 / 60);
        position.y += velocity.y * (1 / 60);
      }
    };
    return { step, check: () => world.entities.reduce((sum, { position }) => sum + position.x + position.y, 0) };
  },

  churn() {
    /** @type {World<Mover>} */
    const world = new World();
    const moving = world.with("position", "velocity");
    let found = 0;
    const step = () => {
      for (let i = 0; i < 10_000; i++) world.add({ position: { x: i, y: i }, velocity: { x: i, y: i } });
      found = moving.entities.length;
      for (const entity of moving) world.remove(entity);
    };
    return { step, check: () => found };
  },

  packed() {
    const { world, check } = populate(SHAPES.packed);
    const [a, b, c, d, e] = [..."abcde"].map((key) => world.with(key));
    const step = () => {
      for (const thing of a) thing.a <<= 1;
      for (const thing of b) thing.b <<= 1;
      for (const thing of c) thing.c <<= 1;
      for (const thing of d) thing.d <<= 1;
      for (const thing of e) thing.e <<= 1;
    };
    return { step, check };
  },

  simple() {
    const { world, check } = populate(SHAPES.simple);
    const [ab, cd, ce] = [world.with("a", "b"), world.with("c", "d"), world.with("c", "e")];
    const step = () => {
      for (const thing of ab) [thing.a, thing.b] = [thing.b, thing.a];
      for (const thing of cd) [thing.c, thing.d] = [thing.d, thing.c];
      for (const thing of ce) [thing.c, thing.e] = [thing.e, thing.c];
    };
    return { step, check };
  },

  fragmented() {
    const { world, check } = populate(SHAPES.fragmented);
    const all = world.with("a");
    const step = () => {
      for (const thing of all) thing.a <<= 1;
    };
    return { step, check };
  },

  cycle() {
    const { world } = populate(SHAPES.single);
    const [a, b] = [world.with("a"), world.with("b")];
    let found = 0;
    const step = () => {
      for (const thing of a) {
        world.add({ b: thing.a });
        world.add({ b: thing.a });
      }
      found = b.entities.length;
      for (const thing of b) world.remove(thing);
    };
    return { step, check: () => found };
  },

  addRemove() {
    const { world } = populate(SHAPES.single);
    const [a, b] = [world.with("a"), world.with("b")];
    let found = 0;
    const step = () => {
      for (const thing of a) world.addComponent(thing, "b", 0);
      found = b.entities.length;
      for (const thing of b) world.removeComponent(thing, "b");
    };
    return { step, check: () => found };
  },
};
