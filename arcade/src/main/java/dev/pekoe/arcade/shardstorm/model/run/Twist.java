package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/** What is different about a Daily. The days take them in turn. */
public enum Twist {
  NONE("", "", null),
  POWDER("Powder keg", "Rocks that explode are everywhere", Material.VOLATILE),
  MIDAS("Midas", "Your gun turns gold twice as fast", null),
  FREEZE("Deep freeze", "Ice is everywhere", Material.ICE),
  COMETS("Comet shower", "A comet falls every ten seconds", null),
  PINBALL("Tilt", "Every pillar and wall kicks like a bumper", null),
  CORES("Iron sky", "Magnetic cores are everywhere", Material.CORE),
  UNDERTOW("Undertow", "A current runs through every arena", null),
  STAKES("High stakes", "All is a fifth faster, and scores double", null);

  /** The share of rocks that are of a twist's material. */
  public static final double SHARE = 0.3;

  public static final int TICKS_BETWEEN_COMETS = 600;
  public static final double STAKES_PACE = 1.2;

  public final String title;
  public final String effect;
  public final @Nullable Material material;

  Twist(String title, String effect, @Nullable Material material) {
    this.title = title;
    this.effect = effect;
    this.material = material;
  }

  public static Twist in(World world) {
    return Options.TWIST.in(world) == 0 || Options.areTricks(world) ? NONE : of(world.seed());
  }

  /** Multiplies all points. */
  public int stake() {
    return this == STAKES ? 2 : 1;
  }

  /** That of a date such as 20270131. No two days in a row have the same. */
  public static Twist of(int date) {
    int day = date / 10_000 * 372 + date / 100 % 100 * 31 + date % 100;
    return values()[1 + Maths.floorMod(day, values().length - 1)];
  }
}
