package dev.pekoe.tools.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

  private void pom(String properties, String configuration) throws IOException {
    Files.writeString(
        root.resolve("pom.xml"),
        """
        <project xmlns="http://maven.apache.org/POM/4.0.0"><properties>%s</properties><build><plugins>
          <plugin><artifactId>maven-compiler-plugin</artifactId><configuration>%s</configuration></plugin>
        </plugins></build></project>
        """
            .formatted(properties, configuration));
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
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <maven.compiler.release> 16 </maven.compiler.release> | ''
          <maven.compiler.release>${java}</maven.compiler.release><java>16</java> | ''
          <maven.compiler.release>17</maven.compiler.release> | <release>16</release>
          <!-- <maven.compiler.release>17</maven.compiler.release> --> | <source>16</source>
          """)
  void theJavaReleaseIsFoundWhereMavenLooks(String properties, String configuration)
      throws IOException {
    pom(properties, configuration);
    assertThat(JavaRelease.of(root)).isEqualTo(16);
  }

  @Test
  void aReleasePastThisJdkIsNamed() throws IOException {
    pom("", "<release>99</release>");
    assertThatThrownBy(() -> JavaRelease.of(root)).hasMessageContaining("asks for Java 99");
  }

  /** An older release is the only other one that every JDK has. */
  @Test
  void theDevelopmentCompilerUsesTheProjectsRelease() throws IOException {
    pom("<maven.compiler.release>11</maven.compiler.release>", "");
    Project project = read(SETTINGS, "UTF-8");
    Path source =
        Files.writeString(
            root.resolve("Main.java"), "class Main { int a = switch (1) { default -> 2; }; }");
    assertThatThrownBy(() -> new WarmCompiler(project.target()).compile(project, List.of(source)))
        .hasMessageContaining("not supported in -source 11");
  }
}
