package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Swarm;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;

/** What drifts behind the action: embers that rise, snow that falls, or dust that circles. */
final class Weather {
  private static final int MOTES = 70;

  private Weather() {}

  static void addTo(Swarm swarm, World world, Graphics graphics) {
    Display display = graphics.display();
    if (display.highContrast() || display.reducedMotion() || Phase.in(world).isDawn()) {
      return;
    }
    Sector sector = Waves.in(world).sector();
    Rng places = new Rng(11);
    for (int i = 0; i < MOTES * display.detail(); i++) {
      Position start =
          new Position(places.between(0, Arena.WIDTH), places.between(0, Arena.HEIGHT));
      double nearness = places.between(0.3, 1);
      Position at = moved(sector, start, nearness * graphics.seconds());
      swarm.dot(at.x(), at.y(), 1 + 1.8 * nearness, sector.color, 0.2 + 0.25 * nearness);
    }
  }

  private static Position moved(Sector sector, Position start, double time) {
    double sway = 30 * Maths.sin(time + start.x());
    return switch (sector) {
      case BELT -> wrapped(start.x() + sway, start.y() - 45 * time);
      case FROST -> wrapped(start.x() + sway - 70 * time, start.y() + 90 * time);
      case MAELSTROM ->
          Geometry.ahead(
              Arena.CENTRE,
              Geometry.direction(Arena.CENTRE, start) + 0.2 * time,
              Geometry.distance(Arena.CENTRE, start));
    };
  }

  private static Position wrapped(double x, double y) {
    return new Position(Maths.wrap(x, 0, Arena.WIDTH), Maths.wrap(y, 0, Arena.HEIGHT));
  }
}
