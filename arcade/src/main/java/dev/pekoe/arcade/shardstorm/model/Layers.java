package dev.pekoe.arcade.shardstorm.model;

/** The collision layers. */
public final class Layers {
  public static final int SHIP = 2;
  public static final int ROCKS = 4;
  public static final int SHOTS = 8;
  public static final int FOES = 16;
  public static final int MITES = 32;
  public static final int BOLTS = 64;

  private Layers() {}
}
