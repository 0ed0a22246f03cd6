package dev.pekoe.tools.maven;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.cli.DevLoop;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.serve.LoopbackServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingResult;
import org.eclipse.aether.RepositorySystem;

/**
 * Serves a development build, and rebuilds and reloads it whenever a source, an asset or the POM is
 * saved. It compiles for itself, so that it can show errors in the page.
 */
@Mojo(
    name = "dev",
    requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
    threadSafe = true)
@Execute(phase = LifecyclePhase.GENERATE_SOURCES)
public final class DevMojo extends GameMojo {
  private static final int LOOK_EVERY_MS = 200;
  private static final List<String> JVM_FLAGS = List.of("-XX:TieredStopAtLevel=1", "-Xms600m");

  /** The port to serve on. If it is busy, the next free one is taken. */
  @Parameter(property = "pekoe.port", defaultValue = "" + LoopbackServer.FIRST_PORT)
  int port;

  private final ProjectBuilder poms;
  private final RepositorySystem repositories;

  @Inject
  DevMojo(ProjectBuilder poms, RepositorySystem repositories) {
    this.poms = poms;
    this.repositories = repositories;
  }

  @Override
  void run() throws IOException, InterruptedException {
    DevRequests requests = new DevRequests(session, repositories, generatedSources());
    DevLoop.Update first = new DevLoop.Update(requests.of(classPath()), "");
    List<String> command = List.of("dev", "--port", Integer.toString(port));
    Process server =
        ToolProcess.start(tools().builder(JVM_FLAGS, command).redirectErrorStream(true));
    ToolProcess.forwardOutput(server);
    try {
      send(server, first);
      followPom(server, requests);
    } finally {
      server.getOutputStream().close();
      server.waitFor();
    }
    startAgain();
  }

  /**
   * Returns when the POM names another version of Pekoe, for which these tools are the wrong ones.
   */
  private void followPom(Process server, DevRequests requests)
      throws IOException, InterruptedException {
    String seen = pomStamp();
    while (!server.waitFor(LOOK_EVERY_MS, TimeUnit.MILLISECONDS)) {
      String now = pomStamp();
      if (!now.equals(seen)) {
        seen = now;
        try {
          MavenProject game = readPom();
          Plugin named = game.getPlugin(plugin.getPluginLookupKey());
          if (named != null && !plugin.getVersion().equals(named.getVersion())) {
            return;
          }
          GameClassPath classPath = new GameClassPath(game, plugin.getArtifacts());
          send(server, new DevLoop.Update(requests.of(classPath), ""));
        } catch (BuildFailure e) {
          send(server, new DevLoop.Update(null, String.valueOf(e.getMessage())));
        }
      }
    }
    throw new BuildFailure("The development server stopped, with status " + server.exitValue());
  }

  /** The parents count too, where they are files of the project. */
  private String pomStamp() {
    return Stream.iterate(project, Objects::nonNull, MavenProject::getParent)
        .map(MavenProject::getFile)
        .filter(Objects::nonNull)
        .map(file -> file.lastModified() + " " + file.length())
        .collect(Collectors.joining(" "));
  }

  private MavenProject readPom() {
    DefaultProjectBuildingRequest request =
        new DefaultProjectBuildingRequest(session.getProjectBuildingRequest());
    request.setProject(null);
    request.setResolveDependencies(true);
    try {
      ProjectBuildingResult result = poms.build(project.getFile(), request);
      DependencyResolutionResult libraries = result.getDependencyResolutionResult();
      List<Exception> errors = new ArrayList<>(libraries.getCollectionErrors());
      libraries
          .getUnresolvedDependencies()
          .forEach(library -> errors.addAll(libraries.getResolutionErrors(library)));
      if (!errors.isEmpty()) {
        throw new BuildFailure("pom.xml: " + errors.get(0).getMessage());
      }
      return result.getProject();
    } catch (ProjectBuildingException e) {
      throw new BuildFailure("pom.xml: " + e.getMessage());
    }
  }

  /** What annotation processors wrote is left out, since the loop runs them again. */
  private List<Path> generatedSources() {
    return project.getExecutionProject().getCompileSourceRoots().stream()
        .filter(folder -> !folder.equals(project.getBuild().getSourceDirectory()))
        .map(Path::of)
        .filter(folder -> !folder.endsWith("generated-sources/annotations"))
        .toList();
  }

  private static void send(Process server, DevLoop.Update update) throws IOException {
    server.getOutputStream().write(new ObjectMapper().writeValueAsBytes(update));
    server.getOutputStream().flush();
  }

  /** A new Maven loads the other version's plugin. The open page finds its server by itself. */
  private void startAgain() throws IOException, InterruptedException {
    System.out.println("The POM names another version of Pekoe. Starting again with that...");
    Path maven =
        Path.of(
            System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd");
    List<String> words = new ArrayList<>(List.of(maven.toString(), "-B", "-q", "pekoe:dev"));
    session.getUserProperties().forEach((name, value) -> words.add("-D" + name + "=" + value));
    session.getRequest().getActiveProfiles().forEach(profile -> words.add("-P" + profile));
    File settings = session.getRequest().getUserSettingsFile();
    if (settings.isFile()) {
      words.addAll(List.of("-s", settings.getPath()));
    }
    ProcessBuilder builder =
        new ProcessBuilder(words).directory(project.getBasedir()).redirectErrorStream(true);
    builder.environment().put("BROWSER", "none");
    Process next = ToolProcess.start(builder);
    ToolProcess.forwardOutput(next).join();
    if (next.waitFor() != 0) {
      throw new BuildFailure("The other version's pekoe:dev stopped, as printed above.");
    }
  }
}
