package dev.pekoe.arcade.elevenses.model;

/**
 * A part at rest, as it is when a run starts.
 *
 * @param look what it is
 * @param x the middle of its box
 * @param y the same
 * @param angle its rotation
 * @param width of its box
 * @param height of its box
 */
public record Pose(Look look, double x, double y, double angle, double width, double height) {
  /** An upright part, by the middle of its foot. */
  public static Pose standing(Look look, double x, double foot, double width, double height) {
    return new Pose(look, x, foot - height / 2, 0, width, height);
  }

  public Pose movedBy(double dx, double dy) {
    return new Pose(look, x + dx, y + dy, angle, width, height);
  }

  public double top() {
    return y - height / 2;
  }
}
