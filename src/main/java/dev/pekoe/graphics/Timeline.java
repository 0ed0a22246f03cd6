package dev.pekoe.graphics;

import dev.pekoe.math.Easing;
import java.util.ArrayList;
import java.util.List;

/**
 * Tweens laid out in time, for {@link Tweens} to play. It never changes, so one can be a constant.
 * Each method acts on all that comes before it: {@code delay(1).repeat(3)} waits three times, and
 * {@code repeat(3).delay(1)} once.
 *
 * <pre>{@code
 * Timeline.sequence(
 *     Timeline.scale(1, 0.4, Easing.OUT_BACK).from(0),
 *     Timeline.together(Timeline.tint(0xff4040, 1, Easing.LINEAR), Timeline.alpha(0, 1, Easing.IN)))
 * }</pre>
 *
 * @param name what {@link #named} gave it, or nothing
 * @param seconds how long it lasts, or {@link #FOREVER}
 * @param changes what it does
 * @param spans when it does each
 */
public record Timeline(String name, double seconds, List<Change> changes, List<Span> spans) {
  /** An infinite duration or repeat count. */
  public static final int FOREVER = -1;

  /** A repeat of a repeat is written out in full, and may come to this many spans. */
  private static final int MOST_SPANS = 10_000;

  /** What a tween changes. For a child, the first three are local to its {@code Parent}. */
  public enum Property {
    /** The x of its {@code Position}. */
    X,
    /** The y of its {@code Position}. */
    Y,
    /** Its {@code Rotation}. */
    ANGLE,
    /** The scale of its {@link Appearance}. */
    SCALE,
    /** The alpha of its {@link Appearance}. */
    ALPHA,
    /** Its {@link Tint}. */
    TINT
  }

  /**
   * One value's way from a start to an end.
   *
   * @param property which value
   * @param from the start, if it is known
   * @param to the end
   * @param easing the curve
   * @param hasStart false until the start has been given, or read from the entity
   * @param relative whether the end has yet to be added to the start
   */
  public record Change(
      Property property,
      double from,
      double to,
      Easing easing,
      boolean hasStart,
      boolean relative) {
    Change startingAt(double start) {
      return new Change(property, start, relative ? start + to : to, easing, true, false);
    }
  }

  /**
   * When a change plays.
   *
   * @param change its place in the list of changes
   * @param start seconds from the timeline's start
   * @param seconds how long it takes
   * @param backwards whether it goes from its end to its start
   * @param times how often it plays, or {@link #FOREVER}
   * @param period the seconds from one start to the next
   */
  public record Span(
      int change, double start, double seconds, boolean backwards, int times, double period) {
    Span moved(int places, double later) {
      return new Span(change + places, start + later, seconds, backwards, times, period);
    }
  }

  /** Animates an entity's x from its current value. */
  public static Timeline x(double to, double seconds, Easing easing) {
    return of(Property.X, to, seconds, easing);
  }

  /** Animates an entity's y from its current value. */
  public static Timeline y(double to, double seconds, Easing easing) {
    return of(Property.Y, to, seconds, easing);
  }

  /** Animates an entity's position from its current value. */
  public static Timeline move(double x, double y, double seconds, Easing easing) {
    return together(x(x, seconds, easing), y(y, seconds, easing));
  }

  /**
   * Animates an entity's angle, in radians. It passes through every value in between, and does not
   * take the shorter way round.
   */
  public static Timeline angle(double to, double seconds, Easing easing) {
    return of(Property.ANGLE, to, seconds, easing);
  }

  /** Eases the scale of an entity's sprite. */
  public static Timeline scale(double to, double seconds, Easing easing) {
    return of(Property.SCALE, to, seconds, easing);
  }

  /** Eases the opacity of an entity's sprite. */
  public static Timeline alpha(double to, double seconds, Easing easing) {
    return of(Property.ALPHA, to, seconds, easing);
  }

  /** Eases the red, green and blue of an entity's {@link Tint} to those of {@code 0xRRGGBB}. */
  public static Timeline tint(int to, double seconds, Easing easing) {
    return of(Property.TINT, to, seconds, easing);
  }

  /** Does nothing for a time. */
  public static Timeline pause(double seconds) {
    if (!(seconds >= 0 && Double.isFinite(seconds))) {
      throw new IllegalArgumentException("A tween or a delay cannot last " + seconds + " seconds");
    }
    return new Timeline("", seconds, List.of(), List.of());
  }

  /** Plays each when the one before it has ended. Only the last may go on for ever. */
  public static Timeline sequence(Timeline... parts) {
    return join(parts, true);
  }

