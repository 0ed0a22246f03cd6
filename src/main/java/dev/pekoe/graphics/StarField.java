package dev.pekoe.graphics;

import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import java.util.List;

/**
 * Three layers of stars that drift and twinkle. It has no state: each star's place follows from its
 * number.
 */
public final class StarField {
  private static final int STARS = 150;
  private static final List<Integer> COLORS = List.of(0xdfe8ff, 0x9fc4ff, 0xffe2c4);

  private final double width;
  private final double height;

  /** Stars over the rectangle from (0, 0) to (width, height). */
  public StarField(double width, double height) {
    this.width = width;
    this.height = height;
  }

  /**
   * Adds the stars as they are at a time. The nearest layer is moved by the whole shift, and the
   * others by less.
   */
  public void addTo(Swarm swarm, double seconds, double shiftX, double shiftY) {
    Display display = swarm.display;
    double motion = display.reducedMotion() ? 0 : 1;
    double unit = height / 720;
    Rng places = new Rng(7);
    for (int i = 0; i < STARS * display.detail() && !display.highContrast(); i++) {
      double nearness = i % 8 == 0 ? 1 : i % 8 < 3 ? 0.55 : 0.25;
      double x = places.between(0, width) + motion * nearness * (shiftX - 6 * unit * seconds);
      double y = places.between(0, height) + motion * nearness * shiftY;
      double twinkle = Maths.sin(motion * seconds * places.between(0.6, 2.2) + i);
      swarm.dot(
          Maths.wrap(x, 0, width),
          Maths.wrap(y, 0, height),
          unit * (0.6 + nearness),
          COLORS.get(i % 3),
          0.3 + 0.3 * nearness + 0.15 * twinkle);
    }
  }
}
