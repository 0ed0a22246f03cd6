package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Maths;

/** The parts of contraptions. They come in any size, and so are drawn in code. */
final class Machines {
  private static final double RAIL = 68;
  private static final double CAGE = 290;
  private static final double RING = 22;

  /** A rope that goes up this far ends out of sight. */
  private static final double SKY = 2400;

  private Machines() {}

  /** Whether it goes behind the ground. */
  static boolean isBehind(Look look) {
    return switch (look) {
      case POST, TRESTLE, STEP, LOOP, DRAUGHT, LAMP -> true;
      default -> false;
    };
  }

  static void draw(Graphics graphics, Scenery scenery, Prop prop, double seconds) {
    Pose pose = prop.pose();
    double width = pose.width();
    double height = pose.height();
    if (prop.look() == Look.PLANK) {
      handrail(graphics, pose);
    } else if (prop.look() == Look.LAMP) {
      lamp(graphics, pose);
      shade(graphics, pose);
      return;
    }
    graphics.push();
    graphics.translate(pose.x(), pose.y());
    graphics.rotate(pose.angle());
    switch (prop.look()) {
      case PLANK ->
          board(graphics, width - 2, height, prop.number() % 2 == 0 ? Palette.PINE : 0xd49a58);
      case POST -> post(graphics, width, height);
      case SEESAW -> seesaw(graphics, width, height);
      case TRESTLE -> trestle(graphics, width, height);
      case STEP -> step(graphics, scenery, width, height);
      case DOMINO -> domino(graphics, width, height, prop.number());
      case BALL ->
          Sheet.THINGS.fit(
              graphics, "ball " + prop.number() % 4, new Pose(Look.BALL, 0, 0, 0, width, height));
      case GONG -> gong(graphics, width, prop.value(ContraptionKind.GONG, 1));
      case HOOK -> hook(graphics);
      case LIFT -> lift(graphics, width, height);
      case LOOP -> loop(graphics, width / 2);
      case BELT -> belt(graphics, width, height, seconds * prop.value(ContraptionKind.BELT, 1));
      case SPRINGBOARD -> springboard(graphics, width, height);
      case DRAUGHT -> draught(graphics, prop, seconds);
      case SHELF -> board(graphics, width, height, Palette.PINE);
      case RAFT -> raft(graphics, width, height);
      default -> {}
    }
    graphics.pop();
  }

  private static void board(Graphics graphics, double width, double height, int color) {
    Ink.box(graphics, 0, 0, width, height, color);
    graphics.line(9 - width / 2, 1, width / 6, 1, 1.2, Palette.OAK);
  }

  private static void handrail(Graphics graphics, Pose plank) {
    double across = plank.width() / 2 * Maths.cos(plank.angle());
    double down = plank.width() / 2 * Maths.sin(plank.angle());
    double x = plank.x();
    double y = plank.y();
    Path2D lacing = Ink.line(x - across, y - down - RAIL, x, y).lineTo(x + across, y + down - RAIL);
    graphics.stroke(lacing, 2, 0x8a5c3c);
    Ink.tube(
        graphics,
        Ink.line(x - across, y - down - RAIL, x + across, y + down - RAIL),
        3,
        Palette.ROPE);
  }

  private static void post(Graphics graphics, double width, double height) {
    Ink.box(graphics, 0, 6, width, height + 12, Palette.OAK);
    Ink.disc(graphics, 0, -height / 2 - 6, 9, Palette.GOLD);
  }

  private static void seesaw(Graphics graphics, double width, double height) {
    graphics.box(0, 0, width, height, Palette.CREAM);
    for (double x = 30 - width / 2; x + 20 < width / 2; x += 80) {
      graphics.box(x, 0, 40, height, 0xe04a48);
    }
    graphics.stroke(new Path2D().roundedBox(0, 0, width, height, 3), Ink.LINE, Palette.INK);
    Ink.disc(graphics, 0, 0, 7, Palette.GOLD);
  }

