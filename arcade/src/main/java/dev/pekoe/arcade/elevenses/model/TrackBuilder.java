package dev.pekoe.arcade.elevenses.model;

import java.util.ArrayList;
import java.util.List;

/** Lays a track from left to right. Rises count upwards, as on paper. */
final class TrackBuilder {
  private final List<GroundPoint> ground = new ArrayList<>();
  private final List<Contraption> contraptions = new ArrayList<>();
  private int x;
  private int y;
  private Surface surface = Surface.FLOOR;

  TrackBuilder() {
    ground.add(new GroundPoint(0, 0, true, Surface.FLOOR));
  }

  int length() {
    return x;
  }

  /** Sets the surface of what follows. */
  TrackBuilder on(Surface next) {
    surface = next;
    return this;
  }

  TrackBuilder flat(int length) {
    return curve(length, 0);
  }

  /** To a smooth point. */
  TrackBuilder curve(int length, int rise) {
    return to(length, rise, true, surface);
  }

  /** Up and down again, or down and up for a height below 0. */
  TrackBuilder hill(int length, int height) {
    return curve(length / 2, height).curve(length / 2, -height);
  }

  /** To a corner, such as the lip of a jump. */
  TrackBuilder ramp(int length, int rise) {
    return to(length, rise, false, surface);
  }

  /** A ramp with a slope beyond it, which can be leapt or rolled over. */
  TrackBuilder jump(int length, int rise, int landing, int fall) {
    return ramp(length, rise).curve(90, 0).curve(landing, fall);
  }

  /** A short leap that lands at the height where it began. It is 800 long. */
  TrackBuilder hop(int rise) {
    return jump(320, rise, 390, -rise);
  }

  TrackBuilder cobbles(int length, int rise) {
    Surface before = surface;
    return on(Surface.COBBLES).curve(length, rise).on(before);
  }

  TrackBuilder springboard(int width, int power) {
    return put(ContraptionKind.SPRINGBOARD, 0, width, power).flat(width);
  }

  TrackBuilder gap(int length, int rise) {
    return to(length, rise, false, Surface.GAP);
  }

  /** Places a contraption so far ahead, at the present height. */
  TrackBuilder put(ContraptionKind kind, int ahead, Integer... values) {
    return putAt(kind, ahead, 0, values);
  }

  TrackBuilder putAt(ContraptionKind kind, int ahead, int above, Integer... values) {
    contraptions.add(new Contraption(kind, x + ahead, y - above, List.of(values)));
    return this;
  }

  TrackBuilder bridge(int span, int rise, int sag) {
    return put(ContraptionKind.BRIDGE, 0, span, rise, sag).gap(span, rise);
  }

  TrackBuilder seesaw(int length, int height) {
    return put(ContraptionKind.SEESAW, length / 2, length, height).flat(length);
  }

  /** The floor runs on just under the steps. */
  TrackBuilder stairs(int steps, int tread, int drop) {
    put(ContraptionKind.STAIRS, 0, steps, tread, drop);
    if (drop < 0) {
      return ramp(steps * tread, -steps * drop);
    }
    return ramp(Track.LEAST_STEP, -drop)
        .ramp((steps - 1) * tread - Track.LEAST_STEP, -(steps - 1) * drop)
        .ramp(tread, 0);
  }

  TrackBuilder lift(int width, int rise, int across, int tenths) {
    return put(ContraptionKind.LIFT, 2, width, rise, across, tenths).gap(width + across + 4, rise);
  }

  TrackBuilder belt(int length, int speed) {
    return put(ContraptionKind.BELT, 0, length, speed).gap(length, 0);
  }

  /** A pond with so many rafts on it. */
  TrackBuilder rafts(int count, int width, int give) {
    for (int i = 0; i < count; i++) {
      put(ContraptionKind.RAFT, 6 + i * (width + 6), width, give);
    }
    return gap(count * (width + 6) + 6, 0);
  }

  Track build(String title, Place place, Load load) {
    return new Track(title, place, load, ground, contraptions);
  }

  private TrackBuilder to(int length, int rise, boolean smooth, Surface between) {
    GroundPoint last = ground.remove(ground.size() - 1);
    ground.add(
        new GroundPoint(last.x(), last.y(), last.smooth() && between != Surface.GAP, between));
    x += length;
    y -= rise;
    ground.add(new GroundPoint(x, y, smooth, Surface.FLOOR));
    return this;
  }
}
