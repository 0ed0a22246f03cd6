package games.template;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.maps.FlowField;
import dev.pekoe.maps.PathFinder;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import games.template.Things.Hero;
import games.template.Things.Slime;
import java.util.ArrayList;
import java.util.List;

/** Heroes go where their players steer them, and each slime heads for the nearest hero. */
final class Walking {
  static final double HERO_SPEED = 90; // pixels a second
  static final double SLIME_SPEED = 40;

  private record Prey(Position at, FlowField way) {}

  private Walking() {}

  static void steer(World world) {
    for (Entity hero : world.query(Hero.class).entities()) {
      InputState keys = InputState.of(world, world.get(hero, Hero.class).seat());
      head(
          world, hero, keys.axis(Keys.LEFT, Keys.RIGHT), keys.axis(Keys.UP, Keys.DOWN), HERO_SPEED);
    }
  }

  /** One flow field for each hero serves any number of slimes. */
  static void chase(World world, PathFinder paths) {
    List<Prey> prey = new ArrayList<>();
    for (Entity hero : world.query(Hero.class).entities()) {
      if (!Things.isSafe(world, hero)) {
        Position at = world.get(hero, Position.class);
        prey.add(new Prey(at, paths.towards(at)));
      }
    }
    for (Entity slime : world.query(Slime.class).entities()) {
      Position at = world.get(slime, Position.class);
      Position next = at;
      double nearest = Double.POSITIVE_INFINITY;
      for (Prey hero : prey) {
        double cells = hero.way().cost(at);
        if (cells < nearest) {
          nearest = cells;
          next = cells < 2 ? hero.at() : hero.way().next(at);
        }
      }
      head(world, slime, next.x() - at.x(), next.y() - at.y(), SLIME_SPEED);
    }
  }

  private static void head(World world, Entity walker, double x, double y, double speed) {
    double scale = speed / Math.max(1, Maths.length(x, y));
    world.set(walker, new Velocity(x * scale, y * scale));
  }
}
