package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.ScreenSize;

/**
 * The shapes that the screen takes. On an upright phone it is narrower than usual, so that all on
 * it is larger, and as high as there is room for.
 */
public final class Screen {
  /** The usual size, which the art is made for. */
  public static final double WIDTH = 1280;

  public static final double HEIGHT = 720;

  public static final ScreenSize LEAST = new ScreenSize(960, HEIGHT);
  public static final ScreenSize MOST = new ScreenSize(1760, 1440);

  /** Below this width, what usually shares a row no longer fits in one. */
  private static final double NARROW = 1140;

  /** From this height, things go one above another. */
  private static final double TALL = 880;

  private Screen() {}

  static double width(Graphics graphics) {
    return graphics.screenSize().width();
  }

  static double height(Graphics graphics) {
    return graphics.screenSize().height();
  }

  static boolean isNarrow(ScreenSize size) {
    return size.width() < NARROW;
  }

  static boolean isTall(ScreenSize size) {
    return size.height() >= TALL;
  }
}
