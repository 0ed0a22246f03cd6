package dev.pekoe.tools.theme;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One theme, checked and complete.
 *
 * @param font that of text
 * @param corners the radius of a card's corners, in pixels
 * @param border the width of a card's border, in pixels
 * @param shadow glow, soft, hard or none
 * @param sounds their keys by occasion, or empty text for silence
 */
record Theme(
    Palette palette,
    Font font,
    Font headingFont,
    int corners,
    int border,
    String shadow,
    Frame frame,
    Map<String, String> sounds,
    double soundVolume) {
  /** Pekoe's own corners, to which the style sheet's other radii are in proportion. */
  static final int CORNERS = 16;

  /** A file among the assets, or else a list of the browser's families, or neither. */
  record Font(String asset, String families) {
    private static final String FAMILY = "\\s*([\"']?)[\\p{L}\\p{N} -]+\\%d\\s*";

    static Font read(ThemeFile file, String key) {
      if (file.raw(key).matches(".*[./].*")) {
        return new Font(file.asset(key, "a WOFF2 font", "font"), "");
      }
      String list = FAMILY.formatted(1) + "(?:," + FAMILY.formatted(2) + "){0,20}";
      return new Font(
          "", file.text(key, list, "a WOFF2 asset, or families such as Georgia, serif"));
    }
  }

  /** A nine-slice image around each card, if its key is not empty. */
  record Frame(String image, int slice, int width) {
    static Frame read(ThemeFile file) {
      String image = file.asset("frame", "an image", "image", "drawing");
      int slice = file.pixels("frameSlice", 16, 1, 1024);
      return new Frame(image, slice, file.pixels("frameWidth", Math.min(slice, 16), 1, 32));
    }
  }

  static Theme read(ThemeFile file) {
    Map<Role, Color> given = file.colors();
    Theme theme =
        new Theme(
            new Palette(given),
            Font.read(file, "font"),
            Font.read(file, "headingFont"),
            file.pixels("corners", CORNERS, 0, 40),
            file.pixels("border", 1, 0, 8),
            file.text("shadow", "glow|soft|hard|none", "glow, soft, hard or none"),
            Frame.read(file),
            soundsOf(file),
            volumeOf(file));
    file.requireNoOtherKeys();
    ContrastCheck.require(file.name, theme.palette, given.keySet());
    return theme;
  }

  private static Map<String, String> soundsOf(ThemeFile file) {
    Map<String, String> sounds = new TreeMap<>();
    for (String occasion : List.of("open", "move", "choose")) {
      sounds.put(occasion, file.asset(occasion + "Sound", "a sound", "sound"));
    }
    return sounds;
  }

  private static double volumeOf(ThemeFile file) {
    String volume = file.text("soundVolume", "0|0?\\.\\d+|1(\\.0+)?", "a number from 0 to 1");
    return volume.isEmpty() ? 1 : Double.parseDouble(volume);
  }
}
