package dev.pekoe.physics.internal;

import dev.pekoe.math.Maths;

/**
 * Puts islands to sleep, and wakes them. A change of the game's is found by digests, which are
 * state, so a restored world wakes just what the first one did.
 */
final class Sleep {
  private static final double SECONDS = 0.5;

  /** The speed below which a body is slow, as a share of that of a fall through its size. */
  private static final double SLOW = 0.022;

  /** With no gravity, nothing would start a body again, so it must be slower: sizes a second. */
  private static final double SLOW_ADRIFT = 0.002;

  /** Whether an island is waiting for {@link #flush}. */
  boolean pending;

  private final PhysicsWorld physics;
  private final int ticks;

  /** Those that this step has found changed. */
  private final BodyList noticed = new BodyList();

  private boolean anyDrowsy;

  Sleep(PhysicsWorld physics) {
    this.physics = physics;
    ticks = Math.max(1, Maths.round(SECONDS / physics.dt));
  }

  /** Wakes a body's whole island, at the next {@link #flush}. */
  void wake(Body body) {
    if (body.island != 0) {
      physics.bodies.at(body.island - 1).wakesIsland = true;
      pending = true;
    }
  }

  void flush() {
    if (!pending) {
      return;
    }
    pending = false;
    BodyList all = physics.bodies.all;
    for (int i = 0; i < all.size; i++) {
      Body body = all.items[i];
      if (body.island != 0 && all.items[body.island - 1].wakesIsland) {
        body.island = 0;
        body.slowTicks = 0;
        body.seenPose = 0;
        physics.bodies.setMoving(body, body.moving || body.dynamic);
      }
    }
    for (int i = 0; i < all.size; i++) {
      all.items[i].wakesIsland = false;
    }
  }

  /** Compares each body that may have changed with what the last step saw. */
  void notice() {
    Bodies bodies = physics.bodies;
    for (int i = 0; physics.tiles.changed && i < bodies.all.size; i++) {
      if (bodies.all.items[i].island != 0) {
        bodies.markDirty(bodies.all.items[i]);
      }
    }
    physics.tiles.changed = false;
    for (int i = 0; i < bodies.dirty.size; i++) {
      bodies.dirty.items[i].dirty = false;
      notice(bodies.dirty.items[i]);
    }
    bodies.dirty.size = 0;
  }

  private void notice(Body body) {
    body.replaced = body.seenGeneration != body.generation;
    body.redefined = body.replaced || (body.generation != 0 && body.seenDigest != body.digest);
    body.seenGeneration = body.generation;
    body.seenDigest = body.digest;
    boolean driven = body.hasVelocity();
    boolean changed = body.redefined;
    if (body.dynamic ? body.island != 0 : body.generation != 0) {
      int pose = driven ? 0 : poseOf(body);
      changed |= driven || pose != body.seenPose;
      body.seenPose = pose;
    }
    if (changed) {
      wake(body);
      body.slowTicks = 0;
      noticed.add(body);
    }
    if (body.redefined) {
      physics.bodies.markChanged(body);
      physics.islands.stale = true;
    }
    boolean restless = (driven && !body.dynamic) || body.conveyorSpeed() != 0;
    physics.joints.stale |= body.redefined;
    physics.joints.awakeStale |= restless != body.restless;
    body.restless = restless;
    body.pressed = false;
    body.nearSolid = false;
    body.beginSubsteps();
    physics.bodies.setMoving(body, body.dynamic ? body.island == 0 : changed);
  }

  private int poseOf(Body body) {
    int pose = Digest.of(0, body.x, body.y, body.angle);
    if (!body.dynamic && body.fixtures.length == 0) {
      return pose;
    }
    body.travelFor(0);
    physics.proxies.measure(body);
    return body.dynamic ? physics.tiles.digest(body, pose) : pose;
  }

  /** Counts for how long a body has been slow. Being pushed out of an overlap is moving, too. */
  void observe(Body body) {
    double dt = physics.dt;
    double size = body.size;
    double pull = physics.gravity * Math.abs(body.gravityScale) * size * (SLOW * SLOW);
    double least = SLOW_ADRIFT * SLOW_ADRIFT * size * size;
    double most = pull > least ? pull : least;
    double speed = body.vx * body.vx + body.vy * body.vy + body.spin * body.spin * size * size;
    double moved = body.dx * body.dx + body.dy * body.dy + body.turn * body.turn * size * size;
    boolean slow = speed < most && moved < 4 * most * dt * dt && !body.restless;
    // One that gains speed on every tick is starting to slide or topple, however slowly.
    double before =
        body.startVx * body.startVx
            + body.startVy * body.startVy
            + body.startSpin * body.startSpin * size * size;
    int longest =
        speed > before && speed > most / 100 && body.slowTicks < ticks ? ticks - 1 : ticks;
    body.slowTicks = !slow ? 0 : body.slowTicks < longest ? body.slowTicks + 1 : longest;
    anyDrowsy |= body.slowTicks == ticks;
  }

  /** Ends a step: each island whose bodies have all been slow for long enough goes to sleep. */
  void settle() {
    for (int i = 0; i < noticed.size; i++) {
      Body body = noticed.items[i];
      body.redefined = false;
      body.replaced = false;
      // A solid that was changed is moving for one step only.
      physics.bodies.markDirty(body);
    }
    noticed.size = 0;
    if (!anyDrowsy) {
      return;
    }
    anyDrowsy = false;

    BodyList moving = physics.bodies.moving;
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      if (body.dynamic) {
        // A root comes before the rest of its island.
        Island island = physics.islands.of(body);
        island.drowsy = (island.drowsy || island.root == body.index) && body.slowTicks == ticks;
      }
    }
    for (int i = 0; i < moving.size; i++) {
      Body body = moving.items[i];
      if (body.rigid && physics.islands.of(body).drowsy) {
        body.island = physics.islands.of(body).root + 1;
        body.vx = 0;
        body.vy = 0;
        body.spin = 0;
        body.beginSubsteps();
        body.seenPose = poseOf(body);
        physics.bodies.write(body);
        physics.bodies.setMoving(body, false);
      }
    }
  }
}
