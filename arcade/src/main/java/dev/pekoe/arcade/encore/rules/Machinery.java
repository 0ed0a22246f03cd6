package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Layers;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Lift;
import dev.pekoe.arcade.encore.model.things.Lock;
import dev.pekoe.arcade.encore.model.things.Switch;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Switches, and the doors and lifts that they power. */
final class Machinery {
  /** How much of the way a door's picture moves in a tick. */
  private static final double DOOR_STEP = 0.2;

  private Machinery() {}

  static void pressSwitches(World world) {
    world
        .query(Switch.class)
        .forEach(
            (entity, plate) -> {
              int left =
                  isOccupied(world, entity) ? plate.linger() : Math.max(0, plate.ticksLeft() - 1);
              Switch next = new Switch(plate.channel(), plate.linger(), left);
              world.set(entity, next);
              if (next.isOn() != plate.isOn()) {
                (next.isOn() ? Cue.Kind.SWITCH_ON : Cue.Kind.SWITCH_OFF).emit(world, entity);
              }
            });
  }

  static void workDoors(World world) {
    world
        .query(Door.class)
        .forEach(
            (entity, door) -> {
              boolean open =
                  hasPower(world, door.channel()) != door.inverted()
                      || (door.open() && isOccupied(world, entity));
              if (open != door.open()) {
                swing(world, entity, open);
              }
              double openness =
                  Maths.clamp(door.openness() + (open ? DOOR_STEP : -DOOR_STEP), 0, 1);
              world.set(entity, new Door(door.channel(), door.inverted(), open, openness));
            });
  }

  private static void swing(World world, Entity door, boolean open) {
    if (open) {
      world.remove(door, Solid.class);
    } else {
      world.add(door, new Solid());
    }
    world.set(door, Layers.fixture(open ? Layers.PROP : Layers.WALL));
    (open ? Cue.Kind.DOOR_OPEN : Cue.Kind.DOOR_SHUT).emit(world, door);
  }

  static void driveLifts(World world) {
    int tick = Stage.of(world).tick();
    world
        .query(Lift.class, Position.class)
        .forEach(
            (entity, lift, at) -> {
              boolean outwards =
                  lift.channel() == Lift.FREE
                      ? Maths.floorMod(tick - Lift.PAUSE, 2 * (lift.ticks() + Lift.PAUSE))
                          < lift.ticks() + Lift.PAUSE
                      : hasPower(world, lift.channel());
              int progress = lift.progress() + (outwards ? 1 : -1);
              Lift next = lift.at(Math.max(0, Math.min(lift.ticks(), progress)));
              Position to = next.place();
              world.set(entity, next);
              world.set(
                  entity,
                  next.progress() == lift.progress()
                      ? new Velocity(0, 0)
                      : new Velocity(
                          (to.x() - at.x()) / world.dt(), (to.y() - at.y()) / world.dt()));
            });
  }

  /** Whether a channel has switches or locks, and all are on. */
  private static boolean hasPower(World world, int channel) {
    boolean any = false;
    boolean all = true;
    for (Entity entity : world.query(Switch.class).entities()) {
      Switch plate = world.get(entity, Switch.class);
      any |= plate.channel() == channel;
      all &= plate.channel() != channel || plate.isOn();
    }
    for (Entity entity : world.query(Lock.class).entities()) {
      Lock lock = world.get(entity, Lock.class);
      any |= lock.channel() == channel;
      all &= lock.channel() != channel || lock.open();
    }
    return any && all;
  }

  /** Whether a crate or a living performer is in a thing. */
  private static boolean isOccupied(World world, Entity thing) {
    for (Entity body : world.query(Footing.class).entities()) {
      if (Boxes.overlap(world, body, thing)) {
        return true;
      }
    }
    return false;
  }
}
