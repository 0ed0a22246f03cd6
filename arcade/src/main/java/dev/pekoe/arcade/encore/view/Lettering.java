package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.graphics.PixelFont;
import dev.pekoe.ui.Numerals;
import java.util.List;

/** The font, and the words for what the model has as numbers. */
final class Lettering {
  static final PixelFont SMALL =
      new PixelFont(Pen.FOLDER + "font.png", 8, 9)
          .row("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "55555555455566656556586666")
          .row("abcdefghijklmnopqrstuvwxyz", "55455455235365555454566555")
          .row("0123456789 .,:;!?'`-+=*/\\%", "55555555553232325234444446")
          .row("()[]<>←→↑↓·", "33334488662");
  static final PixelFont LARGE = SMALL.enlarged(2);

  private static final List<String> CHAPTERS = List.of("Backstage", "The Rafters", "The Roof");
  private static final List<String> MEDALS = List.of("bronze", "silver", "gold");

  private Lettering() {}

  /** Ticks as seconds, to a hundredth, which is fine enough to tell any two apart. */
  static String seconds(int ticks) {
    return Numerals.fixed(ticks / 60.0, 2);
  }

  static String act(int chapter) {
    return "Act " + "I".repeat(chapter);
  }

  static String chapter(int chapter) {
    return CHAPTERS.get(chapter - 1);
  }

  static String echoes(int count) {
    return count == 0 ? "no echoes" : count == 1 ? "1 echo" : count + " echoes";
  }

  static String medal(Medal medal) {
    return MEDALS.get(medal.ordinal());
  }
}
