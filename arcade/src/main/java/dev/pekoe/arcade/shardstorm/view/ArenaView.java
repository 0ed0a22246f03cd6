package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Mite;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.StarField;
import dev.pekoe.graphics.Swarm;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/** Draws the arena, from the back to the front. Decoration goes under all that can hurt. */
public final class ArenaView {
  /** Leaves a strip above the arena for the score. */
  public static final Camera CAMERA = new Camera(Arena.CENTRE.x(), Arena.CENTRE.y() - 36, 0.91);

  private static final StarField STARS = new StarField(Arena.WIDTH, Arena.HEIGHT);

  private ArenaView() {}

  public static void draw(World world, Graphics graphics) {
    Position ship = graphics.at(Ship.of(world, 0).entity);
    Sector sector = Waves.in(world).sector();
    boolean dawn = Phase.in(world).isDawn();
    graphics.backdrop(dawn ? "assets/shardstorm/dawn.webp" : sector.backdrop);
    graphics.effectsAlpha(Threats.decorationAlpha(world));
    graphics.swarm(
        swarm -> {
          STARS.addTo(swarm, graphics.seconds(), -0.05 * ship.x(), -0.05 * ship.y());
          Weather.addTo(swarm, world, graphics);
          graphics.addParticles();
          addMites(world, graphics.interpolation(), swarm);
        });
    if (!graphics.display().behindMenu() && !dawn) {
      WallView.draw(world, graphics, sector.color);
    }
    SceneryView.draw(world, graphics, sector.color);
    DownfallView.draw(world, graphics);
    Threats.drawHarmless(world, graphics);
    graphics.effects();
    Warnings.draw(world, graphics);
    Ship.all(world).forEach(each -> ShipView.drawUnder(world, graphics, each));
    drawTrails(world, graphics);
    Threats.draw(world, graphics);
    drawShots(world, graphics);
    drawWounds(world, graphics);
    Ship.all(world).forEach(each -> ShipView.drawOver(world, graphics, each));
    ChainCounter.draw(world, graphics);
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
        swarm.dot(between.x(), between.y(), 4.6, 0xffd9ff);
      }
    }
  }

  /** Fast rocks have tails. In a rewind everything does, on its other side. */
  private static void drawTrails(World world, Graphics graphics) {
    boolean rewinding = world.hasState(Rewinding.class);
    String image =
        rewinding ? "assets/shardstorm/foes.json#echo" : "assets/shardstorm/foes.json#tail";
    world
        .query(Velocity.class, CircleCollider.class)
        .with(Sprite.class)
        .forEach(
            (entity, velocity, circle) -> {
              if (rewinding || world.has(entity, Hot.class)) {
                double length = velocity.speed() * (rewinding ? 0.5 : 0.22) + circle.radius();
                double direction = Geometry.direction(velocity) + (rewinding ? Math.PI : 0);
                Position at = Geometry.ahead(graphics.at(entity), direction, -length / 2);
                graphics.image(image, at.x(), at.y(), length, 2.2 * circle.radius(), direction);
              }
            });
  }

  private static void drawShots(World world, Graphics graphics) {
    world
        .query(Shot.class, Velocity.class)
        .forEach(
            (entity, shot, velocity) -> {
              String image =
                  shot.isGold()
                      ? "assets/shardstorm/foes.json#gold shot"
                      : "assets/shardstorm/foes.json#shot";
              double direction = Geometry.direction(velocity);
              double length = 60 + 50 * shot.focus();
              Position at = Geometry.ahead(graphics.at(entity), direction, -0.2 * length);
              graphics.image(image, at.x(), at.y(), length, 0.4 * length, direction);
            });
  }

  private static void drawWounds(World world, Graphics graphics) {
    graphics.glow(true);
    world
        .query(Foe.class, Sprite.class, Rotation.class)
        .forEach(
            (entity, foe, sprite, rotation) -> {
              if (foe.flashTicks() > 0) {
                // A boss is large and under steady fire, so its flash is kept faint.
                double brightest = foe.kind().isBoss() ? 0.3 : 1;
                double size = foe.kind().drawnSize;
                Position at = graphics.at(entity);
                String frame = graphics.frameOf(sprite.assetKey(), 0);
                graphics.alpha(brightest * foe.flashTicks() / Foe.FLASH_TICKS);
                graphics.image(frame, at.x(), at.y(), size, size, rotation.angle());
              }
            });
    graphics.glow(false);
    graphics.alpha(1);
  }
}
