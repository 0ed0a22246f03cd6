package dev.pekoe.tools.maps;

import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.assets.Sheet;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The maps among a project's assets. They are read only for a game that loads one, so any other
 * builds whatever lies there.
 *
 * @param packed all of them, as {@code PackedMaps.findIn} takes them
 * @param assets the project's, with the images, sprites and warnings of the maps
 * @param filesElsewhere what they use from outside the assets folder
 */
public record MapFolder(String packed, AssetFolder assets, List<Path> filesElsewhere) {
  /** What tells a map from a sheet or a tileset, even if it is broken. */
  private static final Pattern JSON_OF_A_MAP =
      Pattern.compile(
          "\"(nextobjectid|renderorder|jsonVersion)\"\\s*:|\"type\"\\s*:\\s*\"(map|tilelayer)\"");

  /** That of a game that loads no map. */
  public static MapFolder none(AssetFolder assets) {
    return new MapFolder("", assets, List.of());
  }

  /** Throws a {@link BuildFailure} for the first map that is broken. */
  public static MapFolder read(Path root, AssetFolder assets) throws IOException {
    return read(root, assets, Set.of());
  }

  /** The same, without the files that the game reads as data. */
  public static MapFolder read(Path root, AssetFolder assets, Set<String> data) throws IOException {
    StringBuilder packed = new StringBuilder("\n");
    Map<String, AssetFolder.Asset> files = new TreeMap<>(assets.files());
    Map<String, Sheet> sprites = new TreeMap<>();
    List<String> warnings = new ArrayList<>(assets.warnings());
    List<Path> filesRead = new ArrayList<>();
    Map<String, Path> maps = mapsIn(root);
    maps.keySet().removeAll(data);
    for (String key : maps.keySet()) {
      MapReader reader = new MapReader();
      packed.append(key).append('\t').append(pack(reader, root, maps, key)).append('\n');
      reader.images.files.forEach(files::putIfAbsent);
      sprites.putAll(reader.images.sprites);
      reader.passedOver.forEach(note -> warnings.add("passed over in " + note));
      filesRead.addAll(reader.filesRead);
    }
    List<Sheet> sheets = new ArrayList<>(assets.sheets());
    sheets.addAll(sprites.values());
    Path inside = root.resolve("assets").toAbsolutePath().normalize();
    return new MapFolder(
        packed.toString(),
        new AssetFolder(files, sheets, warnings.stream().distinct().toList()),
        filesRead.stream().filter(file -> !file.startsWith(inside)).distinct().toList());
  }

  /** One map file, just as a build packs it. */
  public static String pack(Path root, String key) throws IOException {
    return pack(new MapReader(), root, mapsIn(root), key);
  }

  private static String pack(MapReader reader, Path root, Map<String, Path> maps, String key) {
    Path path = maps.get(key);
    if (path == null) {
      String nearest = Spelling.nearest(key, List.copyOf(maps.keySet()));
      throw new IllegalArgumentException(
          "The build has no map "
              + key
              + (nearest == null ? "" : ". Did you mean " + nearest + "?"));
    }
    MapFile file = reader.read(ProjectFile.of(root, path));
    for (MapFile.Member member : file.members()) {
      if (!maps.containsKey(member.key()) || member.key().matches("(?i).*\\.(world|ldtk)")) {
        throw new BuildFailure(
            key
                + ": "
                + member.key()
                + " must be a Tiled map in assets/, and not in assets/source/");
      }
    }
    return Packer.pack(file);
  }

  private static Map<String, Path> mapsIn(Path root) throws IOException {
    Map<String, Path> maps = new TreeMap<>();
    for (AssetFile file : AssetFile.named(root.resolve("assets"), "tmx|tmj|world|ldtk|json")) {
      // LDtk keeps its backups in a folder beside the project.
      if (!file.key().matches("(?s).*/backups/.*\\.ldtk")
          && (!file.isJson() || isMap(file.path()))) {
        maps.put(file.key(), file.path());
      }
    }
    return maps;
  }

  /** Whether a JSON file looks like a map. */
  public static boolean isMap(Path json) throws IOException {
    return JSON_OF_A_MAP.matcher(TextFiles.decode(Files.readAllBytes(json))).find();
  }
}
