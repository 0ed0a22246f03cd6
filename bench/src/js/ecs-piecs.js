import { World, buildQuery, createEntitySystem } from "piecs";
import { COMPONENTS, SHAPES, SWAPS, startValue, weighedSum } from "./ecs-shapes.js";

/** @typedef {Parameters<typeof createEntitySystem>[0]} Body */

/** @type {(world: World, ids: number[], body: Body) => void} */
const addSystem = (world, ids, body) => void world.registerSystem(createEntitySystem(body, buildQuery((q) => q.every(...ids))));

/** @type {(shapes: number[][], systems: (world: World, ids: number[], values: Int32Array[]) => void) => import("./ecs.js").Scenario} */
function scenario(shapes, systems) {
  const world = new World();
  const ids = Array.from({ length: COMPONENTS }, () => world.createComponentId());
  const values = ids.map(() => new Int32Array(4000));
  const prefabs = shapes.map((shape) => world.prefabricate(shape.map((c) => ids[c])));
  systems(world, ids, values);
  world.initialize();
  shapes.forEach((shape, i) => {
    const entity = world.createEntity(prefabs[i]);
    for (const c of shape) values[c][entity] = startValue(i, c);
  });
  return { step: () => world.update(), check: () => weighedSum(shapes, (i, c) => values[c][i]) };
}

/** @type {(values: Int32Array) => Body} */
const doubling = (values) => (entities) => {
  for (let i = 0, count = entities.length; i < count; i++) values[entities[i]] *= 2;
};

/** @type {Record<string, () => import("./ecs.js").Scenario>} */
export const PIECS = {
  move() {
    const world = new World();
    const ids = [world.createComponentId(), world.createComponentId()];
    const [x, y, dx, dy] = [0, 0, 1, 2].map((scale) => Float64Array.from({ length: 100_000 }, (_, i) => scale * i));
    const prefab = world.prefabricate(ids);
    addSystem(world, ids, (entities) => {
      for (let i = 0, count = entities.length; i < count; i++) {
        const entity = entities[i];
        x[entity] += dx[entity] * (1 / 60);
        y[entity] += dy[entity] * (1 / 60);
      }
    });
    world.initialize();
    x.forEach(() => world.createEntity(prefab));
    return { step: () => world.update(), check: () => x.reduce((sum, value, i) => sum + value + y[i], 0) };
  },

  churn() {
    const world = new World();
    const prefab = world.prefabricate([world.createComponentId(), world.createComponentId()]);
    const [x, y, dx, dy] = [0, 0, 0, 0].map(() => new Float64Array(10_000));
    let found = 0;
    world.initialize();
    const step = () => {
      for (let i = 0; i < 10_000; i++) {
        const entity = world.createEntity(prefab);
        x[entity] = y[entity] = dx[entity] = dy[entity] = i;
      }
      found = prefab.entities.length;
      for (let i = found - 1; i >= 0; i--) world.deleteEntity(prefab.entities[i]);
    };
    return { step, check: () => found };
  },

  packed: () => scenario(SHAPES.packed, (world, ids, values) => [0, 1, 2, 3, 4].forEach((c) => addSystem(world, [ids[c]], doubling(values[c])))),

  simple: () =>
    scenario(SHAPES.simple, (world, ids, values) => {
      for (const [a, b] of SWAPS) {
        const [first, second] = [values[a], values[b]];
        addSystem(world, [ids[a], ids[b]], (entities) => {
          for (let i = 0, count = entities.length; i < count; i++) {
            const entity = entities[i];
            const held = first[entity];
            first[entity] = second[entity];
            second[entity] = held;
          }
        });
      }
    }),

  fragmented: () => scenario(SHAPES.fragmented, (world, ids, values) => addSystem(world, [ids[0]], doubling(values[0]))),

  cycle() {
    let found = 0;
    const { step } = scenario(SHAPES.single, (world, ids, values) => {
      const prefab = world.prefabricate([ids[1]]);
      addSystem(world, [ids[0]], (entities) => {
        for (let i = 0, count = entities.length; i < count; i++) {
          values[1][world.createEntity(prefab)] = values[0][entities[i]];
          values[1][world.createEntity(prefab)] = values[0][entities[i]];
        }
      });
      addSystem(world, [ids[1]], (entities) => {
        found = Math.max(found, entities.length);
        for (let i = entities.length - 1; i >= 0; i--) world.deleteEntity(entities[i]);
      });
    });
    return { step, check: () => found };
  },

  addRemove() {
    let found = 0;
    const { step } = scenario(SHAPES.single, (world, ids, values) => {
      world.prefabricate([ids[0], ids[1]]);
      const lacking = buildQuery((q) => q.every(ids[0]).not(ids[1]));
      world.registerSystem(
        createEntitySystem((entities) => {
          for (let i = entities.length - 1; i >= 0; i--) {
            values[1][entities[i]] = 0;
            world.addComponent(entities[i], ids[1]);
          }
        }, lacking),
      );
      addSystem(world, [ids[1]], (entities) => {
        found = Math.max(found, entities.length);
        for (let i = entities.length - 1; i >= 0; i--) world.removeComponent(entities[i], ids[1]);
      });
    });
    return { step, check: () => found };
  },
};
