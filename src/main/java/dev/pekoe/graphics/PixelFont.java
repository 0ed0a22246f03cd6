package dev.pekoe.graphics;

import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Patch;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Workplace;
import java.util.HashMap;
import java.util.Map;

/**
 * Letters cut from an image, which stay as sharp as the rest of a game's pixel art. The image is a
 * grid of white letters, each at the left of its cell. Each method that sets something returns a
 * copy, so a font can be a constant.
 */
public final class PixelFont {
  private record Letter(Patch patch, int advance) {}

  private final String key;
  private final int cellWidth;
  private final int cellHeight;
  private final Map<Character, Letter> letters = new HashMap<>();
  private int rows;
  private int scale = 1;

  /** A font with no letters yet, in the image with this key. */
  public PixelFont(String key, int cellWidth, int cellHeight) {
    if (cellWidth < 1 || cellHeight < 1) {
      throw new IllegalArgumentException("The cells of " + key + " need a size above 0");
    }
    this.key = key;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
  }

  /**
   * This font with the image's next row: its characters, and a digit for each that says how many
   * pixels it takes up, with the gap after it.
   */
  public PixelFont row(String characters, String widths) {
    if (characters.length() != widths.length() || !areDigits(widths)) {
      throw new IllegalArgumentException(
          "Row " + (rows + 1) + " of " + key + " needs one digit for each of its characters");
    }
    PixelFont font = copy();
    for (int i = 0; i < characters.length(); i++) {
      Patch patch = new Patch(key, i * cellWidth, rows * cellHeight, cellWidth, cellHeight);
      font.letters.put(characters.charAt(i), new Letter(patch, widths.charAt(i) - '0'));
    }
    font.rows++;
    return font;
  }

  /** This font at a whole number of times its image's size. */
  public PixelFont enlarged(int times) {
    if (times < 1) {
      throw new IllegalArgumentException("Cannot enlarge " + key + " " + times + " times");
    }
    PixelFont font = copy();
    font.scale = times;
    return font;
  }

  /** How wide a line is, with the gap after its last letter. */
  public int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i++) {
      width += advanceOf(text.charAt(i));
    }
    return width;
  }

  /**
   * Draws one line from {@code top} down. A character that the font lacks, as on the key of some
   * keyboard, is drawn by {@link Graphics#text} in the room of one cell.
   */
  public void draw(Graphics graphics, String text, double x, double top, Align align, int color) {
    graphics.assets.expect(key, Kinds.IMAGE);
    Workplace workplace = graphics.workplace();
    Easel easel = workplace.easel();
    Projection view = workplace.view();
    double across = cellWidth * scale;
    double down = cellHeight * scale;
    // Centring goes by whole pixels of the art, so that a line stays on its grid.
    int before = align == Align.LEFT ? 0 : align == Align.RIGHT ? width(text) : width(text) / 2;
    double left = x - before;
    for (int i = 0; i < text.length(); i++) {
      Letter letter = letters.get(text.charAt(i));
      if (letter == null) {
        graphics.text(
            text.substring(i, i + 1), left + across / 2, top + down / 2, down, Align.CENTER, color);
      } else if (easel != null) {
        easel.shade(color, 1);
        easel.draw(
            letter.patch(),
            0,
            view.uprightX(left + across / 2),
            view.uprightY(top + down / 2),
            across * view.scale,
            down * view.scale,
            0);
      }
      left += advanceOf(text.charAt(i));
    }
  }

  private int advanceOf(char character) {
    Letter letter = letters.get(character);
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