  /** Starts all at once, and ends with the longest. */
  public static Timeline together(Timeline... parts) {
    return join(parts, false);
  }

  /** Starts a single tween from this value, instead of the entity's current one. */
  public Timeline from(double start) {
    if (changes.size() != 1) {
      throw new IllegalStateException(
          "from is for a single tween, but this timeline has " + changes.size());
    }
    return withChanges(List.of(changes.get(0).startingAt(finite(start))));
  }

  /** Takes each end as a distance from its start: {@code y(-40, ...).relative()} rises by 40. */
  public Timeline relative() {
    List<Change> all = new ArrayList<>();
    for (Change old : changes) {
      if (old.property == Property.TINT) {
        throw new IllegalStateException("A tint cannot be relative");
      }
      Change open = new Change(old.property, 0, old.to, old.easing, false, true);
      all.add(old.hasStart ? open.startingAt(old.from) : open);
    }
    return withChanges(all);
  }

  /** Waits for this many seconds before starting. */
  public Timeline delay(double wait) {
    return sequence(pause(wait), this).named(name);
  }

  /** Plays, and then plays backwards to where it began. */
  public Timeline yoyo() {
    requireEnd(seconds, "reverse");
    List<Span> all = singleSpans();
    for (int i = all.size() - 1; i >= 0; i--) {
      Span span = all.get(i);
      double start = 2 * seconds - span.start - span.seconds;
      all.add(new Span(span.change, start, span.seconds, !span.backwards, 1, 0));
    }
    return new Timeline(name, 2 * seconds, changes, List.copyOf(all));
  }

  /** Plays this many times in total. Each repeat starts from the same values as the first. */
  public Timeline repeat(int times) {
    if (times < 1) {
      throw new IllegalArgumentException(
          "A timeline must play at least once, not "
              + times
              + " times. To repeat it endlessly, call forever()");
    }
    return looped(times, times * seconds);
  }

  /** Repeats until it is stopped. */
  public Timeline forever() {
    return looped(FOREVER, FOREVER);
  }

  /** Names the timeline, so that you can stop it or recognise its {@code Finished} event. */
  public Timeline named(String label) {
    return new Timeline(label, seconds, changes, spans);
  }

  Timeline withChanges(List<Change> others) {
    return new Timeline(name, seconds, List.copyOf(others), spans);
  }

  private static Timeline of(Property property, double to, double seconds, Easing easing) {
    return new Timeline(
        "",
        pause(seconds).seconds,
        List.of(new Change(property, 0, finite(to), easing, false, false)),
        List.of(new Span(0, 0, seconds, false, 1, 0)));
  }

  private static Timeline join(Timeline[] parts, boolean inSequence) {
    List<Change> changes = new ArrayList<>();
    List<Span> spans = new ArrayList<>();
    double length = 0;
    for (Timeline part : parts) {
      if (inSequence) {
        requireEnd(length, "follow");
      }
      double start = inSequence ? length : 0;
      part.spans.forEach(span -> spans.add(span.moved(changes.size(), start)));
      changes.addAll(part.changes);
      boolean endless = length == FOREVER || part.seconds == FOREVER;
      length = endless ? FOREVER : Math.max(length, start + part.seconds);
    }
    return new Timeline("", length, List.copyOf(changes), List.copyOf(spans));
  }

  private Timeline looped(int times, double length) {
    requireEnd(seconds, "repeat");
    if (seconds == 0) {
      throw new IllegalStateException("Cannot repeat a timeline that takes no time");
    }
    List<Span> all = singleSpans();
    all.replaceAll(
        span -> new Span(span.change, span.start, span.seconds, span.backwards, times, seconds));
    return new Timeline(name, length, changes, List.copyOf(all));
  }

  private List<Span> singleSpans() {
    List<Span> all = new ArrayList<>();
    for (Span span : spans) {
      if (span.times > MOST_SPANS - all.size()) {
        throw new IllegalStateException(
            "Cannot repeat or reverse a timeline of more than " + MOST_SPANS + " tweens");
      }
      for (int i = 0; i < span.times; i++) {
        all.add(
            new Span(
                span.change, span.start + i * span.period, span.seconds, span.backwards, 1, 0));
      }
    }
    return all;
  }

  private static void requireEnd(double seconds, String verb) {
    if (seconds == FOREVER) {
      throw new IllegalStateException("Cannot " + verb + " a timeline that repeats forever");
    }
  }

  private static double finite(double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("A tween needs a finite value, not " + value);
    }
    return value;
  }
}
