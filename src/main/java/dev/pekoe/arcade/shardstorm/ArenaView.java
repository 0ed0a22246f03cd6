package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Flock.Mite;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Guns.Shot;
import dev.pekoe.arcade.shardstorm.Rocks.Hot;
import dev.pekoe.arcade.shardstorm.TimeTravel.Rewinding;
import dev.pekoe.arcade.shardstorm.Walls.Ripple;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.StarField;
import dev.pekoe.graphics.Swarm;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/** Draws the arena, from the back to the front. Decoration goes under all that can hurt. */
final class ArenaView {
  /** Leaves a strip above the arena for the score. */
  static final Camera CAMERA = new Camera(Arena.CENTRE.x(), Arena.CENTRE.y() - 36, 0.91);

  private static final StarField STARS = new StarField(Arena.WIDTH, Arena.HEIGHT);
  private static final int WALL = 0x5b8cff;
  private static final int RIPPLE_PIECES = 8;
  private static final double RIPPLE_HALF_LENGTH = 130;

  private ArenaView() {}

  static void draw(World world, Graphics graphics) {
    Position ship = graphics.at(Flight.ship(world));
    graphics.backdrop("assets/space.webp");
    graphics.swarm(
        swarm -> {
          STARS.addTo(swarm, graphics.seconds(), -0.05 * ship.x(), -0.05 * ship.y());
          graphics.addParticles();
          addMites(world, graphics.interpolation(), swarm);
        });
    if (!graphics.display().behindMenu()) {
      drawWalls(world, graphics);
    }
    Warnings.draw(world, graphics);
    ShipView.drawUnder(world, graphics);
    drawTrails(world, graphics);
    graphics.sprites();
    drawShots(world, graphics);
    drawWounds(world, graphics);
    ShipView.drawOver(world, graphics);
    graphics.effects();
  }

  /** Each is a tadpole of three dots, which shows where it is going. */
  private static void addMites(World world, Interpolation between, Swarm swarm) {
    for (Table table : world.query(Mite.class, Position.class, Velocity.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      VelocityColumns velocity = VelocityColumns.of(table);
      for (int row = 0; row < table.size(); row++) {
        between.locate(table.index(row), table.generation(row), position.x[row], position.y[row]);
        double tailX = -0.03 * velocity.dx[row];
        double tailY = -0.03 * velocity.dy[row];
        swarm.dot(between.x() + 1.8 * tailX, between.y() + 1.8 * tailY, 2, 0x7a2aa8);
        swarm.dot(between.x() + tailX, between.y() + tailY, 3.2, 0xc23ae0);
        swarm.dot(between.x(), between.y(), 4.2, 0xf58aff);
      }
    }
  }

  private static void drawWalls(World world, Graphics graphics) {
    for (int layer = 3; layer >= 0; layer--) {
      double thickness = 3 + 3 * layer * layer;
      graphics.alpha(layer == 0 ? 0.9 : 0.24 - 0.06 * layer);
      graphics.outline(
          Arena.CENTRE.x(),
          Arena.CENTRE.y(),
          Arena.WIDTH + thickness,
          Arena.HEIGHT + thickness,
          thickness,
          WALL);
    }
    world
        .query(Ripple.class, Position.class, Lifetime.class)
        .forEach(
            (entity, ripple, at, life) -> {
              double left = life.seconds() / Walls.RIPPLE_SECONDS;
              double outwards = at.x() == 0 || at.y() == 0 ? -1 : 1;
              double swing =
                  outwards * (6 + 22 * ripple.strength()) * left * Maths.sin(1 + 16 * (1 - left));
              double middle = ripple.upright() ? at.y() : at.x();
              double length = ripple.upright() ? Arena.HEIGHT : Arena.WIDTH;
              Position last = at;
              for (int i = 0; i <= RIPPLE_PIECES; i++) {
                double share = 2.0 * i / RIPPLE_PIECES - 1;
                double along = Maths.clamp(middle + share * RIPPLE_HALF_LENGTH, 0, length);
                double out = swing * (0.5 + 0.5 * Maths.cos(Math.PI * share));
                Position next =
                    ripple.upright()
                        ? new Position(at.x() + out, along)
                        : new Position(along, at.y() + out);
                if (i > 0) {
                  graphics.alpha(left * (1.4 - Math.abs(share)));
                  graphics.line(last.x(), last.y(), next.x(), next.y(), 5, 0xcfe4ff);
                }
                last = next;
              }
            });
    graphics.alpha(1);
  }

  /** Fast rocks have tails. In a rewind everything does, on its other side. */
  private static void drawTrails(World world, Graphics graphics) {
    boolean rewinding = world.hasState(Rewinding.class);
    world
        .query(Velocity.class, CircleCollider.class)
        .with(Sprite.class)
        .forEach(
            (entity, velocity, circle) -> {
              if (rewinding || world.has(entity, Hot.class)) {
                Position at = graphics.at(entity);
                double length = velocity.speed() * (rewinding ? 0.5 : 0.22) + circle.radius();
                double direction = Arena.direction(velocity) + (rewinding ? Math.PI : 0);
                Position middle = Arena.ahead(at, direction, -length / 2);
                graphics.image(
                    rewinding
                        ? "assets/shardstorm/foes.json#echo"
                        : "assets/shardstorm/foes.json#tail",
                    middle.x(),
                    middle.y(),
                    length,
                    2.2 * circle.radius(),
                    direction);
              }
            });
  }

  private static void drawShots(World world, Graphics graphics) {
    world
        .query(Shot.class, Velocity.class)
        .forEach(
            (entity, shot, velocity) -> {
              double direction = Arena.direction(velocity);
              double length = 60 + 50 * shot.focus();
              Position at = Arena.ahead(graphics.at(entity), direction, -0.2 * length);
              graphics.image(
                  shot.focus() >= Guns.HEAVY
                      ? "assets/shardstorm/foes.json#heavy shot"
                      : "assets/shardstorm/foes.json#shot",
                  at.x(),
                  at.y(),
                  length,
                  0.4 * length,
                  direction);
            });
  }

  private static void drawWounds(World world, Graphics graphics) {
    graphics.glow(true);
    world
        .query(Foe.class, Rotation.class)
        .forEach(
            (entity, foe, rotation) -> {
              if (foe.flashTicks() > 0) {
                Position at = graphics.at(entity);
                // A boss is large and under steady fire, so its flash is kept faint.
                graphics.alpha(
                    (foe.kind().isBoss() ? 0.3 : 1) * foe.flashTicks() / Foes.FLASH_TICKS);
                graphics.image(
                    graphics.frameOf(world.get(entity, Sprite.class).assetKey(), 0),
                    at.x(),
                    at.y(),
                    foe.kind().drawnSize,
                    foe.kind().drawnSize,
                    rotation.angle());
              }
            });
    graphics.glow(false);
    graphics.alpha(1);
  }
}
