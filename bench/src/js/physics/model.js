// What the physics engines have in common. Lengths are in boxes, y points down, and gravity is 10.

/** @typedef {[number, number]} Point */
/** @typedef {{points: Point[], radius: number, density: number}} Shape A convex outline, grown by the radius. One point is a circle, and two a capsule or a segment. */

/**
 * @typedef {object} Body
 * @property {number} id
 * @property {boolean} fixed
 * @property {Point} at
 * @property {number} angle
 * @property {Point} velocity
 * @property {number} spin
 * @property {number} friction
 * @property {boolean} apart Two bodies that have this do not meet.
 * @property {Shape[]} shapes
 */

/**
 * @typedef {object} Joint A hinge, or with a spring a wheel that travels down the first body.
 * @property {number} id
 * @property {number} a The first body, or -1 for the world.
 * @property {number} b
 * @property {Point} onA
 * @property {Point} onB
 * @property {number} angle The second's angle less the first's, at rest.
 * @property {Point} [limit]
 * @property {{speed: number, torque: number}} [motor]
 * @property {{frequency: number, damping: number}} [spring]
 */

/** @typedef {{tick: number, goneJoints: number[], goneBodies: number[], bodies: Body[], joints: Joint[]}} Change */
/** @typedef {{number: number, n: number, sleep: boolean, changes: Change[]}} Script What SceneScript writes down of a scene. */
/** @typedef {{x: number, y: number, angle: number}} Pose */
/** @typedef {{tick: () => void, pose: (id: number) => Pose, free?: () => void}} Run A scene in one engine. */

/**
 * @template B, J
 * @typedef {object} Engine A peer's world, with its own types of body and joint.
 * @property {B} ground
 * @property {(body: Body) => B} addBody
 * @property {(joint: Joint, a: B, b: B) => J} addJoint
 * @property {(body: B) => void} removeBody
 * @property {(joint: J) => void} removeJoint
 * @property {() => void} step
 * @property {(body: B) => Pose} pose
 * @property {() => void} [free]
 */

export const GRAVITY = 10;
export const DT = 1 / 60;

/** @type {(point: Point) => {x: number, y: number}} */
export const vector = ([x, y]) => ({ x, y });

/** @type {(pose: Pose, point: Point) => Point} */
export function toWorld({ x, y, angle }, [u, v]) {
  return [x + u * Math.cos(angle) - v * Math.sin(angle), y + u * Math.sin(angle) + v * Math.cos(angle)];
}

/** @type {(shape: Shape) => {at: Point, halfWidth: number, halfHeight: number} | undefined} The upright box that a shape is, since peers are faster on those. */
export function asBox({ points }) {
  const [a, b, c, d] = points;
  if (points.length !== 4 || a[1] !== b[1] || b[0] !== c[0] || c[1] !== d[1] || d[0] !== a[0]) return undefined;
  return { at: [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2], halfWidth: (c[0] - a[0]) / 2, halfHeight: (c[1] - a[1]) / 2 };
}

/**
 * Builds a scene in a peer, and makes its later changes as their ticks come.
 * @template B, J
 * @param {Script} script
 * @param {Engine<B, J>} engine
 * @returns {Run}
 */
export function follow({ changes }, engine) {
  const bodies = new Map([[-1, engine.ground]]);
  const joints = new Map();
  const body = (/** @type {number} */ id) => /** @type {B} */ (bodies.get(id));
  let [next, tick] = [0, 0];
  function catchUp() {
    for (; changes[next]?.tick <= tick; next++) {
      const change = changes[next];
      for (const id of change.goneJoints) engine.removeJoint(joints.get(id));
      for (const id of change.goneBodies) engine.removeBody(body(id));
      for (const added of change.bodies) bodies.set(added.id, engine.addBody(added));
      for (const added of change.joints) joints.set(added.id, engine.addJoint(added, body(added.a), body(added.b)));
    }
  }
  catchUp();
  return {
    tick() {
      tick++;
      catchUp();
      engine.step();
    },
    pose: (id) => engine.pose(body(id)),
    free: engine.free,
  };
}
