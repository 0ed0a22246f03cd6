import { addComponent, addEntity, createWorld, query, removeComponent, removeEntity } from "bitecs";
import { COMPONENTS, SHAPES, SWAPS, startValue, weighedSum } from "./ecs-shapes.js";

/** @param {number[][]} shapes */
function populate(shapes) {
  const world = createWorld();
  const components = Array.from({ length: COMPONENTS }, () => ({ value: new Int32Array(4001) }));
  const entities = shapes.map((shape, i) => {
    const entity = addEntity(world);
    for (const c of shape) {
      addComponent(world, entity, components[c]);
      components[c].value[entity] = startValue(i, c);
    }
    return entity;
  });
  return { world, components, check: () => weighedSum(shapes, (i, c) => components[c].value[entities[i]]) };
}

/** @type {(world: object, component: {value: Int32Array}) => void} */
function double(world, component) {
  const entities = query(world, [component]);
  const values = component.value;
  for (let i = 0; i < entities.length; i++) values[entities[i]] *= 2;
}

/** @param {number} count */
function movers(count) {
  const world = createWorld();
  const [position, velocity] = [0, 0].map(() => ({ x: new Float64Array(count + 1), y: new Float64Array(count + 1) }));
  const spawn = () => {
    for (let i = 0; i < count; i++) {
      const entity = addEntity(world);
      addComponent(world, entity, position);
      addComponent(world, entity, velocity);
      position.x[entity] = position.y[entity] = 0;
      velocity.x[entity] = i;
      velocity.y[entity] = 2 * i;
    }
  };
  return { world, position, velocity, spawn };
}

/** @type {Record<string, () => import("./ecs.js").Scenario>} */
export const BITECS = {
  move() {
    const { world, position, velocity, spawn } = movers(100_000);
    spawn();
    const step = () => {
      const entities = query(world, [position, velocity]);
      for (let i = 0; i < entities.length; i++) {
        const entity = entities[i];
        position.x[entity] += velocity.x[entity] * (1 / 60);
        position.y[entity] += velocity.y[entity] * (1 / 60);
      }
    };
    return { step, check: () => position.x.reduce((sum, value, i) => sum + value + position.y[i], 0) };
  },

  churn() {
    const { world, position, velocity, spawn } = movers(10_000);
    let found = 0;
    const step = () => {
      spawn();
      const entities = query(world, [position, velocity]);
      found = entities.length;
      for (let i = found - 1; i >= 0; i--) removeEntity(world, entities[i]);
    };
    return { step, check: () => found };
  },

  packed() {
    const { world, components, check } = populate(SHAPES.packed);
    return { step: () => [0, 1, 2, 3, 4].forEach((c) => double(world, components[c])), check };
  },

  simple() {
    const { world, components, check } = populate(SHAPES.simple);
    const step = () => {
      for (const [a, b] of SWAPS) {
        const entities = query(world, [components[a], components[b]]);
        const [first, second] = [components[a].value, components[b].value];
        for (let i = 0; i < entities.length; i++) {
          const entity = entities[i];
          const held = first[entity];
          first[entity] = second[entity];
          second[entity] = held;
        }
      }
    };
    return { step, check };
  },

  fragmented() {
    const { world, components, check } = populate(SHAPES.fragmented);
    return { step: () => double(world, components[0]), check };
  },

  cycle() {
    const { world, components: [a, b] } = populate(SHAPES.single);
    let found = 0;
    const step = () => {
      for (const parent of query(world, [a])) {
        for (let twice = 0; twice < 2; twice++) {
          const entity = addEntity(world);
          addComponent(world, entity, b);
          b.value[entity] = a.value[parent];
        }
      }
      const entities = query(world, [b]);
      found = entities.length;
      for (let i = found - 1; i >= 0; i--) removeEntity(world, entities[i]);
    };
    return { step, check: () => found };
  },

  addRemove() {
    const { world, components: [a, b] } = populate(SHAPES.single);
    let found = 0;
    const step = () => {
      for (const entity of query(world, [a])) {
        addComponent(world, entity, b);
        b.value[entity] = 0;
      }
      const entities = query(world, [b]);
      found = entities.length;
      for (let i = found - 1; i >= 0; i--) removeComponent(world, entities[i], b);
    };
    return { step, check: () => found };
  },
};
