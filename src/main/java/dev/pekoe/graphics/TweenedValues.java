package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Timeline.Property;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Family;
import dev.pekoe.motion.KinematicMover;
import dev.pekoe.motion.Parent;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import org.jspecify.annotations.Nullable;

/** Reads and writes what a timeline changes. An entity that lacks the component is given it. */
final class TweenedValues {
  private TweenedValues() {}

  static double read(World world, Entity entity, Property property) {
    Parent link = linkOf(world, entity);
    return switch (property) {
      case X -> link != null ? link.x() : positionOf(world, entity).x();
      case Y -> link != null ? link.y() : positionOf(world, entity).y();
      case ANGLE ->
          link != null ? link.angle() : get(world, entity, Rotation.class, new Rotation(0)).angle();
      case SCALE -> appearanceOf(world, entity).scale();
      case ALPHA -> appearanceOf(world, entity).alpha();
      case TINT -> get(world, entity, Tint.class, new Tint(0xffffff)).color();
    };
  }

  /** A solid that glides pushes what is in its way. One that jumps does not. */
  static void write(World world, Entity entity, Property property, double value, boolean glides) {
    Component changed = changed(world, entity, property, value);
    KinematicMover mover = glides ? KinematicMover.of(world) : null;
    if (changed instanceof Position place && mover != null && world.has(entity, mover.body())) {
      mover.sweep().to(world, entity, place);
    } else {
      world.add(entity, changed);
    }
  }

  /** An entity's link to its parent, in a way that a game with no parents need not carry them. */
  static @Nullable Parent linkOf(World world, Entity entity) {
    return world.relations() instanceof Family family ? family.linkOf(entity) : null;
  }

  private static Component changed(World world, Entity entity, Property property, double value) {
    Parent link = linkOf(world, entity);
    return switch (property) {
      case X ->
          link != null
              ? link.withPlace(value, link.y())
              : new Position(value, positionOf(world, entity).y());
      case Y ->
          link != null
              ? link.withPlace(link.x(), value)
              : new Position(positionOf(world, entity).x(), value);
      case ANGLE -> link != null ? link.withAngle(value) : new Rotation(value);
      case SCALE, ALPHA -> {
        Appearance old = appearanceOf(world, entity);
        yield property == Property.SCALE
            ? new Appearance(value, old.alpha(), old.layer())
            : new Appearance(old.scale(), value, old.layer());
      }
      case TINT -> new Tint(Maths.round(value));
    };
  }

  private static Position positionOf(World world, Entity entity) {
    return get(world, entity, Position.class, new Position(0, 0));
  }

  private static Appearance appearanceOf(World world, Entity entity) {
    return get(world, entity, Appearance.class, new Appearance(1, 1, 0));
  }

  private static <T extends Component> T get(World world, Entity entity, Class<T> type, T preset) {
    return world.has(entity, type) ? world.get(entity, type) : preset;
  }
}
