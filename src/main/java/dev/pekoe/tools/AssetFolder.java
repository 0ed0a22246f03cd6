package dev.pekoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a project's assets folder holds.
 *
 * @param files the images, sounds and fonts, by key
 * @param sheets the sprite sheets
 */
record AssetFolder(Map<String, Asset> files, List<Sheet> sheets) {
  /** Its kind tells the page how to decode it. */
  record Asset(Path file, String kind) {}

  private static final Map<String, String> KINDS =
      Map.of(
          "png", "image", "jpg", "image", "jpeg", "image", "webp", "image", "gif", "image", "svg",
          "drawing", "wav", "sound", "mp3", "sound", "ogg", "sound", "woff2", "font");

  /** Hidden files, backups, archive litter, and the folder of sources. */
  private static final String LEFT_OUT =
      "(?s)assets/source/.*|.*/(\\.|__MACOSX/|@eaDir/|node_modules/|~\\$|#).*|.*~";

  private static final int LARGEST_MEGABYTES = 200;

  static AssetFolder read(Path folder) throws IOException {
    return read(folder, true);
  }

  static AssetFolder read(Path folder, boolean withSheets) throws IOException {
    Map<String, Asset> files = new TreeMap<>();
    List<Path> descriptions = new ArrayList<>();
    for (Path file : Folders.filesIn(folder)) {
      String key = keyOf(folder, file);
      String extension = key.substring(key.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
      String kind = KINDS.get(extension);
      if (key.matches(LEFT_OUT) || (kind == null && !(withSheets && extension.equals("json")))) {
        continue;
      }
      if (Files.size(file) >> 20 >= LARGEST_MEGABYTES) {
        throw new BuildFailure(
            key + " is larger than the " + LARGEST_MEGABYTES + " MB that one asset may be");
      } else if (kind == null) {
        descriptions.add(file);
      } else {
        files.put(key, new Asset(file, kind));
      }
    }
    List<Sheet> sheets = new ArrayList<>();
    for (Path file : descriptions) {
      SheetReader.read(keyOf(folder, file), TextFiles.read(file), files.keySet())
          .ifPresent(sheets::add);
    }
    return new AssetFolder(files, sheets);
  }

  /** macOS spells an accent in a file's name as two characters, where an editor types one. */
  private static String keyOf(Path folder, Path file) {
    // Through a URI, since Java cannot spell the name directly under a locale such as POSIX.
    return Normalizer.normalize(
        "assets/" + folder.toUri().relativize(file.toUri()).getPath(), Normalizer.Form.NFC);
  }
}
