package dev.pekoe.graphics;

import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Graphemes;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A bitmap font, which stays as sharp as the rest of a game's pixel art. Its image is a grid of
 * white glyphs, each at the left of its cell. Each method that changes a setting returns a copy, so
 * a font can be a constant.
 */
public final class PixelFont {
  private record Letter(ImageRegion region, int advance) {}

  private final String key;
  private final int cellWidth;
  private final int cellHeight;
  private final Map<Character, Letter> letters = new HashMap<>();
  private int rows;
  private int scale = 1;

  /** A font with no characters yet, whose glyphs are in the image with this key. */
  public PixelFont(String key, int cellWidth, int cellHeight) {
    if (cellWidth < 1 || cellHeight < 1) {
      throw new IllegalArgumentException("The cells of " + key + " need a size above 0");
    }
    this.key = key;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
  }

  /**
   * Returns this font with the image's next row added. {@code widths} has one digit for each
   * character, which is its width in pixels including the gap after it.
   */
  public PixelFont row(String characters, String widths) {
    if (characters.length() != widths.length() || !areDigits(widths)) {
      throw new IllegalArgumentException(
          "Row " + (rows + 1) + " of " + key + " needs one digit for each of its characters");
    }
    PixelFont font = copy();
    for (int i = 0; i < characters.length(); i++) {
      ImageRegion region =
          new ImageRegion(key, i * cellWidth, rows * cellHeight, cellWidth, cellHeight);
      font.letters.put(characters.charAt(i), new Letter(region, widths.charAt(i) - '0'));
    }
    font.rows++;
    return font;
  }

  /** Returns this font scaled by a whole number. */
  public PixelFont enlarged(int times) {
    if (times < 1) {
      throw new IllegalArgumentException("Cannot enlarge " + key + " " + times + " times");
    }
    PixelFont font = copy();
    font.scale = times;
    return font;
  }

  /** Returns the width of a line, including the gap after its last character. */
  public int width(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); ) {
      int end = endOfGlyph(text, at);
      width += advanceOf(letterOf(text, at, end));
      at = end;
    }
    return width;
  }

  /**
   * Draws one line of text, with its top edge at {@code top}. A character that the font lacks is
   * drawn with {@link Graphics#text}, in the space of one cell.
   */
  public void draw(Graphics graphics, String text, double x, double top, Align align, int color) {
    graphics.assets.expect(key, Kinds.IMAGE);
    Surface surface = graphics.surface();
    DrawState state = graphics.drawState();
    Projection view = state.transform;
    state.push();
    state.tint = color;
    state.flips = 0;
    double across = cellWidth * scale;
    double down = cellHeight * scale;
    // Centring goes by whole pixels of the art, so that a line stays on its grid.
    int before = align == Align.LEFT ? 0 : align == Align.RIGHT ? width(text) : width(text) / 2;
    double left = x - before;
    for (int at = 0; at < text.length(); ) {
      int end = endOfGlyph(text, at);
      Letter letter = letterOf(text, at, end);
      if (letter == null) {
        graphics.text(
            text.substring(at, end), left + across / 2, top + down / 2, down, Align.CENTER, color);
      } else {
        surface.region(
            letter.region(),
            view.uprightX(left + across / 2),
            view.uprightY(top + down / 2),
            across * view.scale,
            down * view.scale,
            0);
      }
      left += advanceOf(letter);
      at = end;
    }
    state.pop();
  }

  /** A character is drawn whole, unless the font has a letter for each of its parts. */
  private int endOfGlyph(String text, int start) {
    int end = Graphemes.next(text, start);
    for (int at = start; at < end; at++) {
      if (!letters.containsKey(text.charAt(at))) {
        return end;
      }
    }
    return start + 1;
  }

  private @Nullable Letter letterOf(String text, int start, int end) {
    return end == start + 1 ? letters.get(text.charAt(start)) : null;
  }

  private int advanceOf(@Nullable Letter letter) {
    return scale * (letter == null ? cellWidth : letter.advance());
  }

  private static boolean areDigits(String text) {
    boolean all = true;
    for (int i = 0; i < text.length(); i++) {
      all &= text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return all;
  }

  private PixelFont copy() {
    PixelFont font = new PixelFont(key, cellWidth, cellHeight);
    font.letters.putAll(letters);
    font.rows = rows;
    font.scale = scale;
    return font;
  }
}
