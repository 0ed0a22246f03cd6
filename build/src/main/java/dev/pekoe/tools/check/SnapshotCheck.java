package dev.pekoe.tools.check;

import dev.pekoe.app.Game;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Member;
import dev.pekoe.tools.check.flow.Phase;
import dev.pekoe.tools.check.flow.Program;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Decides which of a site's games may go on from a stored snapshot. One that keeps state outside
 * its world may not, even if only drawing reads it, since only replaying the inputs rebuilds that.
 * Nor may one that compares stored values with {@code ==}.
 *
 * @param games the class names of those that may
 * @param warnings a line for each thing that keeps a game from it
 */
public record SnapshotCheck(List<String> games, List<String> warnings) {
  private static final String GAME = Type.getInternalName(Game.class);

  /** Checks the games that a project's {@code main} leads to. */
  public static SnapshotCheck of(Project project, List<Path> classPath) throws IOException {
    String main = project.mainClass().replace('.', '/');
    try (URLClassLoader loader = BuildCheck.loaderOf(classPath)) {
      Classes classes = Classes.reachedFrom(main, loader);
      // A site carries the code for snapshots only if one of its games has a checkpoint.
      return gamesWith(classes, "checkpoint").isEmpty()
          ? new SnapshotCheck(List.of(), List.of())
          : of(classes, main);
    }
  }

  private static SnapshotCheck of(Classes classes, String main) {
    List<ClassNode> saved = gamesWith(classes, "checkpoint|score");
    Program program = new Program(classes);
    // Starting there follows whatever main passes to a game's constructor.
    classes
        .resolve(main, new Member(main, "main", "([Ljava/lang/String;)V", true))
        .ifPresent(method -> program.start(method, Phase.START, null));
    Rules rules = new Rules(program, saved);
    Set<String> unfit = new HashSet<>();
    Map<String, String> lines = new LinkedHashMap<>();
    List<UnsavedState.Change> causes = new ArrayList<>(new UnsavedState(rules).find());
    causes.addAll(new IdentityTests(rules).find());
    for (UnsavedState.Change change : causes) {
      unfit.addAll(rules.gamesReaching(change.step()));
      lines.putIfAbsent(change.subject(), change.warning());
    }
    return new SnapshotCheck(
        saved.stream()
            .filter(game -> !unfit.contains(game.name))
            .map(game -> game.name.replace('/', '.'))
            .sorted()
            .toList(),
        Report.byPlace(List.copyOf(lines.values())));
  }

  private static List<ClassNode> gamesWith(Classes classes, String methods) {
    return Rules.gamesIn(classes).stream()
        .filter(
            game ->
                classes.overrides(game.name, GAME).stream()
                    .anyMatch(method -> method.node().name.matches(methods)))
        .toList();
  }
}
