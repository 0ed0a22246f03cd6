package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Has a game's bot play on the JVM, and prints the state hash last. */
@Mojo(name = "simulate", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class SimulateMojo extends GameMojo {
  /** The game's id. A project with one game need not name it. */
  @Parameter(property = "game")
  @Nullable String game;

  /** The run's seed. */
  @Parameter(property = "seed")
  @Nullable String seed;

  /** The most ticks to play. */
  @Parameter(property = "ticks")
  @Nullable String ticks;

  /** A file to write the run to, as a replay. */
  @Parameter(property = "record")
  @Nullable String record;

  /** The game's options, as in wave=5,lives=1. */
  @Parameter(property = "options")
  List<String> options = new ArrayList<>();

  @Override
  void run() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("simulate", "--"));
    if (game != null) {
      command.add(game);
    }
    add(command, "seed", seed);
    add(command, "ticks", ticks);
    add(command, "record", record);
    for (String option : options) {
      String[] parts = option.split("=", 2);
      if (parts.length != 2) {
        throw new BuildFailure("An option is written NAME=VALUE, but this is \"" + option + "\".");
      }
      add(command, parts[0], parts[1]);
    }
    toolsWithGame().run(List.of(), command);
  }

  private static void add(List<String> command, String name, @Nullable String value) {
    if (value != null) {
      command.addAll(List.of("--" + name, value));
    }
  }
}
