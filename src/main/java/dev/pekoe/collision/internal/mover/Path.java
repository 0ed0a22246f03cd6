package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.SpatialHash;
import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.lists.DoubleList;

/** The turns that a body took in one tick, in order. With none, its path is straight. */
public final class Path {
  /** A turn at which the body met no entity. */
  static final int NOBODY = -1;

  private static final int TIME = 0;
  private static final int X = 1;
  private static final int Y = 2;
  private static final int DX = 3;
  private static final int DY = 4;
  private static final int MET = 5;
  private static final int BOUNCED = 6;
  private static final int STRIDE = 7;

  private final DoubleList turns = new DoubleList();
  private int size;

  void clear() {
    turns.size = 0;
    size = 0;
  }

  public int size() {
    return size;
  }

  /** Adds a turn, with the velocity after it. {@code bounced} marks a bounce off a solid. */
  void add(double time, double x, double y, double dx, double dy, int met, boolean bounced) {
    turns.add(time, x, y, dx).add(dy, met, bounced ? 1 : 0);
    size++;
  }

  void dropAfter(double time) {
    size = turnAt(time) + 1;
    turns.size = STRIDE * size;
  }

  double time(int turn) {
    return get(turn, TIME);
  }

  double x(int turn) {
    return get(turn, X);
  }

  double y(int turn) {
    return get(turn, Y);
  }

  public int met(int turn) {
    return SpatialHash.toInt(get(turn, MET));
  }

  public boolean bounced(int turn) {
    return get(turn, BOUNCED) != 0;
  }

  /** The time of the first turn after a time, or 1. */
  public double nextTurn(double time) {
    int next = turnAt(time) + 1;
    return next < size() ? time(next) : 1;
  }

  public static double xAt(Body body, double time) {
    return body.path.placeAt(time, X, body.startX, body.endX);
  }

  public static double yAt(Body body, double time) {
    return body.path.placeAt(time, Y, body.startY, body.endY);
  }

  public static double dxAt(Body body, double time) {
    int turn = body.path.turnAt(time);
    return turn < 0 ? body.startDx : body.path.get(turn, DX);
  }

  public static double dyAt(Body body, double time) {
    int turn = body.path.turnAt(time);
    return turn < 0 ? body.startDy : body.path.get(turn, DY);
  }

  /** When, from a time on, two bodies on their paths are first {@code depth} into each other. */
  public static double firstOverlap(Body a, Body b, double from, double depth) {
    for (double time = from; time < 1; ) {
      double until = Math.min(a.path.nextTurn(time), b.path.nextTurn(time));
      double offsetX = xAt(b, time) - xAt(a, time);
      double offsetY = yAt(b, time) - yAt(a, time);
      double moveX = xAt(b, until) - xAt(a, until) - offsetX;
      double moveY = yAt(b, until) - yAt(a, until) - offsetY;
      double share = a.sweep(b, offsetX, offsetY, moveX, moveY, depth);
      if (share <= 1) {
        return time + (until - time) * share;
      }
      time = until;
    }
    return Geometry.MISS;
  }

  private double placeAt(double time, int axis, double start, double end) {
    if (time >= 1) {
      return end;
    } else if (size == 0) {
      return start + (end - start) * time;
    }
    int turn = turnAt(time);
    boolean last = turn + 1 == size();
    double since = turn < 0 ? 0 : time(turn);
    double from = turn < 0 ? start : get(turn, axis);
    double to = last ? end : get(turn + 1, axis);
    return from + (to - from) * ((time - since) / ((last ? 1 : time(turn + 1)) - since));
  }

  /** The last turn up to a time, or -1. */
  private int turnAt(double time) {
    int turn = size() - 1;
    while (turn >= 0 && time(turn) > time) {
      turn--;
    }
    return turn;
  }

  private double get(int turn, int field) {
    return turns.values[STRIDE * turn + field];
  }
}
