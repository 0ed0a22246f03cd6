package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Piece;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Flare;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws the obstacles, the current, and the pull of each magnetic core. */
final class SceneryView {
  private static final int WALL_BODY = 0x0d1730;

  private SceneryView() {}

  static void draw(World world, Graphics graphics, int color) {
    double time = graphics.display().reducedMotion() ? 0 : graphics.seconds();
    if (Waves.hasCurrent(world) && Phase.in(world) == Phase.FIGHT) {
      drawCurrent(graphics, time, color);
    }
    world
        .query(Rock.class)
        .forEach(
            (entity, rock) -> {
              if (rock.material() == Material.CORE && !Options.areTricks(world)) {
                drawPull(graphics, graphics.at(entity), time);
              }
            });
    for (Obstacle obstacle : Scenery.obstacles(world)) {
      drawObstacle(graphics, obstacle, Waves.kicks(world, obstacle) ? Palette.GOLD : color);
    }
    graphics.alpha(1);
  }

  private static void drawObstacle(Graphics graphics, Obstacle obstacle, int color) {
    Position at = obstacle.centre();
    graphics.alpha(1);
    if (obstacle.shape() == Piece.Shape.WALL) {
      drawWall(graphics, obstacle, color);
      return;
    }
    String image =
        obstacle.shape() == Piece.Shape.BUMPER
            ? "assets/shardstorm/things.json#bumper"
            : "assets/shardstorm/things.json#pillar";
    double size = 2.5 * obstacle.radius();
    graphics.image(image, at.x(), at.y(), size, size, 0);
    graphics.ring(at.x(), at.y(), obstacle.radius() - 2, 4, color);
  }

  private static void drawWall(Graphics graphics, Obstacle wall, int color) {
    Position from = wall.point(-wall.halfLength());
    Position to = wall.point(wall.halfLength());
    double width = 2 * wall.radius();
    graphics.alpha(0.16);
    graphics.line(from.x(), from.y(), to.x(), to.y(), 1.4 * width, color);
    graphics.alpha(1);
    graphics.line(from.x(), from.y(), to.x(), to.y(), width, color);
    graphics.line(from.x(), from.y(), to.x(), to.y(), 0.8 * width, WALL_BODY);
    graphics.alpha(0.6);
    double slant = Geometry.direction(wall.axis()) + 1;
    for (double along = 12 - wall.halfLength(); along < wall.halfLength(); along += 34) {
      Position near = Geometry.ahead(wall.point(along), slant, -0.28 * width);
      Position far = Geometry.ahead(wall.point(along), slant, 0.28 * width);
      graphics.line(near.x(), near.y(), far.x(), far.y(), 5, color);
    }
  }

  /** Arrowheads on circles round the middle. */
  private static void drawCurrent(Graphics graphics, double time, int color) {
    graphics.alpha(0.28);
    for (int lane = 1; lane <= 4; lane++) {
      double radius = 215 * lane;
      for (int i = 0; i < 4 * lane; i++) {
        double angle = i * Maths.TAU / (4 * lane) + lane + 130 * time / radius;
        Position tip = Geometry.ahead(Arena.CENTRE, angle, radius);
        for (int side = -1; side <= 1 && Arena.depth(tip) > 30; side += 2) {
          Position wing = Geometry.ahead(tip, angle - Math.PI / 2 + 0.55 * side, 34);
          graphics.line(tip.x(), tip.y(), wing.x(), wing.y(), 5, color);
        }
      }
    }
  }

  private static void drawPull(Graphics graphics, Position core, double time) {
    double inwards = Maths.wrap(0.4 + 0.5 * time, 0, 1);
    graphics.alpha(0.4 * Maths.sin(Math.PI * inwards));
    double radius = Maths.lerp(Flare.CORE_REACH, Size.LARGE.radius, inwards);
    for (int i = 0; i < 6; i++) {
      double start = i * Maths.TAU / 6;
      graphics.arc(core.x(), core.y(), radius, 3, start, start + 0.6, Material.CORE.color);
    }
  }
}
