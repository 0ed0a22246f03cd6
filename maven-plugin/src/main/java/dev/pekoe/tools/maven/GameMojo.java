package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** A goal that works on a game's project. */
abstract class GameMojo extends AbstractMojo {
  @Parameter(defaultValue = "${session}", readonly = true)
  MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true)
  MavenProject project;

  @Parameter(defaultValue = "${plugin}", readonly = true)
  PluginDescriptor plugin;

  /** The folder that holds pekoe.properties and assets. */
  @Parameter(defaultValue = "${project.basedir}")
  File root;

  /** The folder that the site, its zip and its single file are written to. */
  @Parameter(defaultValue = "${project.build.directory}")
  File target;

  abstract void run() throws IOException, InterruptedException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    try {
      run();
    } catch (BuildFailure e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException(e.toString(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("Interrupted", e);
    }
  }

  final Path targetFolder() {
    return target.toPath().normalize();
  }

  final GameClassPath classPath() {
    return new GameClassPath(project, plugin.getArtifacts());
  }

  /** A JVM that has the tools, and nothing of the game. */
  final ToolProcess tools() {
    return process(classPath().tools());
  }

  /** A JVM that has the game too, in order to play it. */
  final ToolProcess toolsWithGame() {
    return process(classPath().all());
  }

  private ToolProcess process(List<Path> classPath) {
    return new ToolProcess(root.toPath(), Path.of("").toAbsolutePath(), classPath);
  }
}
