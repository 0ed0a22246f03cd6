package dev.pekoe.physics.internal;

import dev.pekoe.math.Maths;

/**
 * A blow so hard that a joint cannot follow its bodies makes the solver overshoot. Such an island
 * is slowed until it has no more kinetic energy than it began the step with, and forces have given
 * it.
 */
final class EnergyLimit {
  private EnergyLimit() {}

  static void enforce(Islands islands, Batch batch, int substeps) {
    BodyList bodies = batch.bodies;
    for (int i = 0; i < bodies.size; i++) {
      Body body = bodies.items[i];
      Island island = islands.of(body);
      if (island.root == body.index) {
        island.energyBefore = 0;
        island.energyAfter = 0;
      }
      island.energyBefore +=
          energy(
              body,
              Maths.length(body.startVx, body.startVy)
                  + substeps * Maths.length(body.gainX, body.gainY),
              Math.abs(body.startSpin) + substeps * Math.abs(body.gainSpin));
      island.energyAfter += energy(body, Maths.length(body.vx, body.vy), body.spin);
    }
    for (int i = 0; i < batch.jointCount; i++) {
      JointConstraint joint = batch.joints[i];
      if (hasGained(islands.of(joint.b.dynamic ? joint.b : joint.a))) {
        joint.scaleImpulses(0);
      }
    }
    // The root comes first, so going backwards ends each island there.
    for (int i = bodies.size - 1; i >= 0; i--) {
      Body body = bodies.items[i];
      Island island = islands.of(body);
      if (hasGained(island)) {
        double scale = Math.sqrt(island.energyBefore / island.energyAfter);
        body.vx *= scale;
        body.vy *= scale;
        body.spin *= scale;
      }
      island.overwhelmed &= island.root != body.index;
    }
  }

  private static boolean hasGained(Island island) {
    return island.overwhelmed && island.energyAfter > island.energyBefore;
  }

  private static double energy(Body body, double speed, double spin) {
    return body.mass * speed * speed + body.inertia * spin * spin;
  }
}
