package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.starter.Starter;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes a new game's project. It needs no project of its own. */
@Mojo(name = "new-game", requiresProject = false, aggregator = true, threadSafe = true)
public final class NewGameMojo extends AbstractMojo {
  /** The folder to write, which must be empty or missing. The game is named after it. */
  @Parameter(property = "folder")
  @Nullable String folder;

  /** The game to start from. */
  @Parameter(property = "template", defaultValue = Starter.DEFAULT_TEMPLATE)
  String template;

  /** The address of a Maven repository that holds Pekoe, for the project's POM. */
  @Parameter(property = "repository")
  @Nullable String repository;

  @Override
  public void execute() throws MojoFailureException {
    if (folder == null) {
      throw new MojoFailureException("Name the new project's folder with -Dfolder=DIR.");
    }
    try {
      Path game = Path.of(folder).toAbsolutePath().normalize();
      Starter.write(game, template, Objects.requireNonNullElse(repository, ""));
      getLog().info("Your game is in " + game + ". Run ./mvnw pekoe:dev there.");
    } catch (BuildFailure e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }
}
