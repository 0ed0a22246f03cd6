// The race between entity-component-systems. EcsScenes.java is Pekoe's side.
import { BITECS } from "./ecs-bitecs.js";
import { KOOTA } from "./ecs-koota.js";
import { MINIPLEX } from "./ecs-miniplex.js";
import { PIECS } from "./ecs-piecs.js";
import { race } from "./race.js";

/** @typedef {import("./race.js").Job} Job */

/**
 * @typedef {object} Scenario Its entities start as ecs-shapes.js says.
 * @property {() => void} step
 * @property {() => number} check A sum of the values, or the most entities that a step's last query found.
 * @property {() => void} [free]
 */

/** How many steps are timed together, so that the clock's grain does not show. */
const BATCHES = { move: 5, churn: 1, packed: 100, simple: 100, fragmented: 100, cycle: 3, addRemove: 5 };

/** @returns {Scenario} */
function bareLoop() {
  const [x, y, dx, dy] = [0, 0, 1, 2].map((scale) => Float64Array.from({ length: 100_000 }, (_, i) => scale * i));
  return {
    step() {
      for (let i = 0; i < x.length; i++) {
        x[i] += dx[i] * (1 / 60);
        y[i] += dy[i] * (1 / 60);
      }
    },
    check: () => x.reduce((sum, value, i) => sum + value + y[i], 0),
  };
}

/** @type {(scenario: Scenario) => Job} */
const asJob = ({ step, ...rest }) => ({
  ...rest,
  run(times) {
    for (let i = 0; i < times; i++) step();
  },
});

/** @type {(builds: import("./race.js").Builds, name: string, turns: number) => Promise<object>} */
export async function raceEcs(builds, name, turns) {
  /** @type {Record<string, Job>} */
  const jobs = { Wasm: builds.Wasm.ecs(name), JS: builds.JS.ecs(name) };
  for (const [peer, scenarios] of Object.entries({ piecs: PIECS, bitECS: BITECS, koota: KOOTA, miniplex: MINIPLEX })) {
    jobs[peer] = asJob(scenarios[name]());
  }
  if (name === "churn" || name === "addRemove") {
    for (const [build, pekoe] of Object.entries(builds)) jobs[`${build} at once`] = pekoe.ecs(`${name}AtOnce`);
  }
  if (name === "move") jobs.limit = asJob(bareLoop());
  const sums = Object.entries(jobs).map(([peer, job]) => (job.run(3), { peer, sum: job.check() }));
  for (const { peer, sum } of sums) {
    if (!(Math.abs(sum / sums[0].sum - 1) < 1e-9)) throw new Error(`In ${name}, ${peer} gives ${sum} and Pekoe ${sums[0].sum}`);
  }
  const batch = BATCHES[/** @type {keyof BATCHES} */ (name)];
  const contenders = Object.entries(jobs).map(([peer, job]) => [peer, { batch, run: () => job.run(batch) }]);
  const times = await race(Object.fromEntries(contenders), turns);
  for (const job of Object.values(jobs)) job.free?.();
  return times;
}
