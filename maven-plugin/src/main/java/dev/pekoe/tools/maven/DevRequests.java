package dev.pekoe.tools.maven;

import dev.pekoe.tools.compiler.JavacSettings;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.serve.DevRequest;
import dev.pekoe.tools.serve.SourceSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * Turns a POM into what the development loop needs. A library that Maven builds in the same run is
 * compiled from its sources, so that a change to it shows too.
 *
 * @param generated the source folders that other plugins added at the start
 */
record DevRequests(MavenSession session, RepositorySystem repositories, List<Path> generated) {
  DevRequest of(GameClassPath classPath) {
    MavenProject game = classPath.game();
    CompilerConfiguration compiler = new CompilerConfiguration(game, session.getUserProperties());
    List<Path> roots = new ArrayList<>(List.of(sourcesOf(game)));
    roots.addAll(generated);
    classPath
        .compileLibraries()
        .flatMap(library -> module(library).stream())
        .forEach(module -> roots.add(sourcesOf(module)));
    List<Artifact> fromSources =
        classPath.compileLibraries().filter(library -> module(library).isPresent()).toList();
    JavacSettings javac =
        new JavacSettings(
            without(fromSources, classPath.compileLibraries()),
            processorPath(game, compiler),
            compiler.encoding(),
            compiler.options());
    return new DevRequest(
        new SourceSet(roots, compiler.list("includes"), compiler.list("excludes")),
        game.getResources().stream().map(folder -> Path.of(folder.getDirectory())).toList(),
        javac,
        without(fromSources, classPath.libraries()),
        Path.of(game.getBuild().getDirectory(), "dev-classes"));
  }

  private static Path sourcesOf(MavenProject project) {
    return Path.of(project.getBuild().getSourceDirectory()).normalize();
  }

  private static List<Path> without(List<Artifact> leftOut, Stream<Artifact> libraries) {
    return GameClassPath.paths(libraries.filter(library -> !leftOut.contains(library)));
  }

  private Optional<MavenProject> module(Artifact library) {
    return session.getProjects().stream()
        .filter(module -> module.getGroupId().equals(library.getGroupId()))
        .filter(module -> module.getArtifactId().equals(library.getArtifactId()))
        .findFirst();
  }

  private List<Path> processorPath(MavenProject game, CompilerConfiguration compiler) {
    List<Dependency> wanted =
        compiler.processors().stream().map(path -> new Dependency(path, "runtime")).toList();
    CollectRequest request =
        new CollectRequest(wanted, List.of(), game.getRemoteProjectRepositories());
    try {
      return repositories
          .resolveDependencies(session.getRepositorySession(), new DependencyRequest(request, null))
          .getArtifactResults()
          .stream()
          .map(result -> result.getArtifact().getFile().toPath())
          .toList();
    } catch (DependencyResolutionException e) {
      throw new BuildFailure("pom.xml: " + e.getMessage());
    }
  }
}
