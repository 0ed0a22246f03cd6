package dev.pekoe.physics.internal;

/**
 * The passes over contacts, which are most of a step's time. Each reads a body once and writes it
 * once, and clamps with {@code abs}, since a branch there could not be predicted.
 */
final class ContactSolver {
  private ContactSolver() {}

  /** Applies the impulses of the last step. */
  static void warmStart(Pair[] pairs, int count) {
    for (int i = 0; i < count; i++) {
      Pair pair = pairs[i];
      pair.gap1 = pair.startGap1;
      pair.gap2 = pair.startGap2;
      pair.totalImpulse = 0;
      pair.idle = false;
      if (pair.impulse1 + pair.impulse2 > 0) {
        apply(pair, pair.impulse1, pair.impulse2, pair.frictionImpulse);
      } else {
        pair.frictionImpulse = 0;
      }
    }
  }

  static void apply(Pair pair, double first, double second, double along) {
    Body a = pair.a;
    Body b = pair.b;
    double x = (first + second) * pair.normalX - along * pair.normalY;
    double y = (first + second) * pair.normalY + along * pair.normalX;
    a.vx -= a.invMass * x;
    a.vy -= a.invMass * y;
    a.spin -= a.invInertia * (first * pair.armA1 + second * pair.armA2 + along * pair.frictionArmA);
    b.vx += b.invMass * x;
    b.vy += b.invMass * y;
    b.spin += b.invInertia * (first * pair.armB1 + second * pair.armB2 + along * pair.frictionArmB);
  }

  /** Solves the normals as springs, which push overlaps apart. */
  static void push(Pair[] pairs, int count, Softness soft, double perSubstep) {
    double rate = soft.rate;
    double massScale = soft.massScale;
    double impulseScale = soft.impulseScale;
    for (int i = 0; i < count; i++) {
      Pair pair = pairs[i];
      if (pair.idle) {
        continue;
      }
      Body a = pair.a;
      Body b = pair.b;
      double nx = pair.normalX;
      double ny = pair.normalY;
      double spinA = a.spin;
      double spinB = b.spin;
      double opening = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny;
      double speed = opening + spinB * pair.armB1 - spinA * pair.armA1;
      double gap = pair.gap1;
      double old = pair.impulse1;
      double next =
          gap > 0
              ? old - pair.mass1 * (speed + gap * perSubstep)
              : old * (1 - impulseScale)
                  - pair.mass1 * massScale * (speed + atLeast(gap * rate, pair.fastestPush));
      next = (next + Math.abs(next)) * 0.5;
      pair.impulse1 = next;
      double sum = next - old;
      double torqueA = sum * pair.armA1;
      double torqueB = sum * pair.armB1;
      if (pair.twoPoints) {
        speed = opening + spinB * pair.armB2 - spinA * pair.armA2 + sum * pair.coupling;
        gap = pair.gap2;
        old = pair.impulse2;
        next =
            gap > 0
                ? old - pair.mass2 * (speed + gap * perSubstep)
                : old * (1 - impulseScale)
                    - pair.mass2 * massScale * (speed + atLeast(gap * rate, pair.fastestPush));
        next = (next + Math.abs(next)) * 0.5;
        pair.impulse2 = next;
        sum += next - old;
        torqueA += (next - old) * pair.armA2;
        torqueB += (next - old) * pair.armB2;
      }
      double onA = sum * a.invMass;
      double onB = sum * b.invMass;
      a.vx -= onA * nx;
      a.vy -= onA * ny;
      a.spin = spinA - a.invInertia * torqueA;
      b.vx += onB * nx;
      b.vy += onB * ny;
      b.spin = spinB + b.invInertia * torqueB;
    }
  }

  private static double atLeast(double value, double least) {
    return value < least ? least : value;
  }

  /** After the move: takes the push out of the velocities again, and adds friction. */
  static void relax(Pair[] pairs, int count, double perSubstep) {
    double half = perSubstep * 0.5;
    for (int i = 0; i < count; i++) {
      Pair pair = pairs[i];
      Body a = pair.a;
      Body b = pair.b;
      double nx = pair.normalX;
      double ny = pair.normalY;
      double vx = b.vx - a.vx;
      double vy = b.vy - a.vy;
      double spinA = a.spin;
      double spinB = b.spin;
      double opening = vx * nx + vy * ny;
      double opened = (b.dx - a.dx) * nx + (b.dy - a.dy) * ny;
      double gap1 = pair.startGap1 + opened + b.turn * pair.armB1 - a.turn * pair.armA1;
      double gap2 = pair.startGap2 + opened + b.turn * pair.armB2 - a.turn * pair.armA2;
      pair.gap1 = gap1;
      pair.gap2 = gap2;
      double speed1 =
          opening + spinB * pair.armB1 - spinA * pair.armA1 + (gap1 + Math.abs(gap1)) * half;
      double speed2 =
          opening + spinB * pair.armB2 - spinA * pair.armA2 + (gap2 + Math.abs(gap2)) * half;
      double old1 = pair.impulse1;
      double old2 = pair.impulse2;
      if (old1 + old2 == 0 && speed1 >= 0 && speed2 >= 0) {
        pair.idle = gap1 > 0 && gap2 > 0;
        if (pair.frictionImpulse == 0) {
          continue;
        }
      }
      pair.idle = false;
      // Solved together, the two points do not tip a box that lands flat.
      double change1 = -(pair.blockMass1 * speed1 + pair.blockMass12 * speed2);
      double change2 = -(pair.blockMass12 * speed1 + pair.blockMass2 * speed2);
      if (old1 + change1 <= 0 || old2 + change2 <= 0) {
        // One of them would pull. Starting from the second's share, each in turn is then exact.
        double guess = old2 + change2;
        guess = (guess + Math.abs(guess)) * 0.5 - old2;
        double next = old1 - pair.mass1 * (speed1 + pair.coupling * guess);
        change1 = (next + Math.abs(next)) * 0.5 - old1;
        next = old2 - pair.mass2 * (speed2 + pair.coupling * change1);
        change2 = (next + Math.abs(next)) * 0.5 - old2;
      }
      pair.impulse1 = old1 + change1;
      pair.impulse2 = old2 + change2;
      double sum = change1 + change2;
      double load = old1 + old2 + sum;
      pair.totalImpulse += load;
      spinA -= a.invInertia * (change1 * pair.armA1 + change2 * pair.armA2);
      spinB += b.invInertia * (change1 * pair.armB1 + change2 * pair.armB2);
      double slip =
          vy * nx
              - vx * ny
              - pair.conveyorSpeed
              + (spinB * pair.frictionArmB - spinA * pair.frictionArmA);
      double grip = pair.friction * load;
      double along = -pair.frictionMass * slip;
      double wanted = pair.frictionImpulse + along;
      if (Math.abs(wanted) > grip) {
        wanted = (Math.abs(wanted + grip) - Math.abs(wanted - grip)) * 0.5;
        along = wanted - pair.frictionImpulse;
      }
      pair.frictionImpulse = wanted;
      double x = sum * nx - along * ny;
      double y = sum * ny + along * nx;
      a.vx -= a.invMass * x;
      a.vy -= a.invMass * y;
      a.spin = spinA - a.invInertia * pair.frictionArmA * along;
      b.vx += b.invMass * x;
      b.vy += b.invMass * y;
      b.spin = spinB + b.invInertia * pair.frictionArmB * along;
    }
  }
}
