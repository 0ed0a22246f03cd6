package dev.pekoe.arcade.toybox;

import static dev.pekoe.arcade.toybox.Framing.FLOOR;
import static dev.pekoe.arcade.toybox.Framing.WIDTH;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.Picture;
import dev.pekoe.math.Maths;

/** The wall behind the toys. Each scene has a wallpaper of its own. */
final class RoomArt {
  private static final int[] WALLS = {0xbfe6e0, 0xffe3b8, 0xd9d5f5, 0xffd9d6, 0xbfe3fa, 0xd6ebc4};
  private static final double PARALLAX = 0.5;

  private RoomArt() {}

  static void draw(World world, Graphics graphics, Framing view) {
    if (graphics.display().highContrast()) {
      return;
    }
    int wall = WALLS[world.state(Stage.class).scene().ordinal()];
    Picture picture =
        new Picture("toybox wall", WIDTH, FLOOR, g -> paint(g, wall)).dependingOn(wall);
    double shift =
        graphics.display().reducedMotion()
            ? 0
            : Maths.wrap(view.left() * view.zoom() * PARALLAX, 0, WIDTH);
    picture.draw(graphics, WIDTH / 2 - shift, FLOOR / 2);
    if (shift > 0) {
      picture.draw(graphics, WIDTH * 1.5 - shift, FLOOR / 2);
    }
  }

  /** Its left and right edges match, so that it can scroll. */
  private static void paint(Graphics g, int wall) {
    int pale = Palette.lighter(wall);
    g.fill(
        new Path2D().box(WIDTH / 2, FLOOR / 2, WIDTH, FLOOR),
        Paint.linear(0, 0, 0, FLOOR).stop(0, Palette.mix(wall, 0xffffff, 0.25)).stop(1, wall));
    for (int row = 0; row < 6; row++) {
      for (double x = row % 2 * 64; x <= WIDTH; x += 128) {
        g.polygon(star(x, 50 + row * 80, row % 2 == 0 ? 11 : 7), pale);
      }
    }
    int panel = Palette.mix(wall, Palette.INK, 0.07);
    g.box(WIDTH / 2, FLOOR - 70, WIDTH, 140, panel);
    for (double x = 80; x < WIDTH; x += 160) {
      g.roundedBox(x, FLOOR - 78, 128, 80, 8, Palette.mix(wall, Palette.INK, 0.02));
    }
    g.box(WIDTH / 2, FLOOR - 142, WIDTH, 10, pale);
    g.box(WIDTH / 2, FLOOR - 11, WIDTH, 22, pale);
    window(g, 190, 270, wall);
    portrait(g, 1090, 250, wall);
    bunting(g, wall);
  }

  private static void window(Graphics g, double x, double y, int wall) {
    g.roundedBox(x + 5, y + 7, 204, 224, 14, Palette.mix(wall, Palette.INK, 0.1));
    g.roundedBox(x, y, 204, 224, 14, Palette.PAPER);
    g.push();
    g.clip(x, y, 176, 196);
    g.fill(
        new Path2D().box(x, y, 176, 196),
        Paint.linear(0, y - 98, 0, y + 98).stop(0, 0x9ad4f5).stop(1, 0xe4f5fb));
    g.circle(x + 44, y - 52, 34, 0xfff3c4);
    g.circle(x + 44, y - 52, 24, 0xffe08a);
    g.roundedBox(x - 42, y - 30, 70, 20, 10, 0xffffff);
    g.circle(x - 46, y - 40, 16, 0xffffff);
    g.circle(x - 60, y + 150, 110, 0xb9e0a5);
    g.circle(x + 70, y + 180, 120, 0xa3d493);
    g.pop();
    g.box(x, y, 8, 200, Palette.PAPER);
    g.box(x, y, 180, 8, Palette.PAPER);
    g.roundedBox(x, y + 114, 232, 16, 6, 0xffffff);
  }

  /** A child's painting of a teapot. */
  private static void portrait(Graphics g, double x, double y, int wall) {
    int china = Palette.lighter(Palette.BLUE);
    g.push();
    g.translate(x, y);
    g.rotate(0.05);
    g.roundedBox(5, 7, 156, 128, 8, Palette.mix(wall, Palette.INK, 0.1));
    g.roundedBox(0, 0, 156, 128, 8, Palette.lighter(Palette.WOOD));
    g.box(0, 0, 132, 104, 0xfffdf7);
    g.ring(34, 6, 15, 6, china);
    g.stroke(new Path2D().moveTo(-24, 18).curveTo(-42, 14, -48, -10), 9, china);
    g.fill(new Path2D().ellipse(0, 10, 66, 56), china);
    g.circle(0, -23, 6, china);
    g.line(-28, 10, 28, 10, 4, 0xfffdf7);
    g.pop();
  }

  private static void bunting(Graphics g, int wall) {
    for (int swag = 0; swag < 2; swag++) {
      double left = swag * WIDTH / 2;
      g.stroke(
          new Path2D().moveTo(left, 0).curveTo(left + WIDTH / 4, 84, left + WIDTH / 2, 0),
          2.5,
          Palette.mix(wall, Palette.INK, 0.3));
      for (int i = 0; i < 9; i++) {
        double share = (i + 0.5) / 9;
        g.push();
        g.translate(left + share * WIDTH / 2, 168 * share * (1 - share));
        g.rotate(0.26 * (1 - 2 * share));
        g.polygon(
            new double[] {-22, 0, 22, 0, 0, 44},
            Palette.mix(Palette.paint(i + 3 * swag), 0xffffff, 0.4));
        g.pop();
      }
    }
  }

  /** The corners of a star with five points. */
  static double[] star(double x, double y, double radius) {
    double[] corners = new double[20];
    for (int i = 0; i < 10; i++) {
      double reach = i % 2 == 0 ? radius : radius * 0.48;
      corners[2 * i] = x + reach * Maths.sin(i * Maths.TAU / 10);
      corners[2 * i + 1] = y - reach * Maths.cos(i * Maths.TAU / 10);
    }
    return corners;
  }
}
