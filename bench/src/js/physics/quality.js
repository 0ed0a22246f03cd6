// Judges any engine's result from its bodies' poses alone, with geometry of its own.
import Flatbush from "flatbush";
import { toWorld } from "./model.js";

/** @typedef {import("./model.js").Point} Point */
/** @typedef {{top: number, stretch: number, overlap: number}} Quality The highest body's height, the widest gap in a joint and the deepest overlap. */

/** @type {(points: Point[]) => [Point, Point][]} */
const edges = (points) => points.map((point, i) => [point, points[(i + 1) % points.length]]);

/** @type {(point: Point, edge: [Point, Point]) => number} */
function toEdge([x, y], [[x1, y1], [x2, y2]]) {
  const share = Math.min(1, Math.max(0, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2) || 0));
  return Math.hypot(x - x1 - share * (x2 - x1), y - y1 - share * (y2 - y1));
}

/** @type {(a: Point[], b: Point[]) => number} The distance between two convex outlines, which is negative if they overlap. */
function distance(a, b) {
  let gap = a.length + b.length > 3 ? -Infinity : 0;
  for (const [[x1, y1], [x2, y2]] of [a, b].filter((points) => points.length > 1).flatMap(edges)) {
    const length = Math.hypot(x2 - x1, y2 - y1);
    const [onA, onB] = [a, b].map((points) => points.map(([x, y]) => (x * (y2 - y1) - y * (x2 - x1)) / length));
    gap = Math.max(gap, Math.min(...onA) - Math.max(...onB), Math.min(...onB) - Math.max(...onA));
  }
  const nearest = (/** @type {Point[]} */ from, /** @type {Point[]} */ to) => from.flatMap((point) => edges(to).map((edge) => toEdge(point, edge)));
  return gap < 0 ? gap : Math.min(...nearest(a, b), ...nearest(b, a));
}

/** @type {(script: import("./model.js").Script, tick: number) => {bodies: import("./model.js").Body[], joints: import("./model.js").Joint[]}} */
export function aliveAt({ changes }, tick) {
  const past = changes.filter((change) => change.tick <= tick);
  const gone = new Set(past.flatMap((change) => [...change.goneBodies, ...change.goneJoints]));
  const alive = (/** @type {{id: number}} */ { id }) => !gone.has(id);
  return { bodies: past.flatMap((change) => change.bodies).filter(alive), joints: past.flatMap((change) => change.joints).filter(alive) };
}

/** @type {(script: import("./model.js").Script, tick: number, run: import("./model.js").Run) => Quality} */
export function judge(script, tick, run) {
  const { bodies, joints } = aliveAt(script, tick);
  const origin = { x: 0, y: 0, angle: 0 };
  const poses = new Map(bodies.map(({ id }) => [id, run.pose(id)]));
  const pose = (/** @type {number} */ id) => poses.get(id) ?? origin;

  let stretch = 0;
  for (const { a, b, onA, onB, spring } of joints) {
    const [[x1, y1], [x2, y2]] = [toWorld(pose(a), onA), toWorld(pose(b), onB)];
    // A wheel may travel along its spring, but not across it.
    const { angle } = pose(a);
    stretch = Math.max(stretch, spring ? Math.abs((x2 - x1) * Math.cos(angle) + (y2 - y1) * Math.sin(angle)) : Math.hypot(x2 - x1, y2 - y1));
  }

  const joined = new Set(joints.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const shapes = bodies.flatMap((body) =>
    body.shapes.map(({ points, radius }) => {
      const corners = points.map((point) => toWorld(pose(body.id), point));
      const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
      /** @type {[number, number, number, number]} */
      const bounds = [Math.min(...xs) - radius, Math.min(...ys) - radius, Math.max(...xs) + radius, Math.max(...ys) + radius];
      return { body, corners, radius, bounds };
    }),
  );
  const index = new Flatbush(shapes.length);
  for (const { bounds } of shapes) index.add(...bounds);
  index.finish();
  let overlap = 0;
  shapes.forEach((a, i) => {
    for (const b of index.search(...a.bounds, (other) => other > i).map((other) => shapes[other])) {
      const exempt = a.body === b.body || (a.body.fixed && b.body.fixed) || (a.body.apart && b.body.apart) || joined.has(`${a.body.id} ${b.body.id}`);
      if (!exempt) overlap = Math.max(overlap, a.radius + b.radius - distance(a.corners, b.corners));
    }
  });
  return { top: bodies.reduce((top, { id, fixed }) => (fixed ? top : Math.max(top, -pose(id).y)), 0), stretch, overlap };
}
