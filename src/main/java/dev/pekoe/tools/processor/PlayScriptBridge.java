package dev.pekoe.tools.processor;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * Makes {@code scripts/play} work in a project made by Pekoe 0.1.0. That script looks for the
 * server among the project's own classes alone, so this puts a class there that starts the real
 * one.
 */
final class PlayScriptBridge {
  private static final String SERVER = "dev.pekoe.tools.SiteServer";
  private static final String SOURCE =
      """
      package dev.pekoe.tools;

      import java.io.File;
      import java.net.URL;
      import java.net.URLClassLoader;
      import java.nio.file.Files;
      import java.nio.file.Path;

      /** Starts the library's class of this name, which this project's scripts/play cannot see. */
      @javax.annotation.processing.Generated("dev.pekoe.tools.processor.ComponentProcessor")
      @dev.pekoe.math.DeterminismExempt("It is no part of the game.")
      final class SiteServer {
        private SiteServer() {}

        public static void main(String[] args) throws Exception {
          String[] jars = Files.readString(Path.of("target/classpath")).strip().split(File.pathSeparator);
          URL[] libraries = new URL[jars.length];
          for (int i = 0; i < jars.length; i++) {
            libraries[i] = Path.of(jars[i]).toUri().toURL();
          }
          new URLClassLoader(libraries, ClassLoader.getPlatformClassLoader())
              .loadClass(SiteServer.class.getName())
              .getMethod("main", String[].class)
              .invoke(null, (Object) args);
        }
      }
      """;

  private PlayScriptBridge() {}

  /** Writes nothing unless the compiler's output is the classes of such a project. */
  static void writeIfNeeded(Filer filer) throws IOException {
    // The dash keeps this from being the folder of a package, which the compiler would refuse.
    URI probe = filer.getResource(StandardLocation.CLASS_OUTPUT, "", "any-file").toUri();
    if (!"file".equals(probe.getScheme()) || !Path.of(probe).endsWith("target/classes/any-file")) {
      return;
    }
    Path script = Path.of(probe.resolve("../../scripts/play"));
    if (Files.isRegularFile(script)
        && Files.readString(script, StandardCharsets.ISO_8859_1)
            .contains("-cp target/classes " + SERVER)) {
      try (Writer out = filer.createSourceFile(SERVER).openWriter()) {
        out.write(SOURCE);
      }
    }
  }
}
