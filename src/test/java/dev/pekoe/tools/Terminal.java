package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs commands as a developer does. What Maven installs goes to a repository in the folder, which
 * reads through to the user's and never writes there.
 *
 * @param mavenArguments added to each run of Maven
 */
record Terminal(Path folder, String mavenArguments) {
  /** A script that serves until it is stopped. */
  record Server(Process process, String address) implements AutoCloseable {
    @Override
    public void close() {
      stop(process);
    }
  }

  private static final Pattern ADDRESS = Pattern.compile("Play at (http://\\S+) ");

  Terminal(Path folder) {
    this(folder, "");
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

  /** Returns once the script has printed its address. */
  Server serve(Path where, String script) throws IOException {
    Path log = Files.createTempFile(folder, "serve", ".log");
    Process process = start(where, log, script);
    try {
      Page.until(script, () -> !process.isAlive() || ADDRESS.matcher(read(log)).find());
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
    String users =
        System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository");
    Map<String, String> environment = process.environment();
    environment.merge(
        "MAVEN_OPTS",
        " -XX:TieredStopAtLevel=1 -Dmaven.repo.local="
            + repository()
            + " -Dmaven.repo.local.tail="
            + users,
        String::concat);
    environment.merge("MAVEN_ARGS", " " + mavenArguments, String::concat);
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