  private static void trestle(Graphics graphics, double width, double height) {
    double foot = height / 2 + 4;
    Ink.shape(
        graphics,
        new Path2D().polygon(-7, -height / 2, 7, -height / 2, width / 2, foot, -width / 2, foot),
        0x4f86cf);
    Ink.disc(graphics, 0, height / 5, 5, Palette.CREAM);
  }

  private static void step(Graphics graphics, Scenery scenery, double width, double height) {
    Ink.box(graphics, 0, 0, width, height, scenery.stone);
    Ink.box(graphics, 0, 4.5 - height / 2, width + 2, 9, scenery.turf);
  }

  private static void domino(Graphics graphics, double width, double height, int number) {
    // It is drawn a little wider than it is, to have room for its spots.
    Ink.box(graphics, 0, 0, width + 5, height, Palette.CREAM);
    graphics.line(-width / 2, 0, width / 2, 0, 2, Palette.RED);
    for (int side = -1; side <= 1; side += 2) {
      int spots = 1 + (number + 1 + side) % 4;
      for (int i = 1; i <= spots; i++) {
        graphics.circle(0, side * i * height / 2 / (spots + 1), 3.2, Palette.INK);
      }
    }
  }

  private static void gong(Graphics graphics, double size, double chain) {
    Ink.tube(
        graphics,
        Ink.line(0, -chain, 0, -size / 2 - 24)
            .lineTo(-22, 0)
            .lineTo(22, 0)
            .lineTo(0, -size / 2 - 24),
        3,
        0xe04a48);
    Sheet.THINGS.fit(graphics, "gong", new Pose(Look.GONG, 0, 0, 0, size, size));
  }

  private static void hook(Graphics graphics) {
    Ink.tube(graphics, Ink.line(0, -SKY, 0, 0), 7, Palette.OAK);
    Ink.disc(graphics, 0, 0, 12, Palette.GOLD);
  }

  private static void lift(Graphics graphics, double width, double height) {
    double side = width / 2 - 8;
    Ink.tube(graphics, Ink.line(0, -CAGE - 40, 0, -SKY), 4, Palette.ROPE);
    Path2D cage =
        Ink.line(-side, 0, -side, 40 - CAGE)
            .curveTo(0, -CAGE - 90, side, 40 - CAGE)
            .lineTo(side, 0);
    Ink.tube(graphics, cage.moveTo(-side, 40 - CAGE).lineTo(side, 40 - CAGE), 5, Palette.GOLD);
    Ink.disc(graphics, 0, -CAGE - 32, 14, 0xe04a48);
    Ink.disc(graphics, 0, -CAGE - 32, 5, Palette.GOLD);
    board(graphics, width, height, Palette.PINE);
  }

  /** The rim of a great plate. */
  private static void loop(Graphics graphics, double radius) {
    double middle = radius + RING / 2;
    graphics.ring(0, 0, middle, RING + 5, Palette.INK);
    graphics.ring(0, 0, middle, RING, 0xf78fa0);
    graphics.ring(0, 0, radius + 3, 5, Palette.GOLD);
    int spots = Maths.round(radius / 7);
    for (int i = 0; i < spots; i++) {
      double angle = Maths.TAU * i / spots;
      graphics.circle(
          (middle + 3) * Maths.cos(angle), (middle + 3) * Maths.sin(angle), 4.5, Palette.CREAM);
    }
  }

  /** Its chevrons point the way that it runs, which also shows when it stands still. */
  private static void belt(Graphics graphics, double width, double height, double travel) {
    Ink.shape(
        graphics,
        new Path2D().roundedBox(0, 3, width, height + 6, height / 2),
        travel < 0 ? Palette.RED : Palette.GREEN);
    double way = travel < 0 ? -6 : 6;
    Path2D chevrons = new Path2D();
    for (double x = 16 - width / 2 + Maths.wrap(travel, 0, 44); x < width / 2 - 16; x += 44) {
      chevrons.moveTo(x - way, -4).lineTo(x + way, 3).lineTo(x - way, 10);
    }
    graphics.stroke(chevrons, 4, Palette.CREAM);
    Ink.disc(graphics, 13 - width / 2, 3, 12, Palette.GOLD);
    Ink.disc(graphics, width / 2 - 13, 3, 12, Palette.GOLD);
  }

