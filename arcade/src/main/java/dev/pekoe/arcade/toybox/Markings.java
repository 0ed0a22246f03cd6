package dev.pekoe.arcade.toybox;

import static dev.pekoe.arcade.toybox.Palette.INK;
import static dev.pekoe.arcade.toybox.Palette.PAPER;
import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.arcade.toybox.scenes.Toy;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.Picture;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;

/** The colour of each toy, and what is painted on it. The origin is the toy's own. */
final class Markings {
  /** With no vowels, a heap of blocks spells nothing rude. */
  private static final String LETTERS = "BCDHJLMNPRVWXYZ123456789";

  private static final int[] SKINS = {0xffd9b3, 0xc98e62, 0xf2bf94, 0x9c6644};
  private static final int[] HAIRS = {0x6b3e26, 0x33242b, 0xe0782f, 0xf5cf5b, 0x33242b};
  private static final int IRON = 0x5d6478;
  private static final int GLASS = 0xcdeefc;
  private static final double[] BALL_STAR = RoomArt.star(0, 0, 0.6);

  /** A doll gasps above this speed. */
  private static final double ALARMING = 330;

  private Markings() {}

  static int colorOf(Toy toy) {
    int variety = toy.variety();
    return switch (toy.kind()) {
      case BLOCK -> Palette.paint(shuffled(variety));
      case BRICK, BEAD, BALL, SHIRT, SLEEVE -> Palette.paint(variety);
      case HEAD, HAND -> SKINS[variety % SKINS.length];
      case TROUSERS, SHOE -> Palette.mix(Palette.paint(variety + 4), INK, 0.35);
      case TRUCK -> Palette.paint(variety * 4);
      case STOREY -> Palette.mix(Palette.paint(variety + 1), PAPER, 0.3);
      case ROOF -> variety % 2 == 0 ? Palette.RED : Palette.BLUE;
      case DRUM, PLANK, HILL -> Palette.WOOD;
      case WHEEL -> 0x4a4053;
      case LINK -> 0x98a0b3;
      case WRECKER -> IRON;
    };
  }

  /** Whether it covers what it is joined to. */
  static boolean isInFront(Toy toy) {
    return toy.kind() == Toy.Kind.SHIRT
        || toy.kind() == Toy.Kind.HEAD
        || toy.kind() == Toy.Kind.WHEEL;
  }

  /** An alphabet block. */
  static Picture block(int variety) {
    int letter = shuffled(variety);
    int color = Palette.paint(letter);
    double middle = BOX / 2;
    return new Picture(
            "toybox block",
            BOX,
            BOX,
            g -> {
              g.roundedBox(middle, middle, BOX, BOX, 5, Palette.darker(color));
              g.roundedBox(middle, middle, BOX - 3, BOX - 3, 4, color);
              g.roundedBox(middle, middle, BOX - 13, BOX - 13, 4, PAPER);
              g.outlinedText(
                  LETTERS.substring(letter, letter + 1),
                  middle,
                  middle + 1,
                  26,
                  Align.CENTER,
                  color,
                  1,
                  Palette.darker(color));
            })
        .dependingOn(letter);
  }

