package dev.pekoe.tools.maven;

import dev.pekoe.tools.cli.Main;
import dev.pekoe.tools.project.BuildFailure;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a command of {@link Main} in a new JVM. TeaVM needs flags that Maven's lacks, and a game
 * needs its project as the working folder.
 *
 * @param from the folder that the user's paths start from
 */
record ToolProcess(Path root, Path from, List<Path> classPath) {
  /** Throws a {@link BuildFailure} with what the command said, if it fails. */
  void run(List<String> jvmFlags, List<String> command) throws IOException, InterruptedException {
    Process process = start(builder(jvmFlags, command));
    Thread output = forwardOutput(process);
    String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    int status = process.waitFor();
    output.join();
    if (status != 0) {
      throw new BuildFailure(
          errors.isBlank() ? command.get(0) + " failed, as printed above." : errors.strip());
    }
    System.err.print(errors);
  }

  ProcessBuilder builder(List<String> jvmFlags, List<String> command) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseParallelGC"));
    // JDK 17 has the first name, and later ones the second.
    words.addAll(List.of("-Dsun.stderr.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
    words.addAll(jvmFlags);
    words.add("-cp");
    words.add(
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    words.addAll(List.of(Main.class.getName(), "--from", from.toString()));
    words.addAll(command);
    ProcessBuilder builder = new ProcessBuilder(words).directory(root.toFile());
    useUnicodeFileNames(builder.environment());
    return builder;
  }

  /** The process ends with this JVM. */
  static Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    return process;
  }

  /** Through System.out, which is where an IDE or a Maven daemon listens. */
  static Thread forwardOutput(Process process) {
    Thread thread =
        new Thread(
            () -> {
              try {
                process.getInputStream().transferTo(System.out);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    thread.start();
    return thread;
  }

  /** Under these locales Java cannot open a file with an accent in its name. */
  private static void useUnicodeFileNames(Map<String, String> environment) {
    String locale =
        Stream.of("LC_ALL", "LC_CTYPE", "LANG")
            .map(name -> environment.getOrDefault(name, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse("C");
    if (locale.equals("C") || locale.equals("POSIX")) {
      environment.put("LC_ALL", "C.UTF-8");
    }
  }
}
