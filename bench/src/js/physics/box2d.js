// Box2D 3, on one thread, with its usual four sub-steps.
import { DT, follow, GRAVITY } from "./model.js";

/**
 * The package picks a build by itself, so PhysicsBench serves each under its own name.
 * @param {"deluxe" | "compat"} build
 * @returns {Promise<(script: import("./model.js").Script) => import("./model.js").Run>}
 */
export async function loadBox2d(build) {
  /** @type {{default: typeof import("box2d3-wasm")}} */
  const factory = await import(new URL(`Box2D.${build}.js`, location.href).href);
  const b2 = await factory.default({ pthreadCount: 0 });
  const vector = (/** @type {import("./model.js").Point} */ [x, y]) => new b2.b2Vec2(x, y);
  /** @typedef {ReturnType<typeof b2.b2CreateBody>} BodyId */

  /** @type {(id: BodyId, body: import("./model.js").Body, shape: import("./model.js").Shape) => void} */
  function addShape(id, { friction, apart }, { points, radius, density }) {
    const def = Object.assign(b2.b2DefaultShapeDef(), { density });
    def.material.friction = friction;
    def.filter.groupIndex = apart ? -1 : 0;
    const corners = points.map(vector);
    if (points.length === 1) {
      b2.b2CreateCircleShape(id, def, Object.assign(new b2.b2Circle(), { center: corners[0], radius }));
    } else if (points.length > 2) {
      b2.b2CreatePolygonShape(id, def, b2.b2MakePolygon(b2.b2ComputeHull(corners), 0));
    } else if (radius > 0) {
      b2.b2CreateCapsuleShape(id, def, Object.assign(new b2.b2Capsule(), { center1: corners[0], center2: corners[1], radius }));
    } else {
      b2.b2CreateSegmentShape(id, def, Object.assign(new b2.b2Segment(), { point1: corners[0], point2: corners[1] }));
    }
  }

  return (script) => {
    const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), { gravity: vector([0, GRAVITY]), enableSleep: script.sleep }));
    return follow(script, {
      ground: b2.b2CreateBody(world, b2.b2DefaultBodyDef()),
      addBody(body) {
        const def = Object.assign(b2.b2DefaultBodyDef(), {
          type: body.fixed ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody,
          position: vector(body.at),
          rotation: b2.b2MakeRot(body.angle),
          linearVelocity: vector(body.velocity),
          angularVelocity: body.spin,
        });
        const id = b2.b2CreateBody(world, def);
        for (const shape of body.shapes) addShape(id, body, shape);
        return id;
      },
      addJoint({ onA, onB, angle, limit, motor, spring }, a, b) {
        /** @type {<D extends {base: ReturnType<typeof b2.b2DefaultWheelJointDef>["base"]}>(def: D, turn: number) => D} */
        const placed = (def, turn) => {
          Object.assign(def.base, { bodyIdA: a, bodyIdB: b });
          Object.assign(def.base.localFrameA, { p: vector(onA), q: b2.b2MakeRot(turn) });
          def.base.localFrameB.p = vector(onB);
          return Object.assign(def, motor && { enableMotor: true, motorSpeed: motor.speed, maxMotorTorque: motor.torque });
        };
        if (spring) {
          // Box2D reckons a spring by the wheel's mass, and Pekoe by half of the body's.
          const hertz = spring.frequency * Math.sqrt(1 + b2.b2Body_GetMass(a) / 2 / b2.b2Body_GetMass(b));
          const def = placed(b2.b2DefaultWheelJointDef(), Math.PI / 2);
          return b2.b2CreateWheelJoint(world, Object.assign(def, { enableSpring: true, hertz, dampingRatio: spring.damping }));
        }
        const def = placed(b2.b2DefaultRevoluteJointDef(), angle);
        return b2.b2CreateRevoluteJoint(world, Object.assign(def, limit && { enableLimit: true, lowerAngle: limit[0], upperAngle: limit[1] }));
      },
      removeBody: (body) => b2.b2DestroyBody(body),
      removeJoint: (joint) => b2.b2DestroyJoint(joint, true),
      step: () => b2.b2World_Step(world, DT, 4),
      pose(body) {
        const transform = b2.b2Body_GetTransform(body);
        const pose = { x: transform.p.x, y: transform.p.y, angle: Math.atan2(transform.q.s, transform.q.c) };
        transform.delete();
        return pose;
      },
      free: () => b2.b2DestroyWorld(world),
    });
  };
}
