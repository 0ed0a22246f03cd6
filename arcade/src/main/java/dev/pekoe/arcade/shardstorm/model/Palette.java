package dev.pekoe.arcade.shardstorm.model;

/** The player is cyan, pickups green, rocks orange, enemies pink, chains gold and time violet. */
public final class Palette {
  public static final int CYAN = 0x4de1ff;

  /** The second ship. */
  public static final int LIME = 0xd2ff52;

  public static final int GREEN = 0x6dffb0;
  public static final int ORANGE = 0xffa36b;
  public static final int PINK = 0xff4f9a;
  public static final int GOLD = 0xffe28a;
  public static final int VIOLET = 0xb79bff;
  public static final int WHITE = 0xffffff;

  /** Of muzzles and arcs. */
  public static final int SPARK = 0xd8f8ff;

  private Palette() {}
}
