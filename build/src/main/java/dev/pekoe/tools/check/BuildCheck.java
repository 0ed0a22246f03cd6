package dev.pekoe.tools.check;

import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * What a build finds in a game that compiles, but would go wrong in the browser.
 *
 * @param errors all that must be fixed, as text, or nothing
 */
public record BuildCheck(String errors, List<String> warnings) {
  /** Checks the classes that a project's {@code main} leads to. */
  public static BuildCheck of(Project project, List<Path> classPath, AssetFolder assets)
      throws IOException {
    try (URLClassLoader loader = loaderOf(classPath)) {
      Classes classes = Classes.reachedFrom(project.mainClass().replace('.', '/'), loader);
      Report rules = DeterminismCheck.checkRepeated(classes);
      String errors =
          section(
                  "The assets folder lacks what these lines name:",
                  new AssetLiterals(project.assets(), assets).find(classes))
              + section("A part of the set-up for physics is missing:", PhysicsSetUp.check(classes))
              + section(
                  "This game's runs are replayed, continued or played online, and these would make"
                      + " them differ. See \"The check\" in Pekoe's determinism.md.",
                  rules.differing());
      return new BuildCheck(errors.strip(), rules.unproven());
    }
  }

  /** For reading class files. It loads no class. */
  static URLClassLoader loaderOf(List<Path> classPath) throws IOException {
    URL[] places = new URL[classPath.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = classPath.get(i).toUri().toURL();
    }
    return new URLClassLoader(places, null);
  }

  private static String section(String heading, List<String> lines) {
    return lines.isEmpty() ? "" : heading + "\n" + String.join("\n", lines) + "\n";
  }
}
