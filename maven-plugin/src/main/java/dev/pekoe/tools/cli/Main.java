package dev.pekoe.tools.cli;

import dev.pekoe.app.Game;
import dev.pekoe.tools.LaunchedGames;
import dev.pekoe.tools.Simulator;
import dev.pekoe.tools.Verifier;
import dev.pekoe.tools.check.DeterminismCheck;
import dev.pekoe.tools.check.Report;
import dev.pekoe.tools.maps.MapReport;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.BuildRequest;
import dev.pekoe.tools.site.BuildResult;
import dev.pekoe.tools.starter.Starter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands. Each is run in the project's folder. */
@Command(name = "pekoe")
public final class Main {
  private final Path root = Path.of("").toAbsolutePath();

  @Option(names = "--from", description = "The folder that the user's paths start from.")
  Path from = root;

  private Main() {}

  /** Exits with 1 for a fault in the project, and with 2 for one in the arguments. */
  public static void main(String[] args) {
    CommandLine line = new CommandLine(new Main()).setExpandAtFiles(false);
    line.setExecutionExceptionHandler(
        (failure, command, parsed) -> {
          if (!(failure instanceof BuildFailure)) {
            throw failure;
          }
          System.err.println(failure.getMessage());
          return ExitCode.SOFTWARE;
        });
    System.exit(line.execute(args));
  }

  @Command(name = "package")
  void release(
      @Option(names = "--target", required = true) Path target,
      @Parameters(paramLabel = "CLASS_PATH", arity = "1..*") List<Path> classPath)
      throws IOException {
    BuildResult result =
        BuildCache.release(new BuildRequest(Project.read(root), classPath, target));
    System.out.println(result.sizes());
    result.warnings().forEach(warning -> System.out.println("Warning: " + warning));
    System.out.printf(
        "Site: %s/   Zip: %s   One file: %s%n",
        shown(result.site()), shown(result.zip()), shown(result.singleFile()));
  }

  @Command(name = "dev")
  void dev(@Option(names = "--port", required = true) int port)
      throws IOException, InterruptedException {
    DevLoop.run(root, port, System.in);
  }

  @Command(name = "verify")
  int verify(@Parameters(paramLabel = "FILE_OR_TEXT", arity = "1..*") List<String> words)
      throws IOException {
    String text = String.join(" ", words);
    // A replay's text need not be a valid path, which File does not mind.
    File file = new File(from.toFile(), text);
    return Verifier.run(games(), file.isFile() ? file.getPath() : text, System.out, System.err);
  }

  @Command(
      name = "simulate",
      customSynopsis = "simulate GAME [--seed S] [--ticks N] [--record FILE] [--OPTION VALUE]...")
  int simulate(@Parameters(hidden = true) @Nullable List<String> words) throws IOException {
    List<Game> games = games();
    List<String> args = new ArrayList<>(Objects.requireNonNullElse(words, List.of()));
    if (games.size() == 1 && (args.isEmpty() || args.get(0).startsWith("--"))) {
      args.add(0, games.get(0).info().id());
    }
    return Simulator.run(games, args, from, System.out, System.err);
  }

  @Command(name = "check-map")
  void checkMap(@Parameters(paramLabel = "FILE") Path map) {
    MapReport.of(from.resolve(map)).forEach(System.out::println);
  }

  @Command(name = "check-determinism")
  int checkDeterminism(@Parameters(paramLabel = "CLASSES", arity = "1..*") List<Path> classes)
      throws IOException {
    try {
      Report report =
          DeterminismCheck.check(classes.stream().map(from::resolve).toArray(Path[]::new));
      report.lines().forEach(System.out::println);
      System.out.println(report.summary());
      return report.differing().isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      return ExitCode.USAGE;
    }
  }

  @Command(name = "new-game")
  void newGame(
      @Parameters(paramLabel = "DIR") Path folder,
      @Option(names = "--template", paramLabel = "NAME", defaultValue = Starter.DEFAULT_TEMPLATE)
          String template,
      @Option(names = "--repository", paramLabel = "URL") @Nullable String repository) {
    Path game = from.resolve(folder).normalize();
    Starter.write(game, template, Objects.requireNonNullElse(repository, ""));
    System.out.println("Your game is in " + game + ". Run ./mvnw pekoe:dev there.");
  }

  private List<Game> games() throws IOException {
    return LaunchedGames.of(Project.read(root));
  }

  private Path shown(Path file) {
    return file.startsWith(root) ? root.relativize(file) : file;
  }
}
