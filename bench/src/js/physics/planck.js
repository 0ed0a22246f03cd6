// Planck, a port of Box2D 2, with its default eight and three iterations.
import { Circle, Edge, Polygon, RevoluteJoint, WheelJoint, World } from "planck";
import { DT, follow, GRAVITY, vector } from "./model.js";

/** @type {(shape: import("./model.js").Shape) => import("planck").Shape} */
function outline({ points, radius }) {
  if (points.length === 1) return new Circle(vector(points[0]), radius);
  if (points.length > 2) return new Polygon(points.map(vector));
  if (radius === 0) return new Edge(vector(points[0]), vector(points[1]));
  // It has no capsule, so each end is half of an octagon.
  const along = Math.atan2(points[1][1] - points[0][1], points[1][0] - points[0][0]);
  return new Polygon(
    points.flatMap(([x, y], end) =>
      [-2, -1, 0, 1, 2].map((step) => along + (end ? 0 : Math.PI) + (step * Math.PI) / 4).map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) })),
    ),
  );
}

/** @type {(script: import("./model.js").Script) => import("./model.js").Run} */
export function runInPlanck(script) {
  const world = new World({ gravity: { x: 0, y: GRAVITY }, allowSleep: script.sleep });
  return follow(script, {
    ground: world.createBody(),
    addBody({ fixed, at, angle, velocity, spin, friction, apart, shapes }) {
      const body = world.createBody({ type: fixed ? "static" : "dynamic", position: vector(at), angle, linearVelocity: vector(velocity), angularVelocity: spin });
      for (const shape of shapes) body.createFixture(outline(shape), { density: shape.density, friction, filterGroupIndex: apart ? -1 : 0 });
      return body;
    },
    addJoint({ onA, onB, angle, limit, motor, spring }, bodyA, bodyB) {
      const def = {
        bodyA,
        bodyB,
        localAnchorA: vector(onA),
        localAnchorB: vector(onB),
        ...(motor && { enableMotor: true, motorSpeed: motor.speed, maxMotorTorque: motor.torque }),
      };
      const hertz = (spring?.frequency ?? 0) * Math.sqrt(1 + bodyA.getMass() / 2 / bodyB.getMass());
      const joint = spring
        ? new WheelJoint({ ...def, localAxisA: { x: 0, y: 1 }, frequencyHz: hertz, dampingRatio: spring.damping })
        : new RevoluteJoint({ ...def, referenceAngle: angle, ...(limit && { enableLimit: true, lowerAngle: limit[0], upperAngle: limit[1] }) });
      world.createJoint(joint);
      return joint;
    },
    removeBody: (body) => void world.destroyBody(body),
    removeJoint: (joint) => world.destroyJoint(joint),
    step: () => world.step(DT),
    pose: (body) => ({ ...body.getPosition(), angle: body.getAngle() }),
  });
}
