package dev.pekoe.bench;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.Tint;
import dev.pekoe.graphics.TintColumns;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** Sprites that bounce about the screen, and perhaps spin or have tints. */
final class SpritesGame implements Game {
  private static final Option COUNT = new Option("n", 1, 5000, 5000);

  /** None, eight that stay, or another for each sprite on each tick. */
  private static final Option TINTS = new Option("tints", 0, 2, 0);

  private static final List<Integer> COLORS =
      List.of(0xff4040, 0x40ff40, 0x4040ff, 0xffff40, 0xff40ff, 0x40ffff, 0xff9020, 0x909090);
  private static final Option TURNED = new Option("turned", 0, 1, 0);

  @Override
  public GameInfo info() {
    return new GameInfo("sprites", "Sprites")
        .screen(1280, 720, 0)
        .option(TURNED)
        .option(COUNT)
        .option(TINTS);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Rng random = new Rng(1);
    world.setState(new Bounds(0, 0, 1280, 720));
    for (int i = 0; i < COUNT.in(world); i++) {
      Entity sprite =
          world.spawn(
              new Position(random.between(0, 1280), random.between(0, 720)),
              Velocity.towards(random.between(0, Maths.TAU), 200),
              new Sprite("assets/sprite.png", 16, 16),
              new Confined(1));
      if (TINTS.in(world) > 0) {
        world.add(sprite, new Tint(COLORS.get(i % COLORS.size())));
      }
      if (TURNED.in(world) == 1) {
        world.add(sprite, new Rotation(random.between(0, Maths.TAU)));
        world.add(sprite, new Spin(random.between(-3, 3)));
      }
    }
    systems.add("move", Motion::move).add("confine", Response::confine);
    if (TINTS.in(world) == 2) {
      systems.add("recolor", SpritesGame::recolor);
    }
  }

  private static void recolor(World world) {
    for (Table table : world.query(Tint.class).tables()) {
      for (int row = 0; row < table.size(); row++) {
        TintColumns.of(table).color[row] = (world.tick() * table.size() + row) * 7919;
      }
    }
  }
}
