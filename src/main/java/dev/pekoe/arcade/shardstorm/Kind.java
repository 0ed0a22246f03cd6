package dev.pekoe.arcade.shardstorm;

import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/** What can arrive in the arena. */
enum Kind {
  ROCK("", "", 70, 0, 0, 0),
  NEST("", "", 70, 0, 0, 0),
  DRIFTER("", "foes.json#drifter", 44, 128, 6, 200),
  HUNTER("", "foes.json#hunter", 26, 92, 3, 500),
  MINE("", "foes.json#mine", 22, 84, 1, 150),
  ANVIL("THE ANVIL", "anvil.svg", 104, 300, 130, 5000),
  HIVE("THE HIVE", "hive.svg", 112, 300, 210, 10_000),
  EYE("THE EYE OF THE STORM", "eye.svg", 108, 320, 480, 25_000);

  final String title;
  final String image;
  final double radius;
  final double drawnSize;
  final int points;
  private final int health;

  Kind(String title, String image, double radius, double drawnSize, int health, int points) {
    this.title = title;
    this.image = image;
    this.radius = radius;
    this.drawnSize = drawnSize;
    this.health = health;
    this.points = points;
  }

  boolean isBoss() {
    return !title.isEmpty();
  }

  int health(World world) {
    return isBoss()
        ? Maths.round(health * Difficulty.in(world).crowding * Wave.in(world).surge())
        : health;
  }
}
