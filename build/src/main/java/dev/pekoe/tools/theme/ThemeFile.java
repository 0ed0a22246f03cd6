package dev.pekoe.tools.theme;

import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.TextFiles;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeSet;

/** The values in one theme's file. Each is checked as it is read, and an empty one is left out. */
final class ThemeFile {
  final String name;

  private final Properties values;
  private final AssetFolder assets;
  private final List<String> known = new ArrayList<>();

  ThemeFile(AssetFile file, AssetFolder assets) throws IOException {
    name = file.key();
    this.assets = assets;
    values = TextFiles.properties(name, file.path());
  }

  /** Call it once every key has been read. */
  void requireNoOtherKeys() {
    for (String key : new TreeSet<>(values.stringPropertyNames())) {
      if (!known.contains(key)) {
        throw new BuildFailure(
            name
                + " has the unknown key \""
                + key
                + "\". The keys are "
                + String.join(", ", known));
      }
    }
  }

  Map<Role, Color> colors() {
    Map<Role, Color> colors = new EnumMap<>(Role.class);
    for (Role role : Role.values()) {
      String value = text(role.key, Color.PATTERN, "a colour such as #4de1ff");
      if (!value.isEmpty()) {
        colors.put(role, Color.parse(value));
      }
    }
    return colors;
  }

  int pixels(String key, int preset, int least, int most) {
    String wanted = "a whole number of pixels from " + least + " to " + most;
    String value = text(key, "\\d{1,4}(px)?", wanted);
    int pixels = value.isEmpty() ? preset : Integer.parseInt(value.replace("px", ""));
    if (pixels < least || pixels > most) {
      throw refusal(key, wanted);
    }
    return pixels;
  }

  /** The key of an asset of one of some kinds, or nothing. */
  String asset(String key, String wanted, String... kinds) {
    String value = raw(key);
    AssetFolder.Asset asset = assets.files().get(value);
    if (!value.isEmpty() && (asset == null || !List.of(kinds).contains(asset.kind()))) {
      throw refusal(key, wanted + " that is in the assets folder, named by its path");
    }
    return value;
  }

  String text(String key, String pattern, String wanted) {
    String value = raw(key);
    if (!value.isEmpty() && !value.matches(pattern)) {
      throw refusal(key, wanted);
    }
    return value;
  }

  String raw(String key) {
    if (!known.contains(key)) {
      known.add(key);
    }
    return Normalizer.normalize(values.getProperty(key, "").strip(), Normalizer.Form.NFC);
  }

  BuildFailure refusal(String key, String wanted) {
    return new BuildFailure(
        name + ": " + key + " must be " + wanted + ", but is \"" + raw(key) + "\"");
  }
}
