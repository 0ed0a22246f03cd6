package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ui.Numerals;
import java.util.List;

/**
 * A track, which never changes. Making one past a limit throws an {@link IllegalArgumentException}
 * whose message is for the player. The start is on level floor before the first point of the
 * ground, and the table on level floor after the last: see {@link Ground}.
 *
 * @param title one line of text
 * @param place where it is
 * @param load what the trolley carries
 * @param ground its points, from left to right
 * @param contraptions what is placed on it
 */
public record Track(
    String title,
    Place place,
    Load load,
    List<GroundPoint> ground,
    List<Contraption> contraptions) {
  /** In UTF-16 units. */
  public static final int LONGEST_TITLE = 40;

  public static final int MOST_POINTS = 600;
  public static final int MOST_CONTRAPTIONS = 120;

  /** Of all contraptions together: planks, steps, dominoes and so on. */
  public static final int MOST_PARTS = 400;

  /** Dominoes and balls, which can all meet each other. */
  public static final int MOST_LOOSE_PARTS = 80;

  /** Every x is from 0 to this. */
  public static final int MOST_X = 60_000;

  /** Every y is within this of 0. */
  public static final int MOST_Y = 8_000;

  /** Each point of the ground is at least this far to the right of the last. */
  public static final int LEAST_STEP = 4;

  /** More than any track within the other limits takes. */
  public static final int MOST_BYTES = 8192;

  public Track {
    require("The length of the title", title.length(), 0, LONGEST_TITLE);
    for (int i = 0; i < title.length(); i++) {
      if (!allowsInTitle(title.charAt(i))) {
        throw new IllegalArgumentException(
            "The title must be one line, with no control characters");
      }
    }
    require("The number of points of the ground", ground.size(), 2, MOST_POINTS);
    require("The number of contraptions", contraptions.size(), 0, MOST_CONTRAPTIONS);
    ground = List.copyOf(ground);
    contraptions = List.copyOf(contraptions);
    requireGround(ground);
    requireParts(contraptions);
    Crowding.require(ground, contraptions);
  }

  /** Reads any version of the format, from anyone. Throws, with the cause, if it is no track. */
  public static Track read(byte[] bytes) {
    return TrackFormat.read(bytes);
  }

  public byte[] toBytes() {
    return TrackFormat.write(this);
  }

  /** False for control characters, line breaks, and marks that would reorder the text around it. */
  public static boolean allowsInTitle(char c) {
    return c >= ' '
        && !(c >= 0x7f && c <= 0x9f)
        && !(c >= 0x2028 && c <= 0x202e)
        && !(c >= 0x2066 && c <= 0x2069);
  }

  public Track withTitle(String value) {
    return new Track(value, place, load, ground, contraptions);
  }

  public Track withPlace(Place value) {
    return new Track(title, value, load, ground, contraptions);
  }

  public Track withLoad(Load value) {
    return new Track(title, place, value, ground, contraptions);
  }

  public Track withGround(List<GroundPoint> value) {
    return new Track(title, place, load, value, contraptions);
  }

  public Track withContraptions(List<Contraption> value) {
    return new Track(title, place, load, ground, value);
  }

  private static void requireGround(List<GroundPoint> ground) {
    for (int i = 0; i < ground.size(); i++) {
      GroundPoint point = ground.get(i);
      requirePlace("A point of the ground", point.x(), point.y());
      if (i > 0 && point.x() - ground.get(i - 1).x() < LEAST_STEP) {
        throw new IllegalArgumentException(
            "Each point of the ground must be at least "
                + LEAST_STEP
                + " to the right of the last");
      }
    }
  }

  private static void requireParts(List<Contraption> contraptions) {
    int parts = 0;
    int loose = 0;
    for (Contraption contraption : contraptions) {
      for (Pose part : contraption.parts()) {
        parts++;
        loose += part.look().isLoose() ? 1 : 0;
      }
    }
    require("The number of planks, steps and other parts", parts, 0, MOST_PARTS);
    require("The number of dominoes and balls", loose, 0, MOST_LOOSE_PARTS);
  }

  static void requirePlace(String what, int x, int y) {
    require(what + ": x", x, 0, MOST_X);
    require(what + ": y", y, -MOST_Y, MOST_Y);
  }

  static int require(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          what
              + " must be from "
              + Numerals.grouped(min)
              + " to "
              + Numerals.grouped(max)
              + ", but is "
              + Numerals.grouped(value));
    }
    return value;
  }
}
