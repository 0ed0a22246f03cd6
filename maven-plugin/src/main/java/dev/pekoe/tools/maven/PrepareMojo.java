package dev.pekoe.tools.maven;

import dev.pekoe.tools.cli.Fingerprint;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Folders;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.repository.RemoteRepository;

/**
 * Deletes the classes that another Pekoe compiled, which Maven would keep, and refuses a copy of
 * Pekoe that is known to be stale.
 */
@Mojo(name = "prepare", defaultPhase = LifecyclePhase.INITIALIZE, threadSafe = true)
public final class PrepareMojo extends GameMojo {
  @Override
  void run() throws IOException {
    List<Artifact> own =
        plugin.getArtifacts().stream()
            .filter(artifact -> artifact.getGroupId().equals(plugin.getGroupId()))
            .toList();
    requirePekoesSources();
    for (Artifact artifact : own) {
      requireSameAsInFolders(artifact);
    }
    Path build = Path.of(project.getBuild().getDirectory());
    Path stamp = build.resolve("maven-status/pekoe/compiled-with");
    String now = plugin.getVersion() + " " + Fingerprint.of(GameClassPath.paths(own.stream()));
    if (!Files.exists(stamp) || !Files.readString(stamp).equals(now)) {
      for (Path folder :
          List.of(
              Path.of(project.getBuild().getOutputDirectory()),
              Path.of(project.getBuild().getTestOutputDirectory()),
              build.resolve("generated-sources/annotations"),
              build.resolve("generated-test-sources/test-annotations"))) {
        if (Files.isDirectory(folder)) {
          Folders.empty(folder);
        }
      }
      Files.createDirectories(Objects.requireNonNull(stamp.getParent()));
      Files.writeString(stamp, now);
    }
  }

  /** A game inside Pekoe's own folder must be built together with the sources beside it. */
  private void requirePekoesSources() {
    MavenProject parent = project.getParent();
    if (parent != null
        && parent.getFile() != null
        && parent.getArtifactId().equals("pekoe-game-parent")
        && session.getProjects().stream().noneMatch(this::isThisPlugin)) {
      throw new BuildFailure(
          "This would use an installed copy of Pekoe, and not the sources beside it. In Pekoe's top"
              + " folder, run one of the scripts, or Maven with -pl arcade -am.");
    }
  }

  private boolean isThisPlugin(MavenProject module) {
    return module.getArtifactId().equals(plugin.getArtifactId());
  }

  /** Maven never looks at a repository again once it has a version, even one that was rewritten. */
  private void requireSameAsInFolders(Artifact artifact) throws IOException {
    Path used = artifact.getFile().toPath();
    for (RemoteRepository repository : project.getRemoteProjectRepositories()) {
      if (repository.getProtocol().equals("file") && Files.isRegularFile(used)) {
        // Maven takes a relative folder too, which Path.of(URI) refuses.
        String folder = repository.getUrl().replaceFirst("^file:(//)?", "").replace("+", "%2B");
        File offered =
            new File(
                URLDecoder.decode(folder, StandardCharsets.UTF_8),
                session
                    .getRepositorySession()
                    .getLocalRepositoryManager()
                    .getPathForLocalArtifact(RepositoryUtils.toArtifact(artifact)));
        if (offered.isFile() && Files.mismatch(offered.toPath(), used) >= 0) {
          throw new BuildFailure(
              repository.getUrl()
                  + " contains a different build of Pekoe "
                  + plugin.getVersion()
                  + " from the one that Maven has cached. Delete "
                  + Path.of(
                      session.getRepositorySession().getLocalRepository().getBasedir().getPath(),
                      "dev",
                      "pekoe")
                  + " and try again.");
        }
      }
    }
  }
}
