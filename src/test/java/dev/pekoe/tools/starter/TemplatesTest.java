package dev.pekoe.tools.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.theme.Themes;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles each template as a new project has it, and runs its own tests, without Maven's wait. */
class TemplatesTest {
  private static final String CLASS_PATH =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(entry -> Path.of(entry).toAbsolutePath().toString())
          .collect(Collectors.joining(File.pathSeparator));

  /** A game finds its assets in the working folder, so its tests need a process of their own. */
  static final class Runner {
    private Runner() {}

    public static void main(String[] args) throws ReflectiveOperationException {
      Constructor<?> tests = Class.forName(args[0]).getDeclaredConstructor();
      tests.setAccessible(true);
      for (Method method : tests.getDeclaringClass().getDeclaredMethods()) {
        if (method.isAnnotationPresent(Test.class)) {
          method.setAccessible(true);
          method.invoke(tests.newInstance());
          System.out.println("passed");
        }
      }
    }
  }

  @ParameterizedTest
  @FieldSource("dev.pekoe.tools.starter.Starter#TEMPLATES")
  void aTemplateHasAThemeThatTheBuildAccepts(String template, @TempDir Path folder)
      throws IOException {
    Starter.write(folder.resolve("quest"), template, "");
    Path assets = folder.resolve("quest/assets");
    assertThat(Themes.read(assets, AssetFolder.read(assets)).style(key -> key)).startsWith(":root");
  }

  @ParameterizedTest
  @ValueSource(strings = {"platformer", "top-down", "physics"})
  void aTemplateIsShortAndPassesItsOwnTests(String template, @TempDir Path folder)
      throws IOException {
    Path game = folder.resolve("quest");
    Starter.write(game, template, "");
    assertThat(Files.readAllLines(game.resolve("src/main/java/games/quest/QuestGame.java")))
        .hasSizeLessThan(200);
    Path classes = Files.createDirectories(game.resolve("target/classes"));
    List<String> options =
        new ArrayList<>(List.of("-cp", CLASS_PATH, "-processorpath", CLASS_PATH));
    options.addAll(List.of("-d", classes.toString()));
    Folders.filesIn(game.resolve("src")).forEach(source -> options.add(source.toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int failed =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, options.toArray(String[]::new));
    assertThat(failed).as(errors.toString(StandardCharsets.UTF_8)).isZero();

    Process tests =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classes + File.pathSeparator + CLASS_PATH,
                Runner.class.getName(),
                "games.quest.QuestGameTest")
            .directory(game.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(tests.inputReader(StandardCharsets.UTF_8).lines())
        .hasSizeGreaterThanOrEqualTo(3)
        .containsOnly("passed");
  }
}
