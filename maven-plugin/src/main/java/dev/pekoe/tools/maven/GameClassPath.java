package dev.pekoe.tools.maven;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/**
 * The class paths of a game whose dependencies are resolved.
 *
 * @param ofPlugin the plugin and all that it depends on
 */
record GameClassPath(MavenProject game, List<Artifact> ofPlugin) {
  List<Path> tools() {
    return paths(ofPlugin.stream());
  }

  /** What javac sees. */
  Stream<Artifact> compileLibraries() {
    return inScopes(Artifact.SCOPE_COMPILE, Artifact.SCOPE_PROVIDED, Artifact.SCOPE_SYSTEM);
  }

  /** What TeaVM sees: the game's libraries, and then those of the tools that it lacks. */
  Stream<Artifact> libraries() {
    List<Artifact> own =
        inScopes(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME, Artifact.SCOPE_SYSTEM).toList();
    Set<String> held =
        own.stream().map(Artifact::getDependencyConflictId).collect(Collectors.toSet());
    return Stream.concat(
        own.stream(),
        ofPlugin.stream().filter(tool -> !held.contains(tool.getDependencyConflictId())));
  }

  /** The game's own classes, and then {@link #libraries}. */
  List<Path> all() {
    return Stream.concat(Stream.of(classes()), paths(libraries()).stream()).toList();
  }

  Path classes() {
    return Path.of(game.getBuild().getOutputDirectory());
  }

  static List<Path> paths(Stream<Artifact> artifacts) {
    return artifacts.map(artifact -> artifact.getFile().toPath().normalize()).toList();
  }

  private Stream<Artifact> inScopes(String... scopes) {
    return game.getArtifacts().stream()
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .filter(artifact -> List.of(scopes).contains(artifact.getScope()));
  }
}
