package dev.pekoe.tools.site;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.compiler.WebCompiler;
import dev.pekoe.tools.maps.MapFolder;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes released builds of a project, whose classes must be on the class path. The same sources
 * give the same bytes.
 */
public final class Packager {
  /** Zip files hold times, and this one never changes. */
  private static final LocalDateTime ZIPPED_AT = LocalDateTime.of(2000, 1, 1, 0, 0);

  private record Build(Site site, List<String> warnings, List<String> mapFilesElsewhere) {}

  private Packager() {}

  /** Writes the site, its zip and its single file, and returns lines for the author to read. */
  public static List<String> release(Project project) throws IOException {
    Path output = project.target().resolve("dist");
    // First, so that a broken sheet is named before the long part.
    AssetFolder assets = AssetFolder.read(project.assets());
    Build build = compile(project, assets, output);
    // For the scripts, which otherwise look for changes in the assets alone.
    Files.write(project.target().resolve("map-files"), build.mapFilesElsewhere());
    return release(project, build.site(), build.warnings());
  }

  static List<String> release(Project project, Site site, List<String> ofAssets)
      throws IOException {
    Map<String, byte[]> files = site.files();
    Files.writeString(project.target().resolve(project.name() + ".html"), site.singleFile());
    zip(files, project.target().resolve(project.name() + ".zip"));
    // For the scripts, which cannot read pekoe.properties in every form that it may have.
    Files.writeString(project.target().resolve("name"), project.name());
    Files.writeString(project.target().resolve("preview"), project.preview());
    write(files, project.target().resolve("dist"));
    Map<String, Integer> sizes = new TreeMap<>();
    files.forEach((path, bytes) -> sizes.put(path, bytes.length));
    List<String> lines = new ArrayList<>(List.of(SizeReport.of(site)));
    Stream.concat(ofAssets.stream(), ItchLimits.warnings(sizes).stream())
        .forEach(warning -> lines.add("Warning: " + warning));
    return lines;
  }

  /** Builds only the site, into a folder, replacing the one there. */
  public static void build(Project project, Path output) throws IOException {
    write(compile(project, AssetFolder.read(project.assets()), output).site().files(), output);
  }

  private static Build compile(Project project, AssetFolder assets, Path output)
      throws IOException {
    if (!Files.exists(output.resolve(Site.PAGE)) && !Folders.filesIn(output).isEmpty()) {
      throw new BuildFailure(
          output + " holds files that are not a built site, so it is left alone");
    }
    WebCompiler compiler =
        new WebCompiler(project, output.resolveSibling(output.getFileName() + "-classes"));
    MapFolder maps =
        compiler.usesMaps() ? MapFolder.read(project.root(), assets) : MapFolder.none(assets);
    compiler.embed(maps.packed());
    // One after the other: TeaVM orders its output by a counter that all threads share.
    return new Build(
        new Site(project, maps.assets(), compiler.wasm(), compiler.javaScript()),
        maps.assets().warnings(),
        maps.filesElsewhere().stream().map(Path::toString).toList());
  }

  private static void write(Map<String, byte[]> files, Path output) throws IOException {
    Path page = Files.createDirectories(output).resolve(Site.PAGE);
    // The page is emptied first and dated last, so a build that is cut short is never taken for a
    // whole one.
    Files.writeString(page, "");
    Files.setLastModifiedTime(page, FileTime.fromMillis(0));
    Folders.empty(output.resolve("assets"));
    try (Stream<Path> old = Files.list(output)) {
      for (Path file :
          old.filter(path -> !Files.isDirectory(path) && !path.equals(page)).toList()) {
        Files.delete(file);
      }
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (!file.getKey().equals(Site.PAGE)) {
        Files.write(output.resolve(file.getKey()), file.getValue());
      }
    }
    Files.write(page, files.get(Site.PAGE));
  }

  private static void zip(Map<String, byte[]> files, Path output) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(output))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(ZIPPED_AT);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
  }
}
