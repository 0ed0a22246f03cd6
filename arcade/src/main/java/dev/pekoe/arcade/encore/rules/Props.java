package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Feel;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.things.Crumble;
import dev.pekoe.arcade.encore.model.things.Key;
import dev.pekoe.arcade.encore.model.things.Lock;
import dev.pekoe.arcade.encore.model.things.Spring;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.Dash;
import dev.pekoe.platformer.Platformer;
import java.util.List;

/** Springs, crumbling ledges, keys and locks. */
final class Props {
  /** How far above a performer's middle its key floats. */
  private static final double KEY_HEIGHT = 10;

  private Props() {}

  static void spring(World world) {
    CollisionEvents.of(world)
        .between(
            Performer.class,
            Spring.class,
            (body, spring) -> {
              Velocity velocity = world.get(body, Velocity.class);
              if (isActing(world, body) && velocity.dy() > -Feel.SPRING_SPEED / 2) {
                toss(world, body, Feel.SPRING_SPEED);
                world.set(spring, new Spring(world.tick()));
                Cue.Kind.SPRING.emit(world, spring);
              }
            });
  }

  /** Throws a performer up, with its dash, and with no more than a run's speed across. */
  static void toss(World world, Entity body, double speed) {
    double across =
        Maths.clamp(world.get(body, Velocity.class).dx(), -Feel.RUN.speed(), Feel.RUN.speed());
    Platformer.launch(world, body, new Velocity(across, -speed));
    Dash.refill(world, body);
  }

  static void crumble(World world) {
    List<Entity> bodies = world.query(Performer.class).entities();
    world
        .query(Crumble.class)
        .forEach(
            (ledge, crumble) -> {
              boolean strained = crumble.ticks() > 0;
              for (Entity body : bodies) {
                strained = strained || Boxes.standsOn(world, body, ledge);
              }
              if (strained) {
                int ticks = crumble.ticks() + 1;
                world.set(ledge, new Crumble(ticks));
                if (ticks == 1) {
                  Cue.Kind.CRACK.emit(world, ledge);
                } else if (ticks == Crumble.HOLDS_FOR) {
                  world.remove(ledge, Solid.class);
                  Cue.Kind.CRUMBLE.emit(world, ledge);
                }
              }
            });
  }

  static void carryKeys(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.between(Performer.class, Key.class, (body, key) -> offer(world, key, body));
    events.between(Performer.class, Lock.class, (body, lock) -> unlock(world, lock, body));
    world
        .query(Key.class)
        .forEach(
            (entity, key) -> {
              Entity carrier = key.carrier();
              if (carrier == null) {
                return;
              }
              Position at = world.get(carrier, Position.class);
              world.set(entity, new Position(at.x(), at.y() - KEY_HEIGHT));
              if (world.get(carrier, Performer.class).condition() == Performer.Condition.DEAD) {
                world.set(entity, new Key(null, false));
              }
            });
  }

  private static void offer(World world, Entity entity, Entity body) {
    Key key = world.get(entity, Key.class);
    Entity carrier = key.carrier();
    boolean free =
        carrier == null
            || (!isActing(world, carrier) && order(world, carrier) < order(world, body));
    if (free && !key.used() && isActing(world, body) && !isBeatenToIt(world, entity, body)) {
      world.set(entity, new Key(body, false));
      Cue.Kind.KEY.emit(world, entity);
    }
  }

  /** Of two takes that reach a key on the same tick, the earlier has it, as it had before. */
  private static boolean isBeatenToIt(World world, Entity key, Entity body) {
    boolean[] beaten = {false};
    CollisionEvents.of(world)
        .between(
            Performer.class,
            Key.class,
            (other, touched) ->
                beaten[0] |=
                    touched.equals(key)
                        && isActing(world, other)
                        && order(world, other) < order(world, body));
    return beaten[0];
  }

  private static void unlock(World world, Entity entity, Entity body) {
    for (Entity key : world.query(Key.class).entities()) {
      Lock lock = world.get(entity, Lock.class);
      if (!lock.open() && body.equals(world.get(key, Key.class).carrier())) {
        world.set(key, new Key(null, true));
        world.set(entity, new Lock(lock.channel(), true));
        Cue.Kind.UNLOCK.emit(world, entity);
      }
    }
  }

  private static int order(World world, Entity body) {
    return world.get(body, Performer.class).order();
  }

  private static boolean isActing(World world, Entity body) {
    return world.get(body, Performer.class).condition() == Performer.Condition.ACTING;
  }
}
