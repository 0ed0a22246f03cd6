package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs commands as a developer does. What Maven installs goes to a repository in the folder, which
 * reads through to the user's, apart from any copy of Pekoe there, and never writes to it.
 */
record Terminal(Path folder) {
  /** A command that serves until it is stopped. */
  record Server(Process process, String address) implements AutoCloseable {
    /** Whether a process under this one has a text among its arguments. */
    boolean runs(String text) {
      return process
          .descendants()
          .anyMatch(child -> child.info().commandLine().orElse("").contains(text));
    }

    @Override
    public void close() {
      stop(process);
    }
  }

  static final Duration LONGEST_BUILD = Duration.ofMinutes(5);
  private static final Pattern ADDRESS = Pattern.compile("Play at (http://\\S+) ");

  /** With none of Pekoe's artifacts installed. */
  static Terminal in(Path folder) throws IOException {
    Terminal terminal = new Terminal(folder);
    Path users =
        Path.of(
            System.getProperty(
                "localRepository", System.getProperty("user.home") + "/.m2/repository"));
    linkAllBut(users, terminal.libraries(), "dev");
    linkAllBut(users.resolve("dev"), terminal.libraries().resolve("dev"), "pekoe");
    return terminal;
  }

  private static void linkAllBut(Path from, Path to, String leftOut) throws IOException {
    Files.createDirectories(to);
    for (String name : Objects.requireNonNullElse(from.toFile().list(), new String[0])) {
      if (!name.equals(leftOut)) {
        Files.createSymbolicLink(to.resolve(name), from.resolve(name));
      }
    }
  }

  private Path libraries() {
    return folder.resolve("libraries");
  }

  Path repository() {
    return folder.resolve("repository");
  }

  /** What a command prints. It must succeed. */
  String run(Path where, String... command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(folder, "run", ".log");
    int status = start(where, log, command).waitFor();
    assertThat(status).as("%s:%n%s", List.of(command), read(log)).isZero();
    return read(log);
  }

  /** What a command prints. It must fail. */
  String fail(Path where, String... command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(folder, "fail", ".log");
    int status = start(where, log, command).waitFor();
    assertThat(status).as("%s:%n%s", List.of(command), read(log)).isNotZero();
    return read(log);
  }

  /** Returns once the command has printed its address. */
  Server serve(Path where, String... command) throws IOException {
    String script = String.join(" ", command);
    Path log = Files.createTempFile(folder, "serve", ".log");
    Process process = start(where, log, command);
    try {
      Page.until(
          script, LONGEST_BUILD, () -> !process.isAlive() || ADDRESS.matcher(read(log)).find());
      Matcher address = ADDRESS.matcher(read(log));
      assertThat(address.find()).as("%s:%n%s", script, read(log)).isTrue();
      return new Server(process, address.group(1));
    } catch (RuntimeException | AssertionError e) {
      stop(process);
      throw e;
    }
  }

  private Process start(Path where, Path log, String... command) throws IOException {
    List<String> words = new ArrayList<>(List.of(command));
    if (command[0].contains("/")) {
      words.set(0, where.resolve(command[0]).toString());
    }
    ProcessBuilder process =
        new ProcessBuilder(words)
            .directory(where.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = process.environment();
    environment.merge(
        "MAVEN_OPTS",
        " -XX:TieredStopAtLevel=1 -Dmaven.repo.local="
            + repository()
            + " -Dmaven.repo.local.tail="
            + libraries(),
        String::concat);
    environment.put("MAVEN_ARGS", "-B -ntp");
    environment.put("BROWSER", "none");
    return process.start();
  }

  private static void stop(Process process) {
    process.descendants().forEach(ProcessHandle::destroy);
    process.destroy();
    process.onExit().join();
  }

  private static String read(Path log) {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