  static void draw(World world, Graphics graphics, Entity body, Toy toy) {
    int color = colorOf(toy);
    double radius =
        world.has(body, CircleCollider.class) ? world.get(body, CircleCollider.class).radius() : 0;
    switch (toy.kind()) {
      case BRICK -> graphics.circle(0, 0, 5, Palette.lighter(color));
      case BEAD, WRECKER -> shine(graphics, body, radius, color);
      case BALL -> ball(graphics, radius);
      case HEAD -> face(graphics, toy, world.get(body, Velocity.class).speed() > ALARMING);
      case SHIRT -> {
        for (int y = -8; y <= 12; y += 10) {
          graphics.line(-11, y, 11, y, 3.5, Palette.lighter(color));
        }
      }
      case SHOE -> {
        Position foot = world.get(body, ShapeCollider.class).shapes().get(0).points().get(1);
        graphics.circle(foot.x(), foot.y(), 8.5, INK);
      }
      case TRUCK -> truck(graphics, color);
      case WHEEL -> {
        graphics.circle(0, 0, radius * 0.58, Palette.YELLOW);
        graphics.line(-radius * 0.4, 0, radius * 0.4, 0, 4, Palette.darker(Palette.YELLOW));
        graphics.line(0, -radius * 0.4, 0, radius * 0.4, 4, Palette.darker(Palette.YELLOW));
      }
      case STOREY -> {
        // The lights come on when a house is woken.
        graphics.roundedBox(0, 0, 22, 28, 4, Palette.darker(color));
        graphics.box(0, 0, 17, 23, Physics.of(world).isAsleep(body) ? 0x46578c : 0xffe98f);
        graphics.box(0, 0, 2.5, 23, Palette.darker(color));
        graphics.box(0, -2, 17, 2.5, Palette.darker(color));
      }
      case ROOF -> graphics.circle(0, -3, 7, PAPER);
      case LINK -> graphics.line(-11, 0, 11, 0, 4, Palette.darker(color));
      case DRUM -> drum(graphics, world.get(body, ShapeCollider.class).shapes());
      default -> {}
    }
  }

  /** A number below the count of letters, with no pattern along a row. */
  private static int shuffled(int variety) {
    int bits = (variety + 1) * 0x9e3779b1;
    return (((bits ^ (bits >>> 15)) * 0x85ebca6b) >>> 8) % LETTERS.length();
  }

  /** The light comes from the window, however the toy has turned. */
  private static void shine(Graphics graphics, Entity body, double radius, int color) {
    graphics.rotate(-graphics.angleAt(body));
    graphics.circle(-0.32 * radius, -0.35 * radius, 0.24 * radius, Palette.lighter(color));
  }

  static void ball(Graphics graphics, double radius) {
    graphics.push();
    graphics.scale(radius);
    graphics.polygon(BALL_STAR, PAPER);
    graphics.ring(0, 0, 0.76, 0.08, PAPER);
    graphics.pop();
  }

  static void face(Graphics graphics, Toy toy, boolean alarmed) {
    int hair = HAIRS[toy.variety() % HAIRS.length];
    graphics.fill(
        new Path2D()
            .arc(0, 0, 21, Math.PI + 0.05, Maths.TAU - 0.05)
            .curveTo(8, -4, 3, -12)
            .curveTo(-6, -4, -21, -1)
            .close(),
        hair);
    for (int side = -1; side <= 1; side += 2) {
      if (toy.variety() % 3 == 1) {
        graphics.circle(19 * side, -13, 7, hair);
      }
      graphics.circle(12 * side, 8, 3.5, 0xf2908a);
      if (alarmed) {
        graphics.circle(7 * side, 1, 4.6, 0xffffff);
      }
      graphics.circle(7 * side, 1, 2.4, INK);
    }
    if (alarmed) {
      graphics.circle(0, 11, 4, INK);
    } else {
      graphics.stroke(new Path2D().arc(0, 6, 6, 0.5, Math.PI - 0.5), 2, INK);
    }
  }

  private static void truck(Graphics graphics, int color) {
    graphics.polygon(new double[] {36, -64, 66, -64, 86, -39, 36, -39}, GLASS);
    graphics.push();
    graphics.translate(54, -50);
    graphics.scale(0.5);
    graphics.circle(0, 0, 20, SKINS[0]);
    face(graphics, new Toy(Toy.Kind.HEAD, 0), false);
    graphics.pop();
    graphics.line(-92, 0, 92, 0, 4, Palette.lighter(color));
    graphics.line(36, -28, 46, -28, 3.5, Palette.darker(color));
    graphics.roundedBox(96, -24, 9, 13, 4, Palette.YELLOW);
  }

  /** Glass between the walls, and a spoke to each corner. */
  private static void drum(Graphics graphics, List<Shape> walls) {
    double half = Math.abs(walls.get(0).points().get(0).y());
    graphics.push();
    graphics.alpha(0.16);
    graphics.box(0, 0, 2 * half, 2 * half, 0xffffff);
    graphics.line(-half, -half, half, half, 8, Palette.darker(Palette.WOOD));
    graphics.line(-half, half, half, -half, 8, Palette.darker(Palette.WOOD));
    graphics.pop();
  }
}
