package dev.pekoe.tools.assets;

import dev.pekoe.tools.assets.aseprite.AsepriteFile;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What a project's assets folder holds.
 *
 * @param files the images, sounds and fonts, by key
 * @param sheets the sprite sheets
 * @param warnings what was passed over, or could be read in two ways
 */
public record AssetFolder(Map<String, Asset> files, List<Sheet> sheets, List<String> warnings) {
  /** Its kind tells the page how to decode its bytes. */
  public record Asset(String kind, byte[] bytes) {}

  /** That of a project with no assets. */
  public static final AssetFolder EMPTY = new AssetFolder(Map.of(), List.of(), List.of());

  private static final int LARGEST_MEGABYTES = 200;

  /** Throws a {@link BuildFailure} for a broken sheet, or a file that is too large. */
  public static AssetFolder read(Path folder) throws IOException {
    Map<String, Asset> files = new TreeMap<>();
    Set<String> warnings = new LinkedHashSet<>();
    List<Sheet> sheets = new ArrayList<>();
    List<AssetFile> listed = AssetFile.in(folder);
    for (AssetFile file : listed) {
      if (Files.size(file.path()) >> 20 >= LARGEST_MEGABYTES) {
        throw new BuildFailure(
            file.key() + " is larger than the " + LARGEST_MEGABYTES + " MB that one asset may be");
      } else if (AssetFile.isAseprite(file.key())) {
        byte[] bytes = Files.readAllBytes(file.path());
        if (AsepriteFile.isOne(bytes)) {
          AsepriteSheet sprite = AsepriteSheet.read(file.key(), bytes, about(file, warnings));
          files.put(sprite.sheet().image(), sprite.image());
          sheets.add(sprite.sheet());
        } else {
          about(file, warnings).accept("it is left out, since it " + AsepriteFile.whyNotOne(bytes));
        }
      } else if (!file.isJson()) {
        byte[] bytes = Files.readAllBytes(file.path());
        if (file.kind().equals("drawing")) {
          bytes = SvgSize.sized(bytes, about(file, warnings));
        }
        files.put(file.key(), new Asset(file.kind(), bytes));
      }
    }
    for (AssetFile file : listed.stream().filter(AssetFile::isJson).toList()) {
      SheetImage image = new SheetImage(file.key(), files.keySet());
      Consumer<String> warn = about(file, warnings);
      SheetJson.parse(file.key(), Files.readAllBytes(file.path()), image, warn)
          .ifPresent(json -> sheets.add(SheetReader.read(json, image, warn)));
    }
    return new AssetFolder(files, sheets, List.copyOf(warnings));
  }

  private static Consumer<String> about(AssetFile file, Set<String> warnings) {
    return warning -> warnings.add(file.key() + ": " + warning);
  }
}
