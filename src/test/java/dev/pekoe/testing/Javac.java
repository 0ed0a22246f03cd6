package dev.pekoe.testing;

import dev.pekoe.tools.processor.ComponentProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles a snippet against the engine. */
public final class Javac {
  private Javac() {}

  /** What the compiler says about {@code Sample.java}, which is nothing if it compiles. */
  public static String errors(Path folder, String source) throws IOException {
    Path file = Files.writeString(folder.resolve("Sample.java"), source);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            output,
            output,
            "-cp",
            System.getProperty("java.class.path"),
            "-processor",
            ComponentProcessor.class.getName(),
            "-d",
            folder.toString(),
            file.toString());
    return output.toString(StandardCharsets.UTF_8);
  }
}
