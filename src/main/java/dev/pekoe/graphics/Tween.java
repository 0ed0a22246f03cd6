package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.KinematicMover;
import dev.pekoe.motion.Parent;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;

/**
 * Eases one value of an entity. {@link #run} moves it on, and removes it at its end. A {@code
 * Solid} that it moves pushes what is in its way. For a child, the place and the angle are local.
 * {@link Tweens} plays several on one entity.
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
    Parent link = TweenedValues.linkOf(world, entity);
    if (link != null && target != Target.SCALE && target != Target.ALPHA) {
      world.set(entity, changed(link, value));
    } else if ((target == Target.X || target == Target.Y)
        && world.hasService(KinematicMover.class)
        && world.has(entity, world.service(KinematicMover.class).body())) {
      // Getting to where the tween starts is a jump. From there on it pushes what it meets.
      double last = elapsed > 0 ? Maths.lerp(from, to, easing.at(elapsed / seconds)) : from;
      world.set(entity, placed(world, entity, last));
      world.service(KinematicMover.class).sweep().to(world, entity, placed(world, entity, value));
    } else {
      world.set(entity, changed(world, entity, value));
    }
    if (done) {
      world.remove(entity, Tween.class);
    } else {
      world.set(entity, new Tween(target, from, to, seconds, easing, now));
    }
  }

  private Component changed(World world, Entity entity, double value) {
    return switch (target) {
      case X, Y -> placed(world, entity, value);
      case ANGLE -> new Rotation(value);
      case SCALE, ALPHA -> {
        Appearance old = world.get(entity, Appearance.class);
        yield target == Target.SCALE
            ? new Appearance(value, old.alpha(), old.layer())
            : new Appearance(old.scale(), value, old.layer());
      }
    };
  }

  private Parent changed(Parent link, double value) {
    return target == Target.ANGLE
        ? link.withAngle(value)
        : link.withPlace(
            target == Target.X ? value : link.x(), target == Target.Y ? value : link.y());
  }

  private Position placed(World world, Entity entity, double value) {
    Position old = world.get(entity, Position.class);
    return target == Target.X ? new Position(value, old.y()) : new Position(old.x(), value);
  }
}
