package dev.pekoe.tools.data;

import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataUnpacker;
import dev.pekoe.data.internal.PackedData;
import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.maps.internal.PackedMaps;
import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.maps.MapFolder;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The data files that a game's calls name. A call whose key is computed takes each file that the
 * key could be, and such a file must fit at least one call.
 */
public final class DataFolder {
  /** A key that could have any ending is not taken for one of these. */
  private static final String NOT_DATA =
      "image|drawing|sound|font|ase|aseprite|tmx|tmj|tsx|tsj|tx|tj|world|ldtk|ldtkl";

  private static final Set<String> LOADERS =
      Set.of(PackedData.class.getName(), PackedMaps.class.getName());

  private final DataTypes types;
  private final Map<String, AssetFile> files;
  private final Map<String, String> packedByHeading = new TreeMap<>();
  private final Set<String> read = new HashSet<>();
  private final Set<String> readAsJson = new HashSet<>();
  private final Map<String, BuildFailure> misfits = new TreeMap<>();

  private DataFolder(Path root, DataTypes types) throws IOException {
    this.types = types;
    files = new TreeMap<>();
    AssetFile.named(root.resolve("assets"), "(?s).*").forEach(file -> files.put(file.key(), file));
  }

  /** Throws a {@link BuildFailure} for the first file that is missing, or does not fit. */
  public static DataFolder read(Path root, DataCalls calls, AssetFolder assets) throws IOException {
    DataFolder folder = new DataFolder(root, calls.types);
    for (DataCalls.Typed typed : calls.calls) {
      if (typed.call().isComputed()) {
        folder.addMatches(typed);
      } else {
        folder.add(folder.file(typed.call().key(), typed.call().caller() + ": "), typed);
      }
    }
    for (Map.Entry<String, BuildFailure> misfit : folder.misfits.entrySet()) {
      String key = misfit.getKey();
      if (!folder.read.contains(key)
          && !isSheet(key, assets)
          && !MapFolder.isMap(folder.file(key, "").path())) {
        throw misfit.getValue();
      }
    }
    return folder;
  }

  /** One file's values for the JVM, by way of the packed form that a browser gets. */
  public static DataUnpacker.Unpacked unpack(Path root, String key, Class<?> type, DataForm form)
      throws IOException {
    DataTypes types = new DataTypes();
    DataType whole = types.ofFile(type, form, key);
    return DataFile.read(new DataFolder(root, types).file(key, ""), form, whole, types).unpack();
  }

  /** All of them, as {@code PackedData.findIn} takes them. */
  public String packed() {
    StringBuilder all = new StringBuilder();
    packedByHeading.forEach((heading, packed) -> all.append(heading).append(packed));
    return all.append('\n').toString();
  }

  /** The files that fit a game's records, and so are not maps, whatever they look like. */
  public Set<String> jsonKeys() {
    return readAsJson;
  }

  private AssetFile file(String key, String caller) {
    AssetFile file = files.get(key);
    if (file == null) {
      String nearest = Spelling.nearest(key, List.copyOf(files.keySet()));
      throw new BuildFailure(
          caller
              + "There is no data file "
              + key
              + (nearest == null
                  ? ". Put it in assets/, and start its key with that."
                  : ". Did you mean " + nearest + "?"));
    }
    return file;
  }

  private void addMatches(DataCalls.Typed typed) throws IOException {
    DataCall call = typed.call();
    boolean anyEnding = call.key().endsWith(DataCall.ANY);
    Pattern keys = call.keys();
    List<AssetFile> matches =
        files.values().stream()
            .filter(file -> keys.matcher(file.key()).matches())
            .filter(file -> !anyEnding || !file.kind().matches(NOT_DATA))
            .filter(file -> !anyEnding || call.form().isJson() || !file.isJson())
            .toList();
    if (matches.isEmpty()) {
      throw new BuildFailure(
          call.caller() + ": There is no data file with a key like " + call.shownKey());
    }
    for (AssetFile file : matches) {
      try {
        add(file, typed);
      } catch (BuildFailure e) {
        if (!anyEnding || file.kind().equals(call.form().isJson() ? "json" : "txt")) {
          String why = "\n" + call.caller() + " can read it, as " + call.shownKey() + ".";
          misfits.putIfAbsent(file.key(), new BuildFailure(e.getMessage() + why));
        }
      }
    }
  }

  private void add(AssetFile file, DataCalls.Typed typed) throws IOException {
    DataForm form = typed.call().form();
    String heading = PackedData.heading(file.key(), types.numberOf(typed.type()), form);
    if (packedByHeading.containsKey(heading)) {
      return;
    }
    DataFile checked = DataFile.read(file, form, typed.file(), types);
    runConstructors(checked);
    packedByHeading.put(heading, checked.packed());
    read.add(file.key());
    if (form.isJson()) {
      readAsJson.add(file.key());
    }
  }

  /** A record that loads a file or calls the browser as it is made needs a running game. */
  private static void runConstructors(DataFile file) {
    try {
      file.unpack();
    } catch (LinkageError e) {
      // That was in a static initialiser, or a native method.
    } catch (BuildFailure e) {
      Throwable thrown = e.getCause();
      if (thrown == null
          || Arrays.stream(thrown.getStackTrace())
              .noneMatch(frame -> LOADERS.contains(frame.getClassName()))) {
        throw e;
      }
    }
  }

  private static boolean isSheet(String key, AssetFolder assets) {
    return assets.sheets().stream()
        .anyMatch(sheet -> sheet.clips().stream().anyMatch(clip -> clip.key().equals(key)));
  }
}
