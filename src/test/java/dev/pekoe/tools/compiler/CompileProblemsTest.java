package dev.pekoe.tools.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.testing.Javac;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileProblemsTest {
  private static final String GDX =
      "package com.badlogic.gdx; public class Gdx { public static Runnable app, audio, files,"
          + " input; }";

  private static final String GSON =
      "package com.google.gson; public class Gson { Object lock = new"
          + " java.util.concurrent.locks.StampedLock(); }";

  private static final String GAME =
      """
      import com.badlogic.gdx.Gdx;
      public class Sample {
        public static void main(String[] args) {
          Gdx.input.run();
          new com.google.gson.Gson();
          if (Gdx.app != null) { Gdx.app.run(); }
          Gdx.audio = () -> {};
          Gdx.audio.run();
        }
        static void neverCalled() { Gdx.files.run(); }
      }
      """;

  @TempDir Path folder;

  @Test
  void whatOnlyWorksOutsideABrowserIsNamedWithItsReplacement() throws IOException {
    List<Path> sources =
        List.of(
            Files.writeString(folder.resolve("Gdx.java"), GDX),
            Files.writeString(folder.resolve("Gson.java"), GSON),
            Files.writeString(folder.resolve("Sample.java"), GAME));
    assertThat(Javac.errors(folder, sources)).isEmpty();
    // Classes in a folder count as the game's own, so the libraries go in a jar.
    Path jar = folder.resolve("libraries.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
      for (String name : List.of("com/badlogic/gdx/Gdx.class", "com/google/gson/Gson.class")) {
        Files.createDirectories(zip.getPath(name).getParent());
        Files.move(folder.resolve(name), zip.getPath(name));
      }
    }
    List<Path> classPath =
        Stream.concat(
                Stream.of(folder, jar),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of))
            .toList();
    Project project = new Project(folder, "g", "Sample", "G", "", "", "", false);
    assertThatThrownBy(() -> new WebCompiler(project, classPath, folder.resolve("work")))
        .isInstanceOf(BuildFailure.class)
        .hasMessageContainingAll(
            "Sample.java:4: Gdx.input is null, since no libGDX backend runs. Use InputState",
            "Sample.java:5: new Gson() leads to Gson.java:1",
            "use Data.json(")
        .message()
        .doesNotContain("Gdx.app", "Gdx.audio", "Gdx.files");
  }
}
