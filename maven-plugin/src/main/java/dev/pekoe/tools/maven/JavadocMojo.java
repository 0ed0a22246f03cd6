package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Writes Pekoe's API as pages to target/javadoc, and prints the first one's address. */
@Mojo(name = "javadoc", threadSafe = true)
public final class JavadocMojo extends GameMojo {
  private final RepositorySystem repositories;

  @Inject
  JavadocMojo(RepositorySystem repositories) {
    this.repositories = repositories;
  }

  @Override
  void run() throws IOException {
    Path pages = targetFolder().resolve("javadoc");
    try (FileSystem jar = FileSystems.newFileSystem(javadocJar())) {
      Folders.empty(pages);
      Path top = jar.getPath("/");
      for (Path file : Folders.filesIn(top)) {
        Path copy = pages.resolve(top.relativize(file).toString());
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        Files.copy(file, copy);
      }
    }
    System.out.println(pages.resolve("index.html").toUri());
  }

  /** The test kit's, whose pages hold the engine's too. */
  private Path javadocJar() {
    ArtifactRequest request =
        new ArtifactRequest(
            new DefaultArtifact(
                plugin.getGroupId(), "pekoe-testkit", "javadoc", "jar", plugin.getVersion()),
            project.getRemoteProjectRepositories(),
            null);
    try {
      return repositories
          .resolveArtifact(session.getRepositorySession(), request)
          .getArtifact()
          .getFile()
          .toPath();
    } catch (ArtifactResolutionException e) {
      throw new BuildFailure(String.valueOf(e.getMessage()));
    }
  }
}
