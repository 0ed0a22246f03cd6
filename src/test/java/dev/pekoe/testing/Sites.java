package dev.pekoe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The built sites that browser tests open. */
public final class Sites {
  /** Tests run in two JVMs, and each builds its own. */
  private static final Path PROBE = Path.of("target/probe" + System.getProperty("fork", ""));

  private static boolean probeBuilt;

  private Sites() {}

  public static Path arcade() {
    Path site = Path.of("target/dist");
    assertThat(site.resolve("index.html")).as("the site, which scripts/test builds first").exists();
    return site;
  }

  /** The games of {@link ProbeLauncher}, built once for each test run. */
  public static synchronized Path probe() throws IOException {
    if (!probeBuilt) {
      Path root = Path.of(PROBE + "-project");
      Folders.empty(root);
      for (Path folder : List.of(Path.of("assets"), Path.of("src/test/resources/assets"))) {
        for (Path file : Folders.filesIn(folder)) {
          Path copy = root.resolve("assets").resolve(folder.relativize(file));
          if (!file.toString().contains("shardstorm")) {
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
          }
        }
      }
      Packager.build(project(ProbeLauncher.class, root), PROBE);
      probeBuilt = true;
    }
    return PROBE;
  }

  /** A project with the assets under a folder, and the inspector. */
  public static Project project(Class<?> launcher, Path root) {
    return new Project(root, "test", launcher.getName(), "Test", "", "", "", true);
  }
}
