// Rapier, with its default solver.
import { asBox, follow, GRAVITY, vector } from "./model.js";

/** @typedef {typeof import("@dimforge/rapier2d-simd-compat").default} Rapier */
/** @typedef {import("@dimforge/rapier2d-simd-compat").World} World */
/** @typedef {import("@dimforge/rapier2d-simd-compat").ColliderDesc} ColliderDesc */
/** @typedef {import("@dimforge/rapier2d-simd-compat").RevoluteImpulseJoint} UnitJoint */

/** Its motors have a gain, and no limit of torque. */
const MOTOR_GAIN = 1000;
const APART = 0x0002fffd;

/** @type {(rapier: Rapier, shape: import("./model.js").Shape) => ColliderDesc} */
function collider({ ColliderDesc }, shape) {
  const { points, radius } = shape;
  const box = asBox(shape);
  if (box) return ColliderDesc.cuboid(box.halfWidth, box.halfHeight).setTranslation(...box.at);
  if (points.length === 1) return ColliderDesc.ball(radius).setTranslation(...points[0]);
  if (points.length > 2) return /** @type {ColliderDesc} */ (ColliderDesc.convexHull(new Float32Array(points.flat())));
  if (radius === 0) return ColliderDesc.segment(vector(points[0]), vector(points[1]));
  const [[x1, y1], [x2, y2]] = points;
  return ColliderDesc.capsule(Math.hypot(x2 - x1, y2 - y1) / 2, radius)
    .setTranslation((x1 + x2) / 2, (y1 + y2) / 2)
    .setRotation(Math.atan2(y2 - y1, x2 - x1) - Math.PI / 2);
}

/** @type {(rapier: Rapier, script: import("./model.js").Script) => import("./model.js").Run & {world: World}} */
export function runInRapier(rapier, script) {
  const { JointData, RigidBodyDesc } = rapier;
  const world = new rapier.World({ x: 0, y: GRAVITY });
  const run = follow(script, {
    ground: world.createRigidBody(RigidBodyDesc.fixed()),
    addBody({ fixed, at, angle, velocity, spin, friction, apart, shapes }) {
      const desc = fixed ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic().setLinvel(...velocity).setAngvel(spin);
      const body = world.createRigidBody(desc.setTranslation(...at).setRotation(angle).setCanSleep(script.sleep));
      for (const shape of shapes) {
        const part = collider(rapier, shape).setDensity(shape.density).setFriction(friction);
        world.createCollider(apart ? part.setCollisionGroups(APART) : part, body);
      }
      return body;
    },
    addJoint({ onA, onB, angle, limit, motor, spring }, a, b) {
      const origin = { x: 0, y: 0 };
      let [holder, held] = [a, vector(onA)];
      if (spring) {
        // It has no wheel joint, so a hub slides on the body and the wheel turns on the hub.
        const { x, y } = b.translation();
        holder = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, y).setAdditionalMassProperties(b.mass() / 4, origin, b.principalInertia() / 4));
        const strut = /** @type {UnitJoint} */ (world.createImpulseJoint(JointData.prismatic(held, origin, { x: 0, y: 1 }), a, holder, true));
        const [mass, omega] = [a.mass() / 2, 2 * Math.PI * spring.frequency];
        strut.configureMotorModel(rapier.MotorModel.ForceBased);
        strut.configureMotorPosition(0, mass * omega * omega, 2 * mass * spring.damping * omega);
        world.createImpulseJoint(JointData.rope(1e3, origin, origin), a, b, true).setContactsEnabled(false);
        held = origin;
      }
      const joint = /** @type {UnitJoint} */ (world.createImpulseJoint(JointData.revolute(held, vector(onB)), holder, b, true));
      joint.setContactsEnabled(false);
      if (limit) joint.setLimits(angle + limit[0], angle + limit[1]);
      if (motor) joint.configureMotorVelocity(motor.speed, spring ? 2 * GRAVITY : MOTOR_GAIN);
      return joint;
    },
    removeBody: (body) => world.removeRigidBody(body),
    removeJoint: (joint) => world.removeImpulseJoint(joint, true),
    step: () => world.step(),
    pose: (body) => ({ ...body.translation(), angle: body.rotation() }),
    free: () => world.free(),
  });
  return { ...run, world };
}
