package dev.pekoe.testing;

import dev.pekoe.tools.processor.ComponentProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles a snippet against the engine. */
public final class Javac {
  private Javac() {}

  /** What the compiler says about {@code Sample.java}, which is nothing if it compiles. */
  public static String errors(Path folder, String source) throws IOException {
    return errors(folder, List.of(Files.writeString(folder.resolve("Sample.java"), source)));
  }

  /** The same, for files. */
  public static String errors(Path folder, List<Path> sources) {
    List<String> options = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path")));
    options.addAll(
        List.of("-processor", ComponentProcessor.class.getName(), "-d", folder.toString()));
    sources.forEach(source -> options.add(source.toString()));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler().run(null, output, output, options.toArray(String[]::new));
    return output.toString(StandardCharsets.UTF_8);
  }
}
