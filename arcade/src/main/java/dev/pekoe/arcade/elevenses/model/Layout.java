package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/** Where the parts of a track are at rest. The rules spawn these, and an editor draws them. */
public final class Layout {
  public static final double GONG_SIZE = 84;
  private static final double PLANK_LENGTH = 56;
  private static final double BOARD = 12;
  private static final double SLAB = 20;

  private Layout() {}

  /** The trolley and its load at the start, and the table. */
  public static List<Pose> ends(Track track, Ground ground) {
    double floor = ground.heightAt(ground.startX());
    List<Pose> parts = new ArrayList<>(Chassis.parts(ground.startX(), floor));
    parts.addAll(track.load().pieces(ground.startX(), floor - Chassis.TRAY));
    parts.add(ground.table());
    return parts;
  }

  static List<Pose> of(Contraption it) {
    double x = it.x();
    double y = it.y();
    double size = it.value(0);
    return switch (it.kind()) {
      case BRIDGE -> bridge(it);
      case SEESAW -> seesaw(it);
      case STAIRS -> stairs(it);
      case DOMINOES -> dominoes(it);
      case GONG -> List.of(gongAt(it, 0), new Pose(Look.HOOK, x, hookOf(it), 0, 24, 24));
      case LIFT -> List.of(slab(Look.LIFT, x, y, size, 0));
      case LOOP -> List.of(Pose.standing(Look.LOOP, x, y, 2 * size, 2 * size));
      case BELT -> List.of(slab(Look.BELT, x, y, size, 0));
      case SPRINGBOARD -> List.of(Pose.standing(Look.SPRINGBOARD, x + size / 2, y, size, BOARD));
      case FAN -> List.of(Pose.standing(Look.DRAUGHT, x, y, size, it.value(1)));
      case SHELF -> List.of(slab(Look.SHELF, x, y, size, -Math.toRadians(it.value(1))));
      case BALLS -> balls(it);
      case RAFT -> List.of(slab(Look.RAFT, x, y, size, 0));
      case LAMP -> List.of(Pose.standing(Look.LAMP, x, y, 40, size));
    };
  }

  /** Where a gong is after so many seconds. */
  public static Pose gongAt(Contraption gong, double seconds) {
    double turns = 10 * seconds / gong.value(3) + gong.value(4) / 100.0;
    double angle = Math.toRadians(gong.value(2)) * Maths.sin(Maths.TAU * turns);
    double x = gong.x() - gong.value(1) * Maths.sin(angle);
    double y = hookOf(gong) + gong.value(1) * Maths.cos(angle);
    return new Pose(Look.GONG, x, y, angle, GONG_SIZE, GONG_SIZE);
  }

  private static double hookOf(Contraption gong) {
    return gong.y() - gong.value(0) - GONG_SIZE / 2 - gong.value(1);
  }

  /** By the left end of its top. */
  private static Pose slab(Look look, double x, double y, double length, double angle) {
    double cos = Maths.cos(angle);
    double sin = Maths.sin(angle);
    return new Pose(
        look,
        x + (length * cos - SLAB * sin) / 2,
        y + (length * sin + SLAB * cos) / 2,
        angle,
        length,
        SLAB);
  }

  private static List<Pose> bridge(Contraption it) {
    int count = Maths.round(it.value(0) / PLANK_LENGTH);
    List<Pose> parts = new ArrayList<>();
    double x = it.x();
    double y = it.y() + BOARD / 2;
    for (int i = 1; i <= count; i++) {
      double share = (double) i / count;
      double toX = it.x() + share * it.value(0);
      double toY = it.y() + BOARD / 2 - share * it.value(1) + 4 * it.value(2) * share * (1 - share);
      double angle = Maths.atan2(toY - y, toX - x);
      double length = Maths.length(toX - x, toY - y);
      parts.add(new Pose(Look.PLANK, (x + toX) / 2, (y + toY) / 2, angle, length, BOARD));
      x = toX;
      y = toY;
    }
    parts.add(Pose.standing(Look.POST, it.x(), it.y(), 14, 80));
    parts.add(Pose.standing(Look.POST, x, it.y() - it.value(1), 14, 80));
    return parts;
  }

  private static List<Pose> seesaw(Contraption it) {
    double half = it.value(0) / 2.0;
    double drop = Math.min(it.value(1), 0.6 * half);
    double tilt = Maths.atan2(drop, Math.sqrt(half * half - drop * drop));
    return List.of(
        new Pose(Look.SEESAW, it.x(), it.y() - it.value(1), -tilt, it.value(0), BOARD),
        Pose.standing(Look.TRESTLE, it.x(), it.y(), 56, it.value(1)));
  }

  private static List<Pose> stairs(Contraption it) {
    int count = it.value(0);
    int tread = it.value(1);
    int drop = it.value(2);
    double foot = it.y() + Math.max(0, count * drop) + SLAB;
    List<Pose> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double top = it.y() + (drop < 0 ? i + 1 : i) * drop;
      parts.add(Pose.standing(Look.STEP, it.x() + (i + 0.5) * tread, foot, tread, foot - top));
    }
    return parts;
  }

  private static List<Pose> dominoes(Contraption it) {
    List<Pose> parts = new ArrayList<>();
    double x = it.x();
    for (int i = 0; i < it.value(0); i++) {
      double height = it.value(1) + i * it.value(2);
      parts.add(Pose.standing(Look.DOMINO, x, it.y(), BOARD, height));
      x += height * it.value(3) / 100;
    }
    return parts;
  }

  private static List<Pose> balls(Contraption it) {
    List<Pose> parts = new ArrayList<>();
    int size = it.value(1);
    for (int i = 0; i < it.value(0); i++) {
      parts.add(Pose.standing(Look.BALL, it.x() + i * (size + it.value(2)), it.y(), size, size));
    }
    return parts;
  }
}
