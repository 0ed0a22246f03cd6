package dev.pekoe.arcade.shardstorm.model.hazards;

/** What can arrive in the arena. Only a boss has a title. */
public enum Kind {
  // Title, image, radius, drawn size, health, points.
  ROCK("", "", 70, 0, 0, 0),
  NEST("", "", 70, 0, 0, 0),
  COMET("", "", 70, 0, 0, 0),
  DRIFTER("", "foes.json#drifter", 44, 128, 6, 200),
  HUNTER("", "foes.json#hunter", 26, 92, 3, 500),
  WARDEN("", "things.json#warden", 40, 120, 8, 800),
  MINE("", "foes.json#mine", 22, 84, 1, 150),
  ANVIL("THE ANVIL", "anvil.svg", 104, 300, 120, 5000),
  HIVE("THE HIVE", "hive.svg", 112, 300, 240, 10_000),
  EYE("THE EYE OF THE STORM", "eye.svg", 108, 320, 700, 25_000);

  public final String title;
  public final String image;
  public final double radius;
  public final double drawnSize;

  /** A boss's grows with the difficulty, and in the endless waves. */
  public final int baseHealth;

  public final int points;

  Kind(String title, String image, double radius, double drawnSize, int baseHealth, int points) {
    this.title = title;
    this.image = image;
    this.radius = radius;
    this.drawnSize = drawnSize;
    this.baseHealth = baseHealth;
    this.points = points;
  }

  public boolean isBoss() {
    return !title.isEmpty();
  }
}
