package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;

/**
 * Eases one value of an entity. {@link #run} moves it on, and removes it at its end.
 *
 * @param target which value
 * @param from the value at the start
 * @param to the value at the end
 * @param seconds how long it takes
 * @param easing its curve
 * @param elapsed the seconds so far
 */
public record Tween(
    Target target, double from, double to, double seconds, Easing easing, double elapsed)
    implements Component {
  /** What a tween changes. The entity must have the component. */
  public enum Target {
    /** The x of its {@code Position}. */
    X,
    /** The y of its {@code Position}. */
    Y,
    /** Its {@code Rotation}. */
    ANGLE,
    /** The scale of its {@link Appearance}. */
    SCALE,
    /** The alpha of its {@link Appearance}. */
    ALPHA
  }

  /** A tween that starts now. */
  public Tween(Target target, double from, double to, double seconds, Easing easing) {
    this(target, from, to, seconds, easing, 0);
  }

  /** The system that runs every tween. */
  public static void run(World world) {
    world.query(Tween.class).forEach((entity, tween) -> tween.advance(world, entity));
  }

  private void advance(World world, Entity entity) {
    double now = elapsed + world.dt();
    boolean done = now > seconds - world.dt() / 2;
    double value = done ? to : Maths.lerp(from, to, easing.at(now / seconds));
    world.set(
        entity,
        switch (target) {
          case X -> new Position(value, world.get(entity, Position.class).y());
          case Y -> new Position(world.get(entity, Position.class).x(), value);
          case ANGLE -> new Rotation(value);
          case SCALE, ALPHA -> {
            Appearance old = world.get(entity, Appearance.class);
            yield target == Target.SCALE
                ? new Appearance(value, old.alpha(), old.layer())
                : new Appearance(old.scale(), value, old.layer());
          }
        });
    if (done) {
      world.remove(entity, Tween.class);
    } else {
      world.set(entity, new Tween(target, from, to, seconds, easing, now));
    }
  }
}
