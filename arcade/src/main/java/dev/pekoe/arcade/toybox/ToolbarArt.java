package dev.pekoe.arcade.toybox;

import static dev.pekoe.arcade.toybox.Framing.FLOOR;
import static dev.pekoe.arcade.toybox.Framing.HEIGHT;
import static dev.pekoe.arcade.toybox.Framing.WIDTH;
import static dev.pekoe.arcade.toybox.Palette.INK;
import static dev.pekoe.arcade.toybox.Palette.PAPER;

import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.arcade.toybox.scenes.Toy;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;

/** The floor with its buttons, the hints, and the tint of a rewind. */
final class ToolbarArt {
  private static final int BOARDS = 0x8f5d3a;

  private ToolbarArt() {}

  static void draw(World world, Graphics graphics) {
    Hand hand = world.state(Hand.class);
    if (hand.rewinding()) {
      graphics.alpha(0.2);
      graphics.fill(0x5a4bd6);
      graphics.alpha(1);
    }
    graphics.box(WIDTH / 2, HEIGHT, WIDTH + 40, 2 * (HEIGHT - FLOOR), BOARDS);
    graphics.box(WIDTH / 2, FLOOR + 3, WIDTH + 40, 6, Palette.WOOD);
    if (graphics.display().behindMenu()) {
      return;
    }
    Button hovered = Button.at(hand.at().x(), hand.at().y());
    for (Button button : Button.values()) {
      button(
          graphics,
          button,
          button == hand.tool() || (button == Button.REWIND && hand.rewinding()),
          button == hovered);
    }
    Scene scene = world.state(Stage.class).scene();
    double middle = (Button.PREVIOUS.x + Button.NEXT.x) / 2;
    graphics.text(scene.title(), middle, Button.Y - 8, 22, Align.CENTER, PAPER);
    for (Scene each : Scene.values()) {
      graphics.circle(
          middle + 16 * (each.ordinal() - 2.5),
          Button.Y + 19,
          5,
          each == scene ? Palette.YELLOW : Palette.darker(BOARDS));
    }
    key(graphics, ToyboxGame.PREVIOUS, Button.PREVIOUS);
    key(graphics, ToyboxGame.NEXT, Button.NEXT);
    key(graphics, ToyboxGame.TOOL, hand.tool().nextTool());
    key(graphics, ToyboxGame.REWIND, Button.REWIND);
    key(graphics, ToyboxGame.TIDY, Button.TIDY);
    hints(world, graphics, hand);
  }

  private static void hints(World world, Graphics graphics, Hand hand) {
    if (hand.rewinding()) {
      banner(
          graphics,
          Rewind.of(world).length() == 0 ? "That is as far back as it goes" : "Rewinding",
          "");
    } else if (hand.uses() == 0) {
      String keys =
          graphics.label(ToyboxGame.UP, ToyboxGame.LEFT, ToyboxGame.DOWN, ToyboxGame.RIGHT);
      String more =
          graphics.keyName(ToyboxGame.USE).isEmpty()
              ? ""
              : keys
                  + " moves the hand, "
                  + graphics.label(ToyboxGame.USE)
                  + " grabs, "
                  + graphics.label(ToyboxGame.BLAST)
                  + " blows up";
      banner(graphics, "Drag a toy, and throw it!", more);
    }
  }

  private static void banner(Graphics graphics, String text, String more) {
    double width = Math.max(graphics.textWidth(text, 28), graphics.textWidth(more, 17)) + 44;
    double height = more.isEmpty() ? 50 : 74;
    graphics.alpha(0.88);
    graphics.roundedBox(WIDTH / 2, 10 + height / 2, width, height, 22, INK);
    graphics.alpha(1);
    graphics.text(text, WIDTH / 2, 36, 28, Align.CENTER, PAPER);
    graphics.text(more, WIDTH / 2, 66, 17, Align.CENTER, PAPER);
  }

  private static void button(Graphics graphics, Button button, boolean on, boolean hovered) {
    graphics.push();
    graphics.roundedBox(
        button.x, Button.Y + 3, button.width, Button.HEIGHT - 2, 14, Palette.darker(BOARDS));
    graphics.translate(button.x, Button.Y + (on ? 2 : -2));
    graphics.roundedBox(
        0,
        0,
        button.width,
        Button.HEIGHT - 2,
        14,
        on ? Palette.YELLOW : hovered ? 0xffffff : PAPER);
    if (!button.isTool() && button.width > 100) {
      graphics.text(button.label, 24, 1, 25, Align.CENTER, INK);
      graphics.translate(-button.width / 2 + 36, 0);
    }
    icon(graphics, button);
    graphics.pop();
  }

  static void icon(Graphics graphics, Button button) {
    switch (button) {
      case GRAB -> HandArt.glove(graphics, false);
      case BLOCK -> Markings.block(0).draw(graphics, 0, 0, 42, 42, 0.12);
      case BALL -> {
        graphics.circle(0, 0, 23, Palette.darker(Palette.BLUE));
        graphics.circle(0, 0, 21, Palette.BLUE);
        Markings.ball(graphics, 23);
      }
      case DOLL -> {
        Toy head = new Toy(Toy.Kind.HEAD, 22);
        graphics.circle(0, 0, 21, Palette.darker(Markings.colorOf(head)));
        graphics.circle(0, 0, 19, Markings.colorOf(head));
        Markings.face(graphics, head, false);
      }
      case BOMB -> {
        graphics.stroke(new Path2D().moveTo(6, -8).curveTo(14, -22, 22, -16), 3.5, 0x8a6a52);
        graphics.line(3, -4, 9, -12, 10, INK);
        graphics.circle(-3, 5, 18, INK);
        graphics.circle(-9, -1, 4.5, 0x8d7c90);
        graphics.polygon(RoomArt.star(23, -16, 9), Palette.RED);
      }
      case PREVIOUS -> graphics.polygon(new double[] {9, -15, 9, 15, -13, 0}, INK);
      case NEXT -> graphics.polygon(new double[] {-9, -15, -9, 15, 13, 0}, INK);
      case REWIND ->
          graphics.polygon(
              new double[] {16, -13, 16, 13, -2, 0, -2, 13, -20, 0, -2, -13, -2, 0}, INK);
      case TIDY -> {
        graphics.roundedBox(-8, 8, 15, 15, 3, Palette.RED);
        graphics.roundedBox(9, 8, 15, 15, 3, Palette.BLUE);
        graphics.roundedBox(0.5, -9, 15, 15, 3, Palette.paint(3));
      }
    }
  }

  /** Shows an action's key on the corner of a button. */
  private static void key(Graphics graphics, Action action, Button button) {
    String key = graphics.keyName(action);
    if (!key.isEmpty()) {
      double width = Math.max(22, graphics.textWidth(key, 14) + 10);
      double x = button.x + button.width / 2 - width / 2 + 3;
      graphics.roundedBox(x, Button.Y - 25, width, 21, 7, INK);
      graphics.text(key, x, Button.Y - 24, 14, Align.CENTER, PAPER);
    }
  }
}
