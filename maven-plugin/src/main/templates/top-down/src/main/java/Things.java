package games.template;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Pivot;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.lights.Light;
import dev.pekoe.maps.Terrain;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** What is in the dungeon. Each object of the level is spawned by its type. */
final class Things {
  static final int HEARTS = 3;

  static final Light LANTERN = Light.point(112, 0xffd490).withStrength(1.2).withFlicker(0.4);
  static final Light FLAME = Light.point(84, 0xff9a3c).withStrength(1.5).withFlicker(1);
  static final Light OOZE = Light.point(30, 0x8a48e8).withoutShadows();
  static final Light GLEAM = Light.point(18, 0xc09838).withoutShadows();

  record Hero(int seat, int hearts, int safeUntil) implements Component {}

  record Loot(int coins, int keys) implements Component {}

  record Slime() implements Component {}

  record Torch() implements Component {}

  private Things() {}

  static void spawn(World world, Terrain terrain) {
    // A torch stands just in front of its wall, so that the wall does not swallow its light.
    terrain.spawn(
        "torch", new Torch(), FLAME, new Sprite("assets/torch.png"), new Pivot(0.5, 1.25));
    terrain.spawn(
        "coin", new Loot(1, 0), GLEAM, new CircleCollider(5), new Sprite("assets/coin.png"));
    terrain.spawn(
        "key", new Loot(0, 1), GLEAM, new CircleCollider(6), new Sprite("assets/key.png"));
    terrain.spawn("slime", walker(new Slime(), OOZE, "assets/slime.png"));
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      String picture = seat == 0 ? "assets/hero.png" : "assets/friend.png";
      Entity hero = terrain.spawn("start", walker(new Player(), LANTERN, picture)).get(0);
      Position start = world.get(hero, Position.class);
      world.set(hero, new Position(start.x() + 20 * seat, start.y()));
      world.add(hero, new Hero(seat, HEARTS, 0));
    }
  }

  static Entity hero(World world, int seat) {
    for (Entity hero : world.query(Hero.class).entities()) {
      if (world.get(hero, Hero.class).seat() == seat) {
        return hero;
      }
    }
    throw new IllegalArgumentException("No hero has seat " + seat);
  }

  /** Whether a hero was hit so lately that slimes leave it alone. */
  static boolean isSafe(World world, Entity hero) {
    return world.tick() < world.get(hero, Hero.class).safeUntil();
  }

  /** A round shape slips past corners and into doorways. */
  private static Component[] walker(Component tag, Light light, String picture) {
    return new Component[] {
      tag, light, new Sprite(picture), new CircleCollider(6), new Velocity(0, 0), new Slide()
    };
  }
}
