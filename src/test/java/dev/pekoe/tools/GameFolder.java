package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A game's project, and the terminal that its author works in. */
record GameFolder(Terminal terminal, Path root) {
  Path file(String name) {
    return root.resolve(name);
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.writeString(file(name), text);
  }

  void edit(String name, String from, String to) throws IOException {
    assertThat(file(name)).content().contains(from);
    write(name, Files.readString(file(name)).replace(from, to));
  }

  /** What Maven prints. It must succeed. */
  String maven(String... arguments) throws IOException, InterruptedException {
    return terminal.run(root, wrapper(arguments));
  }

  /** What Maven prints. It must fail. */
  String mavenFails(String... arguments) throws IOException, InterruptedException {
    return terminal.fail(root, wrapper(arguments));
  }

  Terminal.Server serve(String goal) throws IOException {
    return terminal.serve(root, wrapper(goal));
  }

  private static String[] wrapper(String... arguments) {
    return Stream.concat(Stream.of("./mvnw"), Stream.of(arguments)).toArray(String[]::new);
  }
}
