package dev.pekoe.graphics;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Timeline.Change;
import dev.pekoe.graphics.Timeline.Property;
import dev.pekoe.graphics.Timeline.Span;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays one tick of a timeline. Time is counted in whole ticks, so a long loop does not drift. Each
 * span ends on the tick nearest to its time, and writes its exact end then, however short it is.
 */
final class TimelinePlayer {
  /** In ticks. It keeps rounding from starting a span on the tick that the one before it ends. */
  private static final double SLACK = 1e-6;

  /** What ends just half way between two ticks ends on the later, however it was rounded. */
  private static final double HALF = 0.5 - SLACK;

  /**
   * A pass of a span that has a value to write on this tick.
   *
   * @param order the tick of its end if it ends now, since those come first, or else the next tick
   * @param begins whether this is its first tick
   */
  private record Due(Span span, double pass, double progress, double order, boolean begins) {
    /** Of two that end together, one loop's earlier pass is first. Other ties keep their order. */
    boolean comesBefore(Due other) {
      return Math.abs(order - other.order) > SLACK
          ? order < other.order
          : pass < other.pass && isInLoopWith(other);
    }

    private boolean isInLoopWith(Due other) {
      return span.period() == other.span.period() && span.times() == other.span.times();
    }
  }

  private final World world;
  private final List<Due> due = new ArrayList<>();

  TimelinePlayer(World world) {
    this.world = world;
  }

  /** Whether what ends at a time is over by a tick, of which the first is 1. */
  boolean isOver(double end, int tick) {
    return tick > 0 && end / world.dt() < tick + HALF;
  }

  /** Returns the timeline with any starts that it has now read. */
  Timeline play(Entity entity, Timeline given, int tick) {
    due.clear();
    for (Span span : given.spans()) {
      addPasses(span, tick);
    }
    List<Change> changes = given.changes();
    boolean copied = false;
    for (Due next : due) {
      Change change = changes.get(next.span.change());
      if (!change.hasStart()) {
        change = change.startingAt(TweenedValues.read(world, entity, change.property()));
        changes = copied ? changes : new ArrayList<>(changes);
        copied = true;
        changes.set(next.span.change(), change);
      }
      if (next.begins) {
        TweenedValues.write(world, entity, change.property(), valueOf(change, next.span, 0), false);
      }
      double value = valueOf(change, next.span, next.progress);
      TweenedValues.write(world, entity, change.property(), value, true);
    }
    return copied ? given.withChanges(changes) : given;
  }

  /**
   * Of the passes of a span, only the latest to have begun can be seen. The first counts too, since
   * the spans that follow it read their starts from what it leaves.
   */
  private void addPasses(Span span, int tick) {
    addIfDue(span, 0, tick);
    if (span.times() != 1) {
      double overBy = tick + HALF - span.seconds() / world.dt();
      double begunBy = Math.max(tick - SLACK, overBy) * world.dt();
      double latest = Math.floor((begunBy - span.start()) / span.period());
      double pass = span.times() == Timeline.FOREVER ? latest : Math.min(latest, span.times() - 1);
      if (pass > 0) {
        addIfDue(span, pass, tick);
      }
    }
  }

  private void addIfDue(Span span, double pass, int tick) {
    double start = span.start() + pass * span.period();
    double end = start + span.seconds();
    boolean begins = !hasBegun(start, tick - 1);
    if (isOver(end, tick)) {
      if (!isOver(end, tick - 1)) {
        insert(new Due(span, pass, 1, end / world.dt(), begins));
      }
    } else if (hasBegun(start, tick)) {
      double progress = (tick * world.dt() - start) / span.seconds();
      insert(new Due(span, pass, progress, tick + 1.0, begins));
    }
  }

  private void insert(Due next) {
    int place = due.size();
    while (place > 0 && next.comesBefore(due.get(place - 1))) {
      place--;
    }
    due.add(place, next);
  }

  private boolean hasBegun(double start, int tick) {
    return start / world.dt() < tick - SLACK;
  }

  private static double valueOf(Change change, Span span, double progress) {
    double along = span.backwards() ? 1 - progress : progress;
    if (along <= 0 || along >= 1) {
      return along <= 0 ? change.from() : change.to();
    }
    double share = change.easing().at(along);
    return change.property() == Property.TINT
        ? mix(Maths.round(change.from()), Maths.round(change.to()), share)
        : Maths.lerp(change.from(), change.to(), share);
  }

  /** A curve that overshoots must not carry one channel into the next. */
  private static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      double level = Maths.lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share);
      mixed |= Maths.round(Maths.clamp(level, 0, 255)) << shift;
    }
    return mixed;
  }
}
