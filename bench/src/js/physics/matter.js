// Matter, with its default iterations. It has no limits, motors or wheels, so every joint is a pin,
// and a driven body is given its spin before each step.
import Matter from "matter-js";
import { DT, follow, GRAVITY, toWorld } from "./model.js";

const { Bodies, Body, Composite, Constraint, Engine, Sleeping, Vector, Vertices } = Matter;

/** It is tuned for pixels. */
const SCALE = 48;

/** @type {(point: import("./model.js").Point) => Matter.Vector} */
const scaled = ([x, y]) => ({ x: x * SCALE, y: y * SCALE });

/** @type {(shape: import("./model.js").Shape) => Matter.Body} */
function part({ points, radius, density }) {
  const corners = points.map(scaled);
  const options = { density: density / 1000 };
  if (points.length === 1) return Bodies.circle(corners[0].x, corners[0].y, radius * SCALE, options);
  if (points.length > 2) return Body.create({ ...options, position: Vertices.centre(corners), vertices: corners });
  const { x, y } = Vertices.mean(corners);
  const thickness = Math.max(2 * radius * SCALE, 2);
  const length = Vector.magnitude(Vector.sub(corners[1], corners[0])) + thickness;
  return Bodies.rectangle(x, y, length, thickness, { ...options, angle: Vector.angle(corners[0], corners[1]), ...(radius && { chamfer: { radius: 0.95 * radius * SCALE } }) });
}

/** @type {(script: import("./model.js").Script) => import("./model.js").Run} */
export function runInMatter(script) {
  const engine = Engine.create({ enableSleeping: script.sleep, gravity: { x: 0, y: GRAVITY * SCALE, scale: 1e-6 } });
  /** @type {[Matter.Body, number][]} */
  const motors = [];
  /** @typedef {{body: Matter.Body, origin: import("./model.js").Point, turn: number}} Placed Matter places a body by its centre of mass. */
  /** @type {(placed: Placed) => import("./model.js").Pose} */
  function pose({ body, origin, turn }) {
    const angle = body.angle - turn;
    const [x, y] = toWorld({ x: body.position.x / SCALE, y: body.position.y / SCALE, angle }, origin);
    return { x, y, angle };
  }
  /** @type {(placed: Placed, point: import("./model.js").Point) => Matter.Vector} */
  const arm = (placed, point) => Vector.sub(scaled(toWorld(pose(placed), point)), placed.body.position);

  return follow(script, {
    ground: /** @type {Placed} */ ({ body: Body.create({ isStatic: true }), origin: [0, 0], turn: 0 }),
    addBody({ fixed, at, angle, velocity, spin, friction, apart, shapes }) {
      const parts = shapes.map(part);
      const body = parts.length === 1 ? parts[0] : Body.create({ parts });
      /** @type {Placed} */
      const placed = { body, origin: [-body.position.x / SCALE, -body.position.y / SCALE], turn: body.angle };
      Body.rotate(body, angle);
      Body.translate(body, Vector.sub(scaled(at), scaled([pose(placed).x, pose(placed).y])));
      Body.setVelocity(body, Vector.mult(scaled(velocity), DT));
      Body.setAngularVelocity(body, spin * DT);
      Object.assign(body, { friction: Math.min(friction, 1), frictionAir: 0 });
      body.collisionFilter.group = apart ? -1 : 0;
      if (fixed) Body.setStatic(body, true);
      Composite.add(engine.world, body);
      return placed;
    },
    addJoint({ a: first, onA, onB, motor }, a, b) {
      // Only a group keeps joined bodies from colliding, so all that are joined share one.
      if (first >= 0) b.body.collisionFilter.group = a.body.collisionFilter.group ||= Body.nextGroup(true) - 1;
      if (motor) motors.push([b.body, motor.speed * DT]);
      const pin = Constraint.create({ bodyA: a.body, bodyB: b.body, pointA: arm(a, onA), pointB: arm(b, onB), length: 0 });
      Composite.add(engine.world, pin);
      return pin;
    },
    removeBody: ({ body }) => void Composite.remove(engine.world, body),
    removeJoint(pin) {
      if (pin.bodyB) Sleeping.set(pin.bodyB, false);
      Composite.remove(engine.world, pin);
    },
    step() {
      for (const [body, spin] of motors) Body.setAngularVelocity(body, spin);
      Engine.update(engine, 1000 * DT);
    },
    pose,
  });
}
