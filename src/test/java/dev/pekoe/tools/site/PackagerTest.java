package dev.pekoe.tools.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagerTest {
  private static final int MB = 1_000_000;

  @Test
  void aZipOfTooManyFilesIsStillWrittenWithAWarning(@TempDir Path root) throws IOException {
    Map<String, AssetFolder.Asset> assets = new TreeMap<>();
    for (int i = 0; i < 1000; i++) {
      assets.put("assets/" + i + ".png", new AssetFolder.Asset("image", new byte[1]));
    }
    Project project = new Project(root, "many", "Main", "Many", "", "", "", false);
    Site site =
        new Site(project, new AssetFolder(assets, List.of(), List.of()), new byte[1], new byte[1]);
    BuildResult result =
        Packager.release(
            new BuildRequest(project, List.of(), root.resolve("target")),
            new Packager.Build(site, List.of("of an asset"), List.of()));
    assertThat(result.warnings()).hasSize(2).startsWith("of an asset");
    assertThat(result.warnings().get(1))
        .startsWith("The zip is past itch.io's limits: it has 1010 files");
    assertThat(root.resolve("target/many.zip")).isNotEmptyFile();
  }

  @Test
  void eachLimitOfItchWarnsOnlyOnceItIsPassed() {
    assertThat(ItchLimits.warnings(Map.of("a".repeat(240), 200 * MB, "b", 200 * MB, "c", 100 * MB)))
        .isEmpty();
    assertThat(ItchLimits.warnings(Map.of("a".repeat(241), 1)))
        .singleElement()
        .asString()
        .contains("241 characters");
    assertThat(ItchLimits.warnings(Map.of("assets.1.js", 200 * MB + 1)))
        .singleElement()
        .asString()
        .contains("a copy of every asset, is 201 MB");
    assertThat(ItchLimits.warnings(Map.of("a", 200 * MB, "b", 200 * MB, "c", 100 * MB + 1)))
        .singleElement()
        .asString()
        .contains("unpacked, it is 501 MB");
  }

  /** The minifier does not parse, and would take a template inside a template for code. */
  @Test
  @Tag("browser")
  void theShrunkenLoaderIsTheSameProgram() throws Exception {
    Webapp webapp = new Webapp(Path.of("src/main/webapp"));
    byte[] written = webapp.loader(true);
    byte[] shrunk = Webapp.shrunk("loader.js", written);
    assertThat(shrunk).hasSizeLessThan(written.length * 2 / 3);
    assertThat(reprinted(shrunk)).contains("pekoeMain").isEqualTo(reprinted(written));
  }

  private static String reprinted(byte[] script) throws IOException {
    Process esbuild =
        new ProcessBuilder("node_modules/.bin/esbuild", "--minify-whitespace").start();
    try (OutputStream in = esbuild.getOutputStream()) {
      in.write(script);
    }
    return new String(esbuild.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
