package dev.pekoe.arcade.elevenses.view;

/** The colours and the lettering that the pictures share with what is drawn in code. */
public final class Palette {
  public static final String FONT = "assets/elevenses/lettering.woff2";

  public static final int INK = 0x33263a;
  public static final int CREAM = 0xfffaf0;
  public static final int GOLD = 0xefb83e;
  public static final int COBALT = 0x24469c;
  public static final int RED = 0xc0343c;
  public static final int GREEN = 0x26784c;
  public static final int OAK = 0xb5693a;
  public static final int PINE = 0xe2b070;
  public static final int ROPE = 0xe9d3a0;
  public static final int WHITE = 0xffffff;

  private Palette() {}
}
