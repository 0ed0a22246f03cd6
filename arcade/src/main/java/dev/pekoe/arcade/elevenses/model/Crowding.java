package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The limits on how close together a track's contents may be. The work of a tick grows with the
 * pairs of shapes that touch, and that of a frame with what is in view, so totals bound neither.
 */
public final class Crowding {
  /** The length of track that the next five limits apply to, wherever it starts. */
  public static final int STRETCH = 1000;

  public static final int MOST_POINTS = 50;
  public static final int MOST_CONTRAPTIONS = 16;
  public static final int MOST_PARTS = 60;
  public static final int MOST_LOOSE_PARTS = 24;
  public static final int MOST_LAMPS = 4;

  /** How many parts may cover the middle of any part, itself included. */
  public static final int DEEPEST_PILE = 5;

  private record Box(double left, double top, double right, double bottom) {
    static Box around(Pose part) {
      double cos = Math.abs(Maths.cos(part.angle()));
      double sin = Math.abs(Maths.sin(part.angle()));
      double x = (part.width() * cos + part.height() * sin) / 2;
      double y = (part.width() * sin + part.height() * cos) / 2;
      return new Box(part.x() - x, part.y() - y, part.x() + x, part.y() + y);
    }

    static Box at(double x) {
      return new Box(x, 0, x, 0);
    }

    boolean covers(double x, double y) {
      return left <= x && x <= right && top <= y && y <= bottom;
    }
  }

  private Crowding() {}

  /** Throws, with a message for the player, if anything is too crowded. */
  static void require(List<GroundPoint> ground, List<Contraption> contraptions) {
    List<Box> points = new ArrayList<>();
    ground.forEach(point -> points.add(Box.at(point.x())));
    List<Box> places = new ArrayList<>();
    List<Box> parts = new ArrayList<>();
    List<Box> loose = new ArrayList<>();
    List<Box> lamps = new ArrayList<>();
    for (Contraption contraption : contraptions) {
      places.add(Box.at(contraption.x()));
      for (Pose part : contraption.parts()) {
        Box box = Box.around(part);
        parts.add(box);
        if (part.look().isLoose()) {
          loose.add(box);
        } else if (part.look() == Look.LAMP) {
          lamps.add(box);
        }
      }
    }
    requireSpread("points of the ground", points, MOST_POINTS);
    requireSpread("contraptions", places, MOST_CONTRAPTIONS);
    requireSpread("lamps", lamps, MOST_LAMPS);
    requireSpread("dominoes and balls", loose, MOST_LOOSE_PARTS);
    requireSpread("planks, steps and other parts", parts, MOST_PARTS);
    requireShallow(parts);
  }

  /** Slides a stretch along the track, and counts the boxes that reach into it. */
  private static void requireSpread(String what, List<Box> boxes, int most) {
    double[] lefts = new double[boxes.size()];
    double[] rights = new double[boxes.size()];
    for (int i = 0; i < lefts.length; i++) {
      lefts[i] = boxes.get(i).left();
      rights[i] = boxes.get(i).right();
    }
    Arrays.sort(lefts);
    Arrays.sort(rights);
    int passed = 0;
    for (int entered = 0; entered < lefts.length; entered++) {
      while (rights[passed] <= lefts[entered] - STRETCH) {
        passed++;
      }
      if (entered + 1 - passed > most) {
        throw refusal(
            "At most " + most + " " + what + " fit in " + Numerals.grouped(STRETCH) + " units",
            lefts[entered]);
      }
    }
  }

  private static void requireShallow(List<Box> parts) {
    for (Box part : parts) {
      double x = (part.left() + part.right()) / 2;
      double y = (part.top() + part.bottom()) / 2;
      int depth = 0;
      for (Box other : parts) {
        depth += other.covers(x, y) ? 1 : 0;
      }
      if (depth > DEEPEST_PILE) {
        throw refusal("At most " + DEEPEST_PILE + " things can overlap in one spot", x);
      }
    }
  }

  private static IllegalArgumentException refusal(String limit, double x) {
    return new IllegalArgumentException(
        limit + ", and there are more near x = " + Numerals.grouped(Maths.round(x)));
  }
}
