package dev.pekoe.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The built sites that browser tests open. */
public final class Sites {
  private static final Path PROBE = Path.of("target/probe");
  private static final List<Path> ASSETS =
      List.of(Path.of("assets"), Path.of("src/test/resources/assets"));
  private static final List<Path> CLASSES =
      Stream.of(
              "target/classes",
              "target/test-classes",
              "build/target/classes",
              "arcade/target/classes")
          .map(Path::of)
          .toList();

  /** All that the tests have, for the programs that they build. */
  public static final List<Path> CLASS_PATH =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(Path::of)
          .toList();

  private static boolean probeChecked;

  private Sites() {}

  /** {@code scripts/test} builds both probes ahead of the tests, while the linters run. */
  public static void main(String[] args) throws IOException {
    probe();
    JdkProbe.buildIfStale();
  }

  public static Path arcade() {
    Path site = Path.of("target/dist");
    assertThat(site.resolve("index.html")).as("the site, which scripts/test builds first").exists();
    return site;
  }

  /** The games of {@link ProbeLauncher}, built by the first JVM to find them out of date. */
  public static synchronized Path probe() throws IOException {
    if (!probeChecked) {
      try (FileChannel lock = FileChannel.open(Path.of(PROBE + ".lock"), CREATE, WRITE)) {
        lock.lock();
        if (isStale(PROBE)) {
          buildProbe();
        }
      }
      probeChecked = true;
    }
    return PROBE;
  }

  static boolean isStale(Path site) throws IOException {
    long built = site.resolve("index.html").toFile().lastModified();
    for (Path folder : Stream.concat(ASSETS.stream(), CLASSES.stream()).toList()) {
      try (Stream<Path> files = Files.walk(folder)) {
        if (files.anyMatch(file -> file.toFile().lastModified() >= built)) {
          return true;
        }
      }
    }
    return false;
  }

  private static void buildProbe() throws IOException {
    Path root = Path.of(PROBE + "-project");
    Folders.empty(root);
    for (Path folder : ASSETS) {
      for (Path file : Folders.filesIn(folder)) {
        Path copy = root.resolve("assets").resolve(folder.relativize(file));
        if (!file.toString().matches(".*assets.(shardstorm|encore|toybox|elevenses).*")) {
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
    Packager.build(project(ProbeLauncher.class, root), CLASS_PATH, PROBE);
  }

  /** A project with the assets under a folder, and the inspector. */
  public static Project project(Class<?> launcher, Path root) {
    return new Project(root, "test", launcher.getName(), "Test", "", "", "", true);
  }
}
