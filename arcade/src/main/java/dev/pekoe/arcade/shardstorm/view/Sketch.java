package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The parts of a small scene that plays round and round. Times are seconds into its loop. */
final class Sketch {
  static final double WIDTH = 560;
  static final double HEIGHT = 350;
  static final double LOOP = 3;

  /** Slow enough to follow. */
  private static final double SHOT_SPEED = 480;

  /** With reduced motion, the moment at which it stands. */
  private static final double STILL = 1.05;

  final Graphics graphics;
  final double time;
  private final int seat;

  Sketch(Graphics graphics, int seat) {
    this.graphics = graphics;
    this.seat = seat;
    time = graphics.display().reducedMotion() ? STILL : Maths.wrap(graphics.seconds(), 0, LOOP);
  }

  static Position at(double x, double y) {
    return new Position(x, y);
  }

  /** How far it is from one time to another, from 0 to 1. */
  double share(double from, double to) {
    return Maths.clamp((time - from) / (to - from), 0, 1);
  }

  Position between(Position from, Position to, double start, double end) {
    double share = share(start, end);
    return at(Maths.lerp(from.x(), to.x(), share), Maths.lerp(from.y(), to.y(), share));
  }

  void ship(Position at, double heading) {
    graphics.image(Ship.image(seat), at.x(), at.y(), 84, 84, heading + Math.PI / 2);
  }

  void image(String name, Position at, double width, double height, double angle) {
    graphics.image("assets/shardstorm/" + name, at.x(), at.y(), width, height, angle);
  }

  /** A rock, which bursts at some time. */
  void rock(Position at, double radius, double broken) {
    if (time < broken) {
      image("rocks.json#stone 2", at, 2.6 * radius, 2.6 * radius, 0.4 * time + radius);
    }
    burst(at, 1.8 * radius, broken, Palette.ORANGE);
  }

  /** A glowing fragment, which flies from one time to another. */
  void fragment(Position from, Position to, double start, double end) {
    if (time >= start && time < end) {
      trace(from, between(from, to, start, end), Palette.ORANGE);
      image("rocks.json#stone hot 0", between(from, to, start, end), 62, 62, 4 * time);
    }
  }

  void burst(Position at, double radius, double start, int color) {
    double age = share(start, start + 0.6);
    if (age > 0 && age < 1) {
      graphics.alpha(1 - age);
      graphics.ring(at.x(), at.y(), radius * Easing.OUT.at(age), 8, color);
      graphics.alpha(1);
    }
  }

  /** A shot that leaves at some time. Returns when it arrives. */
  double shot(Position from, Position to, double start, boolean gold) {
    return fly(
        gold ? "foes.json#gold shot" : "foes.json#shot",
        40,
        from,
        to,
        start,
        gold ? Palette.GOLD : Palette.CYAN);
  }

  void splinters(Position from, double heading, int count, double start) {
    for (int i = 0; i < count; i++) {
      Position to = Geometry.ahead(from, heading + Splinter.FAN * (i - (count - 1) / 2.0), 230);
      fly("things.json#splinter", 22, from, to, start, Palette.SPARK);
    }
  }

  /** A path that has been flown stays as a faint line, so that a glance shows the whole of it. */
  void trace(Position from, Position to, int color) {
    graphics.alpha(0.4 * (1 - share(LOOP - 0.5, LOOP)));
    graphics.line(from.x(), from.y(), to.x(), to.y(), 4, color);
    graphics.alpha(1);
  }

  /** The edge of the arena, down the right. */
  void edge() {
    graphics.line(WIDTH - 14, 0, WIDTH - 14, HEIGHT, 8, Palette.ORANGE);
  }

  private double fly(
      String name, double width, Position from, Position to, double start, int color) {
    double end = start + Geometry.distance(from, to) / SHOT_SPEED;
    if (time >= start) {
      trace(from, between(from, to, start, end), color);
    }
    if (time >= start && time < end) {
      image(name, between(from, to, start, end), 90, width, Geometry.direction(from, to));
    }
    return end;
  }
}
