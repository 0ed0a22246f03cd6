package dev.pekoe.bench;

import dev.pekoe.app.Rewind;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** One slider that paces to and fro on 40,000 solid entities. */
final class StillScene {
  enum Kind {
    /** Every tile moves. */
    DRIFTING,
    STILL,
    /** One tile is despawned, and another spawned, on every tick. */
    CRUMBLING,
    /** Still, and a rewind records every tick. */
    RECORDED
  }

  private static final int COLUMNS = 400;
  private static final int ROWS = 100;
  private static final int TILE = 32;

  private final World world = new World(1, 60);
  private final Schedule systems = new Schedule();

  StillScene(Kind kind) {
    Collisions.install(world);
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        Entity tile = tile(new Position(TILE * column, TILE * (row + 0.5)));
        if (kind == Kind.DRIFTING) {
          // One unit a tick keeps the tiles exactly abutting.
          world.add(tile, new Velocity(60, 0));
        }
      }
    }
    Entity slider =
        world.spawn(
            new Position(2000, -16), new Velocity(0, 0), new Collider(24, TILE), new Slide());
    if (kind == Kind.RECORDED) {
      Rewind.install(world, 3, List.of());
      systems.add("record", w -> Rewind.of(w).record());
    } else if (kind == Kind.CRUMBLING) {
      systems.add("crumble", w -> replaceATile());
    }
    systems
        .add("steer", w -> w.set(slider, new Velocity(w.tick() % 200 < 100 ? 120 : -120, 60)))
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("slide", Response::slide);
    // Long enough for what is still to be known as such.
    for (int i = 0; i < 20; i++) {
      tick();
    }
  }

  void tick() {
    systems.tick(world);
  }

  private Entity tile(Position at) {
    return world.spawn(at, new Collider(TILE, TILE), new Solid());
  }

  private void replaceATile() {
    Entity old = world.query(Solid.class).tables().get(0).entity(world.tick() % (COLUMNS * ROWS));
    Position at = world.get(old, Position.class);
    world.despawn(old);
    tile(new Position(at.x(), at.y() < TILE * ROWS ? at.y() + TILE * ROWS : at.y() - TILE * ROWS));
  }
}
