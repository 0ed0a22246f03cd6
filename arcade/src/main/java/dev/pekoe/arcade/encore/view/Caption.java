package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.Align;
import dev.pekoe.input.Action;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Text in which a word such as <code>{jump}</code> is drawn as the player's own key or button, and
 * one such as <code>{gold}</code> as that sign.
 */
final class Caption {
  static final int HEIGHT = 11;

  private static final int SPACE = 3;
  private static final int KEY_MARGINS = 5;

  private static final Map<String, List<Action>> KEYS =
      Map.ofEntries(
          Map.entry("move", List.of(Keys.LEFT, Keys.RIGHT)),
          Map.entry("left", List.of(Keys.LEFT)),
          Map.entry("right", List.of(Keys.RIGHT)),
          Map.entry("up", List.of(Keys.UP)),
          Map.entry("down", List.of(Keys.DOWN)),
          Map.entry("jump", List.of(Keys.JUMP)),
          Map.entry("dash", List.of(Keys.DASH)),
          Map.entry("encore", List.of(Keys.ENCORE)),
          Map.entry("undo", List.of(Keys.UNDO)),
          Map.entry("retry", List.of(Keys.RETRY)),
          Map.entry("look", List.of(Keys.LOOK)),
          Map.entry("menu", List.of(Keys.MENU)));

  private enum Kind {
    WORD,
    KEY,
    /** A key that bears the word which followed it. */
    BUTTON,
    SIGN
  }

  /** Its width includes the space after it. */
  private record Piece(Kind kind, String text, int width) {}

  private final Pen pen;
  private final List<Piece> pieces = new ArrayList<>();

  private Caption(Pen pen) {
    this.pen = pen;
  }

  static Caption of(Pen pen, String text) {
    Caption caption = new Caption(pen);
    int start = 0;
    while (start < text.length()) {
      int close = text.charAt(start) == '{' ? text.indexOf('}', start) : -1;
      if (close > 0) {
        caption.addNamed(text.substring(start + 1, close));
        start = close + 1;
      } else {
        int space = text.indexOf(' ', start);
        int end = space < 0 ? text.length() : space;
        caption.addWord(text.substring(start, end));
        start = end + 1;
      }
    }
    return caption;
  }

  /** The same, without the keys that a touch screen shows as buttons of the same name anyway. */
  static Caption reminder(Pen pen, String text) {
    Caption caption = of(pen, text);
    caption.pieces.removeIf(piece -> piece.kind() == Kind.BUTTON);
    return caption;
  }

  private void addNamed(String name) {
    List<Action> actions = KEYS.get(name);
    if (actions == null) {
      double width = AssetManager.of(pen.world()).size(Pen.SIGNS + name).width();
      pieces.add(new Piece(Kind.SIGN, name, Maths.round(width) + 1));
    } else {
      String key = pen.graphics().keyName(actions.toArray(new Action[0]));
      pieces.add(new Piece(Kind.KEY, key, Lettering.SMALL.width(key) + KEY_MARGINS + SPACE));
    }
  }

  /** A touch button bears its action's name, which then need not be said again. */
  private void addWord(String word) {
    Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
    if (last != null && last.kind() == Kind.KEY && last.text().equals(word)) {
      pieces.set(pieces.size() - 1, new Piece(Kind.BUTTON, word, last.width()));
    } else if (!word.isEmpty()) {
      pieces.add(new Piece(Kind.WORD, word, Lettering.SMALL.width(word) + SPACE));
    }
  }

  int width() {
    int width = -SPACE;
    for (Piece piece : pieces) {
      width += piece.width();
    }
    return Math.max(0, width);
  }

  /** Breaks it into lines no wider than this, as far as its words allow. */
  List<Caption> wrapped(double width) {
    List<Caption> lines = new ArrayList<>();
    for (Piece piece : pieces) {
      if (lines.isEmpty() || lines.get(lines.size() - 1).width() + piece.width() > width) {
        lines.add(new Caption(pen));
      }
      lines.get(lines.size() - 1).pieces.add(piece);
    }
    return lines;
  }

  void draw(int x, int top, Align align, int color) {
    int left = leftFor(x, align);
    for (Piece piece : pieces) {
      switch (piece.kind()) {
        case WORD -> pen.text(piece.text(), left, top + 2, Align.LEFT, color);
        case KEY, BUTTON -> drawKey(piece, left, top, color);
        case SIGN ->
            pen.picture(Pen.SIGNS + piece.text(), left + (piece.width() - 1) / 2.0, top + 6);
      }
      left += piece.width();
    }
  }

  /** Draws it on the patch that marks what was earned with help. */
  void drawAssisted(int x, int top, Align align) {
    if (!pieces.isEmpty()) {
      pen.panel(
          leftFor(x, align) - 2, top, width() + 6, HEIGHT + 1, Palette.ASSISTED, Palette.ASSISTED);
      draw(x, top, align, Palette.PAPER);
    }
  }

  private int leftFor(int x, Align align) {
    return x - (align == Align.LEFT ? 0 : align == Align.RIGHT ? width() : width() / 2);
  }

  private void drawKey(Piece key, int left, int top, int color) {
    int width = key.width() - SPACE;
    pen.panel(left, top, width, HEIGHT, color, color);
    pen.box(left + 1, top + HEIGHT - 1, width - 2, 1, Palette.FAINT);
    pen.text(key.text(), left + 3, top + 1, Align.LEFT, Palette.INK);
  }
}
