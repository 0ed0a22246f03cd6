package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;
import dev.pekoe.math.Maths;
import java.util.List;

/** A label with a control's key, a sign of what it does, and its name. */
enum KeyPrompt {
  DRIVE("Drive", Button.DRIVE),
  BRAKE("Brake", Button.BRAKE),
  LEAN("Lean", Button.LEAN_BACK, Button.LEAN_FORWARD),
  REWIND("Hold to rewind", Button.REWIND);

  private static final double SIGN = 64;
  private static final double TEXT = 28;

  private final String words;

  @SuppressWarnings("ImmutableEnumChecker") // List.of never changes.
  private final List<Button> buttons;

  KeyPrompt(String words, Button... buttons) {
    this.words = words;
    this.buttons = List.of(buttons);
  }

  void draw(Graphics graphics, double x, double y) {
    draw(graphics, key(graphics, -1), x, y);
  }

  /** With the keys that a seat has on a split screen. */
  void draw(Graphics graphics, int seat, double x, double y) {
    String key = key(graphics, seat);
    // The first seat's own actions are only keys, so its gamepad is named by the plain ones.
    draw(graphics, key.isBlank() && seat == 0 ? key(graphics, -1) : key, x, y);
  }

  private void draw(Graphics graphics, String keyName, double x, double y) {
    // A touch button has the same words on it, so it needs no picture.
    String key = Thumbs.areInUse(graphics) ? "" : keyName;

    double keyWidth = Ink.keyWidth(graphics, key);
    double width = keyWidth + SIGN + graphics.textWidth(words, TEXT);
    double signLeft = x - width / 2 + keyWidth;
    Ink.label(graphics, x, y, width + 40, 66);
    Ink.key(graphics, key, signLeft, y - 1);
    sign(graphics, signLeft + SIGN / 2, y);
    graphics.text(words, signLeft + SIGN, y, TEXT, Align.LEFT, Palette.INK);
  }

  private String key(Graphics graphics, int seat) {
    Action[] actions = new Action[buttons.size()];
    for (int i = 0; i < actions.length; i++) {
      actions[i] = seat < 0 ? buttons.get(i).action() : buttons.get(i).actionOf(seat);
    }
    return graphics.keyName(actions);
  }

  private void sign(Graphics graphics, double x, double y) {
    switch (this) {
      case DRIVE -> chevrons(graphics, x - 15, y, 2);
      case BRAKE -> {
        Ink.disc(graphics, x, y, 18, Palette.RED);
        graphics.box(x, y, 22, 7, Palette.CREAM);
      }
      case LEAN -> rockingTrolley(graphics, x, y);
      case REWIND -> backwards(graphics, x, y, 13);
    }
  }

  private static void rockingTrolley(Graphics graphics, double x, double y) {
    double swing = graphics.display().reducedMotion() ? -1 : Maths.sin(4 * graphics.seconds());
    graphics.push();
    graphics.translate(x, y);
    graphics.rotate(0.45 * swing);
    Ink.box(graphics, 0, -12, 14, 12, Palette.WHITE);
    Ink.box(graphics, 0, -1, 42, 9, Palette.GOLD);
    Ink.disc(graphics, -13, 10, 7, Palette.RED);
    Ink.disc(graphics, 13, 10, 7, Palette.RED);
    graphics.pop();
  }

  static void chevrons(Graphics graphics, double left, double y, int count) {
    for (int i = 0; i < count; i++) {
      double x = left + 20 * i;
      Ink.tube(graphics, Ink.line(x, y - 11, x + 11, y).lineTo(x, y + 11), 5, Palette.GOLD);
    }
  }

  static void backwards(Graphics graphics, double x, double y, double size) {
    for (int i = 1; i >= 0; i--) {
      double tip = x + 1.3 * size * (i - 1);
      Ink.shape(
          graphics,
          new Path2D().polygon(tip, y, tip + 1.4 * size, y - size, tip + 1.4 * size, y + size),
          Palette.GOLD);
    }
  }
}
