package dev.pekoe.tools;

import dev.pekoe.app.Game;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Project;
import dev.pekoe.web.internal.page.NotInBrowser;
import java.util.List;
import java.util.Objects;

/** Finds a project's games by running its {@code main}, which hands them to the launcher. */
public final class LaunchedGames {
  private LaunchedGames() {}

  /** Its classes must be on the class path that the engine is on. */
  public static List<Game> of(Project project) {
    return launch(project, LaunchedGames.class.getClassLoader()).games();
  }

  /**
   * All that {@code main} tells the launcher. Throws a {@link BuildFailure} if it does not get
   * there.
   */
  public static NotInBrowser launch(Project project, ClassLoader classes) {
    try {
      Class.forName(project.mainClass(), true, classes)
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | LinkageError e) {
      if (e.getCause() instanceof NotInBrowser launch) {
        return launch;
      }
      throw new BuildFailure(
          project.mainClass()
              + " did not get as far as Launcher.launch: "
              + Objects.requireNonNullElse(e.getCause(), e));
    }
    throw new BuildFailure(project.mainClass() + " never calls Launcher.launch.");
  }
}
