// Iterates with useStores, which koota's manual gives as its fastest way.
import { createWorld, trait } from "koota";
import { COMPONENTS, SHAPES, SWAPS, startValue, weighedSum } from "./ecs-shapes.js";

const TRAITS = Array.from({ length: COMPONENTS }, () => trait({ value: 0 }));
const [A, B] = TRAITS;
const Position = trait({ x: 0, y: 0 });
const Velocity = trait({ x: 0, y: 0 });

/** @param {number[][]} shapes */
function populate(shapes) {
  const world = createWorld();
  const entities = shapes.map((shape, i) => world.spawn(...shape.map((c) => TRAITS[c]({ value: startValue(i, c) }))));
  return { world, check: () => weighedSum(shapes, (i, c) => entities[i].get(TRAITS[c])?.value ?? NaN), free: () => world.destroy() };
}

/** @type {(world: import("koota").World, component: typeof A) => void} */
function double(world, component) {
  world.query(component).useStores(([store], entities) => {
    for (let i = 0; i < entities.length; i++) store.value[entities[i].id()] <<= 1;
  });
}

/** @type {Record<string, () => import("./ecs.js").Scenario>} */
export const KOOTA = {
  move() {
    const { world, free } = populate([]);
    const all = Array.from({ length: 100_000 }, (_, i) => world.spawn(Position, Velocity({ x: i, y: 2 * i })));
    const step = () =>
      void world.query(Position, Velocity).useStores(([position, velocity], entities) => {
        for (let i = 0; i < entities.length; i++) {
          const id = entities[i].id();
          position.x[id] += velocity.x[id] * (1 / 60);
          position.y[id] += velocity.y[id] * (1 / 60);
        }
      });
    return { step, free, check: () => all.reduce((sum, entity) => sum + (entity.get(Position)?.x ?? 0) + (entity.get(Position)?.y ?? 0), 0) };
  },

  churn() {
    const { world, free } = populate([]);
    let found = 0;
    const step = () => {
      for (let i = 0; i < 10_000; i++) world.spawn(Position({ x: i, y: i }), Velocity({ x: i, y: i }));
      const entities = world.query(Position, Velocity);
      found = entities.length;
      for (const entity of entities) entity.destroy();
    };
    return { step, free, check: () => found };
  },

  packed() {
    const { world, ...rest } = populate(SHAPES.packed);
    return { step: () => [0, 1, 2, 3, 4].forEach((c) => double(world, TRAITS[c])), ...rest };
  },

  simple() {
    const { world, ...rest } = populate(SHAPES.simple);
    const step = () => {
      for (const [a, b] of SWAPS) {
        world.query(TRAITS[a], TRAITS[b]).useStores(([first, second], entities) => {
          for (let i = 0; i < entities.length; i++) {
            const id = entities[i].id();
            const held = first.value[id];
            first.value[id] = second.value[id];
            second.value[id] = held;
          }
        });
      }
    };
    return { step, ...rest };
  },

  fragmented() {
    const { world, ...rest } = populate(SHAPES.fragmented);
    return { step: () => double(world, A), ...rest };
  },

  cycle() {
    const { world, free } = populate(SHAPES.single);
    let found = 0;
    const step = () => {
      world.query(A).useStores(([store], entities) => {
        for (const entity of entities) {
          world.spawn(B({ value: store.value[entity.id()] }));
          world.spawn(B({ value: store.value[entity.id()] }));
        }
      });
      const entities = world.query(B);
      found = entities.length;
      for (const entity of entities) entity.destroy();
    };
    return { step, free, check: () => found };
  },

  addRemove() {
    const { world, free } = populate(SHAPES.single);
    let found = 0;
    const step = () => {
      for (const entity of world.query(A)) entity.add(B);
      const entities = world.query(B);
      found = entities.length;
      for (const entity of entities) entity.remove(B);
    };
    return { step, free, check: () => found };
  },
};