  private static void springboard(Graphics graphics, double width, double height) {
    Path2D coils = new Path2D();
    Path2D arrows = new Path2D();
    for (double x = 40 - width / 2; x < width / 2; x += 80) {
      coils
          .moveTo(x - 14, 6)
          .lineTo(x + 14, 13)
          .lineTo(x - 14, 20)
          .lineTo(x + 14, 27)
          .lineTo(x - 14, 34);
      arrows.moveTo(x - 13, -20).lineTo(x, -34).lineTo(x + 13, -20);
    }
    Ink.tube(graphics, coils, 3, 0xc5cfdc);
    Ink.tube(graphics, arrows, 5, Palette.GOLD);
    Ink.box(graphics, 0, 4, width, height, 0xe04a48);
  }

  /** Kettles on the boil, and their steam. */
  private static void draught(Graphics graphics, Prop prop, double seconds) {
    double width = prop.pose().width();
    double height = prop.pose().height();
    double lift = prop.value(ContraptionKind.FAN, 2);
    double push = prop.value(ContraptionKind.FAN, 3);
    double angle = Maths.atan2(push, Math.max(1, lift));
    int color = 0xf7a8a0;
    graphics.fill(
        new Path2D().box(0, 0, width, height),
        Paint.linear(0, -height / 2, 0, height / 2).stop(0, color, 0).stop(1, color, 0.4));
    int puffs = Math.min(30, Maths.round(width * height / 30_000) + 3);
    for (int i = 0; i < puffs; i++) {
      double up = Maths.wrap(Curves.scatter(i, 8) + 2.4 * lift * seconds / height, 0, 1);
      double across = Maths.wrap((i + 0.5) / puffs + 12 * push * seconds / width, 0, 1);
      double size =
          1.2
              * Math.min(
                  Curves.ramp(up, 1, 0.75) * Curves.ramp(up, -0.05, 0.15),
                  Curves.ramp(Math.abs(across - 0.5), 0.5, 0.44));
      Sheet.THINGS.draw(graphics, "gust", (across - 0.5) * width, (0.5 - up) * height, size, angle);
    }
    Ink.box(graphics, 0, height / 2 + 8, width, 16, Palette.OAK);
    int kettles = Math.max(1, Maths.round(width / 200));
    for (int i = 0; i < kettles; i++) {
      Sheet.THINGS.draw(graphics, "kettle", ((i + 0.5) / kettles - 0.5) * width, height / 2);
    }
  }

  /** A lily pad. */
  private static void raft(Graphics graphics, double width, double height) {
    Sheet.THINGS.draw(graphics, "lily", width / 2 - 44, -height / 2);
    Ink.shape(graphics, new Path2D().roundedBox(0, 0, width, height, height / 2), 0x58a868);
    graphics.roundedBox(0, -4, width - 14, 7, 3.5, 0x9ad670);
  }

  static void lamp(Graphics graphics, Pose lamp) {
    double foot = lamp.y() + lamp.height() / 2;
    Ink.tube(graphics, Ink.line(lamp.x(), foot, lamp.x(), lamp.top()), 4, Palette.GOLD);
    Ink.disc(graphics, lamp.x(), lamp.y(), 7, Palette.GOLD);
    Ink.shape(
        graphics,
        new Path2D()
            .moveTo(lamp.x() - 24, foot + 4)
            .curveTo(lamp.x(), foot - 28, lamp.x() + 24, foot + 4),
        Palette.GOLD);
  }

  static void shade(Graphics graphics, Pose lamp) {
    Sheet.MANOR.draw(graphics, "shade", lamp.x(), lamp.top());
  }
}
