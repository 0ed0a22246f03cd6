package dev.pekoe.arcade.elevenses.model;

import java.util.List;

/** The trolley's measurements. */
public final class Chassis {
  /** The box of {@link Look#TROLLEY}, from the tray down to the lower shelf. */
  public static final double WIDTH = 140;

  public static final double HEIGHT = 44;

  /** How far the rim at each end stands above the tray. */
  public static final double RIM = 10;

  public static final double WHEEL_RADIUS = 19;

  /** How far each wheel is from the middle. */
  public static final double AXLE = 54;

  /** How far the tray is above the floor. */
  public static final double TRAY = 74;

  private Chassis() {}

  /** The trolley, its back wheel and its front wheel, standing on a floor. */
  public static List<Pose> parts(double x, double floor) {
    double wheel = 2 * WHEEL_RADIUS;
    return List.of(
        Pose.standing(Look.TROLLEY, x, floor - TRAY + HEIGHT, WIDTH, HEIGHT),
        Pose.standing(Look.WHEEL, x - AXLE, floor, wheel, wheel),
        Pose.standing(Look.WHEEL, x + AXLE, floor, wheel, wheel));
  }
}
