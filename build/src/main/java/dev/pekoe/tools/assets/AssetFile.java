package dev.pekoe.tools.assets;

import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A file of the assets folder that the build has a use for, not yet read. */
public record AssetFile(String key, Path path, String kind) {
  /** In the key of a sprite that the build cuts from a map's tileset. */
  public static final String TILE = "#tile=";

  private static final String JSON = "json";
  private static final String ASEPRITE = "ase|aseprite";
  private static final Map<String, String> KINDS =
      Map.of(
          "png", "image", "jpg", "image", "jpeg", "image", "webp", "image", "gif", "image", "svg",
          "drawing", "wav", "sound", "mp3", "sound", "ogg", "sound", "woff2", "font");

  /** Hidden files, backups, archive litter, and the folder of sources. */
  private static final String LEFT_OUT =
      "(?s)assets/source/.*|.*/(\\.|__MACOSX/|@eaDir/|node_modules/|~\\$|#).*|.*~";

  static List<AssetFile> in(Path folder) throws IOException {
    return named(folder, JSON + "|" + ASEPRITE + "|" + String.join("|", KINDS.keySet()));
  }

  /** The files whose endings match a pattern, such as {@code tmx|tmj}. */
  public static List<AssetFile> named(Path folder, String endings) throws IOException {
    List<AssetFile> files = new ArrayList<>();
    for (Path file : Folders.filesIn(folder)) {
      String key = keyOf(folder, file);
      if (endingOf(key).matches(endings) && !key.matches(LEFT_OUT)) {
        files.add(new AssetFile(key, file, kindOf(key)));
      }
    }
    return files;
  }

  /** How the page decodes a file, or else its ending. */
  public static String kindOf(String key) {
    return KINDS.getOrDefault(endingOf(key), endingOf(key));
  }

  private static String endingOf(String key) {
    return key.substring(key.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  /** Such a file may be a sheet, and is never sent to the page. */
  public boolean isJson() {
    return kind.equals(JSON);
  }

  /** Whether a key is that of one of Aseprite's own files, which the build makes a sheet of. */
  public static boolean isAseprite(String key) {
    return endingOf(key).matches(ASEPRITE);
  }

  /** macOS spells an accent in a file's name as two characters, where an editor types one. */
  private static String keyOf(Path folder, Path file) {
    // Through a URI, since Java cannot spell the name directly under a locale such as POSIX.
    return Normalizer.normalize(
        "assets/" + folder.toUri().relativize(file.toUri()).getPath(), Normalizer.Form.NFC);
  }
}
