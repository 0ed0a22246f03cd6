package dev.pekoe.input.internal;

import dev.pekoe.math.Maths;

/**
 * The pointer in a frame, on a grid of 256ths of a world unit.
 *
 * @param x in steps of the grid
 * @param y in steps of the grid
 * @param coarseness how many times the steps have been doubled, so that a far place fits an int
 * @param held whether its button is down
 * @param pressed whether its button went down on this tick
 * @param wheel in 256ths of a notch
 * @param view 0 on the main screen, and otherwise one more than the id of its view
 */
public record GridPointer(
    int x, int y, int coarseness, boolean held, boolean pressed, int wheel, int view) {
  public static final GridPointer NONE = new GridPointer(0, 0, 0, false, false, 0, 0);
  public static final int COARSEST = 30;
  public static final int LAST_VIEW = 64;

  private static final double STEPS = 256;

  public static GridPointer of(double x, double y, boolean held, boolean pressed, double wheel) {
    int coarseness = 0;
    double far = Math.max(Math.abs(x), Math.abs(y)) * STEPS;
    while (coarseness < COARSEST && far / (1 << coarseness) >= Integer.MAX_VALUE) {
      coarseness++;
    }
    double scale = STEPS / (1 << coarseness);
    return new GridPointer(
        Maths.round(x * scale),
        Maths.round(y * scale),
        coarseness,
        held,
        pressed,
        Maths.round(wheel * STEPS),
        0);
  }

  public GridPointer in(int view) {
    return new GridPointer(x, y, coarseness, held, pressed, wheel, view);
  }

  public double worldX() {
    return x / STEPS * (1 << coarseness);
  }

  public double worldY() {
    return y / STEPS * (1 << coarseness);
  }

  public double notches() {
    return wheel / STEPS;
  }

  GridPointer continued() {
    return new GridPointer(x, y, coarseness, held, false, 0, view);
  }
}
