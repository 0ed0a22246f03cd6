package dev.pekoe.bench;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/** Sprites that bounce about the screen, and perhaps spin. */
final class SpritesGame implements Game {
  private static final int COUNT = 5000;
  private static final Option TURNED = new Option("turned", 0, 1, 0);

  @Override
  public GameInfo info() {
    return new GameInfo("sprites", "Sprites").option(TURNED);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Rng random = new Rng(1);
    world.setState(new Bounds(0, 0, 1280, 720));
    for (int i = 0; i < COUNT; i++) {
      Entity sprite =
          world.spawn(
              new Position(random.between(0, 1280), random.between(0, 720)),
              Velocity.towards(random.between(0, Maths.TAU), 200),
              new Sprite("assets/sprite.png", 16, 16),
              new Confined(1));
      if (TURNED.in(world) == 1) {
        world.add(sprite, new Rotation(random.between(0, Maths.TAU)));
        world.add(sprite, new Spin(random.between(-3, 3)));
      }
    }
    systems.add("move", Motion::move).add("confine", Response::confine);
  }
}
