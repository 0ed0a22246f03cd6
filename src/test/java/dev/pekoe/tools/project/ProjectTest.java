package dev.pekoe.tools.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.tools.compiler.JavacSettings;
import dev.pekoe.tools.compiler.WarmCompiler;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTest {
  private static final String SETTINGS = "name = cafe\r\nmain = Main\r\ntitle = Café\r\n";

  @TempDir Path root;

  private Project read(String text, String charset) throws IOException {
    Files.writeString(root.resolve("pekoe.properties"), text, Charset.forName(charset));
    return Project.read(root);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void settingsReadAlikeWithAndWithoutAByteOrderMark(String charset) throws IOException {
    Project expected = new Project(root, "cafe", "Main", "Café", "", "", "", false);
    assertThat(read(SETTINGS, charset)).isEqualTo(expected);
    assertThat(read("\uFEFF" + SETTINGS, charset)).isEqualTo(expected);
  }

  @Test
  void otherBytesAndAWindowsPathAreRefusedWithTheCause() {
    assertThatThrownBy(() -> read(SETTINGS, "windows-1252"))
        .hasMessageStartingWith("pekoe.properties, line 3")
        .hasMessageContaining("Save the file as UTF-8");
    assertThatThrownBy(() -> read(SETTINGS + "preview = art\\ui.png", "UTF-8"))
        .hasMessageStartingWith("pekoe.properties has a backslash");
  }

  @ParameterizedTest
  @CsvSource({"11, not supported in -source 11", "99, release version 99 not supported"})
  void theDevelopmentCompilerUsesTheProjectsRelease(String release, String message)
      throws IOException {
    Project project = read(SETTINGS, "UTF-8");
    Path source =
        Files.writeString(
            root.resolve("Main.java"), "class Main { int a = switch (1) { default -> 2; }; }");
    JavacSettings javac =
        new JavacSettings(List.of(), List.of(), "UTF-8", List.of("--release", release));
    WarmCompiler compiler = new WarmCompiler(javac, List.of(), root.resolve("classes"));
    assertThatThrownBy(() -> compiler.compile(project, List.of(source)))
        .isInstanceOf(BuildFailure.class)
        .hasMessageContaining(message);
  }
}
