package dev.pekoe.tools.site;

import dev.pekoe.tools.LaunchedGames;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.check.BuildCheck;
import dev.pekoe.tools.check.SnapshotCheck;
import dev.pekoe.tools.compiler.WebCompiler;
import dev.pekoe.tools.data.DataFolder;
import dev.pekoe.tools.maps.MapFolder;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.OnlineServers;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes released builds. In a JVM that was started with {@code -XX:hashCode=2}, the same sources
 * give the same bytes: identity hashes order some of TeaVM's output.
 */
public final class Packager {
  /** Zip files hold times, and this one never changes. */
  private static final LocalDateTime ZIPPED_AT = LocalDateTime.of(2000, 1, 1, 0, 0);

  record Build(Site site, List<String> warnings, List<Path> mapFilesElsewhere) {}

  private Packager() {}

  /** Writes the site, its zip and its single file, unless the {@link BuildCheck} finds an error. */
  public static BuildResult release(BuildRequest request) throws IOException {
    Project project = request.project();
    BuildCheck check =
        BuildCheck.of(project, request.classPath(), AssetFolder.read(project.assets()));
    if (!check.errors().isEmpty()) {
      throw new BuildFailure(check.errors());
    }
    Build build = compile(project, request.classPath(), request.target().resolve("dist"));
    List<String> warnings =
        Stream.concat(check.warnings().stream(), build.warnings().stream()).toList();
    return release(request, new Build(build.site(), warnings, build.mapFilesElsewhere()));
  }

  static BuildResult release(BuildRequest request, Build build) throws IOException {
    Project project = request.project();
    Path target = Files.createDirectories(request.target());
    Path site = target.resolve("dist");
    Path zip = target.resolve(project.name() + ".zip");
    Path singleFile = target.resolve(project.name() + ".html");
    Map<String, byte[]> files = build.site().files();
    Files.writeString(singleFile, build.site().singleFile());
    zip(files, zip);
    write(files, site);

    Map<String, Integer> sizes = new TreeMap<>();
    files.forEach((path, bytes) -> sizes.put(path, bytes.length));
    List<String> warnings = new ArrayList<>(build.warnings());
    warnings.addAll(build.site().warnings());
    warnings.addAll(ItchLimits.warnings(sizes));
    warnings.addAll(OnlineServers.read(project.root()).warnings());
    List<Path> inputs = new ArrayList<>(build.mapFilesElsewhere());
    inputs.addAll(
        List.of(project.root().resolve(Project.FILE), project.assets(), project.webapp()));
    if (!project.preview().isEmpty()) {
      inputs.add(project.root().resolve(project.preview()));
    }
    return new BuildResult(site, zip, singleFile, SizeReport.of(build.site()), warnings, inputs);
  }

  /** Builds only the site, unchecked, into a folder, replacing the one there. */
  public static void build(Project project, List<Path> classPath, Path output) throws IOException {
    write(compile(project, classPath, output).site().files(), output);
  }

  private static Build compile(Project project, List<Path> classPath, Path output)
      throws IOException {
    // First, so that a broken sheet is named before the long part.
    AssetFolder assets = AssetFolder.read(project.assets());
    if (!Files.exists(output.resolve(Site.PAGE)) && !Folders.filesIn(output).isEmpty()) {
      throw new BuildFailure(
          output + " contains files that are not a built site, so nothing was written there");
    }
    WebCompiler compiler =
        new WebCompiler(
            project, classPath, output.resolveSibling(output.getFileName() + "-classes"));
    DataFolder data = DataFolder.read(project.root(), compiler.dataCalls(), assets);
    MapFolder maps =
        compiler.usesMaps()
            ? MapFolder.read(project.root(), assets, data.jsonKeys())
            : MapFolder.none(assets);
    compiler.embed(maps.packed(), data.packed());
    // One after the other: TeaVM orders its output by a counter that all threads share.
    byte[] wasm = compiler.wasm();
    byte[] js = compiler.javaScript();
    List<String> warnings = new ArrayList<>(maps.assets().warnings());
    FirstScreen first = firstScreen(project, classPath, maps.assets(), warnings::add);
    SnapshotCheck snapshots = SnapshotCheck.of(project, classPath);
    warnings.addAll(snapshots.warnings());
    Site site = new Site(project, maps.assets(), first, snapshots.games(), wasm, js);
    return new Build(site, warnings, maps.filesElsewhere());
  }

  /** Runs the project's {@code main} as far as the launcher, to learn its games. */
  private static FirstScreen firstScreen(
      Project project, List<Path> classPath, AssetFolder assets, Consumer<String> warn)
      throws IOException {
    URL[] places = new URL[classPath.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = classPath.get(i).toUri().toURL();
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader classes = new URLClassLoader(places, Packager.class.getClassLoader())) {
      // The engine finds a game's generated classes through the thread's loader.
      thread.setContextClassLoader(classes);
      return FirstScreen.of(LaunchedGames.launch(project, classes), project.title(), assets);
    } catch (RuntimeException | LinkageError e) {
      warn.accept(
          "the page will show only its title while it loads, since the build could not run the"
              + " game on the JVM to describe it. "
              + (e instanceof BuildFailure ? e.getMessage() : e));
      return FirstScreen.plain(project.title());
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  private static void write(Map<String, byte[]> files, Path output) throws IOException {
    Path page = Files.createDirectories(output).resolve(Site.PAGE);
    // The page is emptied first and dated last, so a build that is cut short is never taken for a
    // whole one.
    Files.writeString(page, "");
    Files.setLastModifiedTime(page, FileTime.fromMillis(0));
    // The folder may be a checkout that is pushed to a host.
    List<Path> kept = List.of(page, output.resolve(".git"));
    try (Stream<Path> old = Files.list(output)) {
      for (Path file : old.filter(path -> !kept.contains(path)).toList()) {
        if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
          Folders.empty(file);
        }
        Files.delete(file);
      }
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (!file.getKey().equals(Site.PAGE)) {
        Path path = output.resolve(file.getKey());
        Files.createDirectories(Objects.requireNonNull(path.getParent()));
        Files.write(path, file.getValue());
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
