package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.collision.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/**
 * Where the touch controls go, in CSS pixels, so that none covers the picture.
 *
 * <p>They fill two bands along opposite edges: left and right, or top and bottom. The way that
 * leaves the larger picture wins, and the controls then grow for as long as that costs it nothing.
 *
 * @param places of each control, in the order that they were given
 * @param picture the room that they leave
 */
public record TouchLayout(List<Bounds> places, Bounds picture) {
  /** A kind of control, with its least size. Where there is room, those for thumbs grow. */
  public enum Part {
    LEFT_STICK(100, 100),
    RIGHT_STICK(100, 100),
    BUTTON(60, 60),
    PAUSE(46, 46),
    /** A button that is seldom used, and so is kept out of the thumbs' way. */
    ASIDE(58, 46);

    private final int width;
    private final int height;

    Part(int width, int height) {
      this.width = width;
      this.height = height;
    }

    private boolean isForThumbs() {
      return this != PAUSE && this != ASIDE;
    }

    private boolean isOnTheLeft() {
      return this == LEFT_STICK || this == ASIDE;
    }
  }

  private enum Arrangement {
    BESIDE,
    ABOVE_AND_BELOW,
    /** It brings Pause near a thumb, so it is only for a room that is cramped. */
    ALL_BELOW
  }

  private static final int GAP = 6;

  /** Left at each end of a band, since a screen's corners are round and hard to reach. */
  private static final int CORNER = 12;

  private static final int MOST_PERCENT = 140;

  /** By how much {@link Arrangement#ALL_BELOW} must enlarge the picture. */
  private static final double WORTH_CROWDING = 1.25;

  /**
   * Lays out controls in a room. Those that come first get the corners. {@code pictureWidth} gives
   * the width that the picture would have in a room of some width and height.
   */
  public static TouchLayout of(
      List<Part> parts, double width, double height, DoubleBinaryOperator pictureWidth) {
    // Of two that are as good, the later wins.
    List<Arrangement> ways =
        width > height
            ? List.of(Arrangement.ABOVE_AND_BELOW, Arrangement.BESIDE)
            : List.of(Arrangement.BESIDE, Arrangement.ABOVE_AND_BELOW);
    TouchLayout best = arrange(parts, width, height, ways.get(1), 100);
    for (int percent = 100; percent <= MOST_PERCENT; percent += 5) {
      for (Arrangement way : ways) {
        TouchLayout next = arrange(parts, width, height, way, percent);
        if (next.measure(pictureWidth) >= best.measure(pictureWidth)) {
          best = next;
        }
      }
    }
    TouchLayout crowded = arrange(parts, width, height, Arrangement.ALL_BELOW, 100);
    return crowded.measure(pictureWidth) > WORTH_CROWDING * best.measure(pictureWidth)
        ? crowded
        : best;
  }

  /** The width of the picture in the room that is left. */
  public double measure(DoubleBinaryOperator pictureWidth) {
    return pictureWidth.applyAsDouble(
        picture.right() - picture.left(), picture.bottom() - picture.top());
  }

  private static TouchLayout arrange(
      List<Part> parts, double width, double height, Arrangement way, int percent) {
    boolean beside = way == Arrangement.BESIDE;
    Band first = new Band(beside ? height : width);
    Band second = new Band(beside ? height : width);
    List<Bounds> places = new ArrayList<>();
    for (Part part : parts) {
      int scale = part.isForThumbs() ? percent : 100;
      int wide = part.width * scale / 100;
      int high = part.height * scale / 100;
      boolean crowded = way == Arrangement.ALL_BELOW && !part.isForThumbs();
      boolean left = part.isOnTheLeft() || crowded;
      boolean low = part.isForThumbs() || crowded;
      if (beside) {
        Slot slot = (left ? first : second).add(high, wide, !low);
        places.add(box(left ? slot.inset : width - slot.inset - wide, slot.start, wide, high));
      } else {
        Slot slot = (low ? second : first).add(wide, high, left);
        places.add(box(slot.start, low ? height - slot.inset - high : slot.inset, wide, high));
      }
    }
    return new TouchLayout(
        places,
        beside
            ? new Bounds(first.depth, 0, width - second.depth, height)
            : new Bounds(0, first.depth, width, height - second.depth));
  }

  private static Bounds box(double left, double top, double width, double height) {
    return new Bounds(left, top, left + width, top + height);
  }

  /** A control's place in a band: from where to where along the edge, and how far in from it. */
  private record Slot(double start, double end, double inset, double depth) {}

  /** Lines of controls along an edge. A line fills from both ends, and the next rests on it. */
  private static final class Band {
    private final double length;
    private final List<Slot> slots = new ArrayList<>();
    private double freeStart;
    private double freeEnd;

    /** How far from the edge the picture may begin. */
    double depth;

    Band(double length) {
      this.length = length;
    }

    Slot add(int along, int across, boolean fromStart) {
      if (freeStart + along > freeEnd) {
        freeStart = CORNER;
        freeEnd = length - CORNER;
      }
      double start = fromStart ? freeStart : freeEnd - along;
      if (fromStart) {
        freeStart += along + GAP;
      } else {
        freeEnd -= along + GAP;
      }
      double inset = GAP;
      for (Slot other : slots) {
        if (other.start < start + along && start < other.end) {
          inset = Math.max(inset, other.depth);
        }
      }
      Slot slot = new Slot(start, start + along, inset, inset + across + GAP);
      slots.add(slot);
      depth = Math.max(depth, slot.depth);
      return slot;
    }
  }
}
