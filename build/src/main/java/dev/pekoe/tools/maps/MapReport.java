package dev.pekoe.tools.maps;

import dev.pekoe.tools.project.BuildFailure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Says what the build reads from one map file. */
public final class MapReport {
  private MapReport() {}

  /** Throws a {@link BuildFailure} for a map that the build would refuse. */
  public static List<String> of(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BuildFailure("There is no file " + file);
    }
    ProjectFile source = ProjectFile.of(rootOf(file.toAbsolutePath().normalize()), file);
    List<String> lines = new ArrayList<>();
    for (MapFile.Member member : describe(source, lines).members()) {
      ProjectFile map = ProjectFile.of(source.root(), source.root().resolve(member.key()));
      if (describe(map, lines).levels().size() != 1) {
        throw new BuildFailure(source.key() + ": " + member.key() + " must be a Tiled map");
      }
    }
    return lines;
  }

  private static MapFile describe(ProjectFile source, List<String> lines) {
    MapReader reader = new MapReader();
    MapFile file = reader.read(source);
    lines.addAll(reader.lines);
    reader.passedOver.forEach(note -> lines.add("Passed over in " + note));
    return file;
  }

  /** A map that is in no project, and in no assets folder, may use files from anywhere. */
  private static Path rootOf(Path file) {
    Path root = file;
    for (Path above = file.getParent(); above != null; above = above.getParent()) {
      if (Files.isRegularFile(above.resolve("pekoe.properties"))
          || file.startsWith(above.resolve("assets"))) {
        return above;
      }
      root = above;
    }
    return root;
  }
}
