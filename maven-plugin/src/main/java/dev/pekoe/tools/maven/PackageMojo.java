package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the site to target/dist, and the same as a zip and as one HTML file to target. */
@Mojo(
    name = "package",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class PackageMojo extends GameMojo {
  /**
   * Identity hashes order some of TeaVM's output, so fixed ones give the same bytes each time. A
   * build ends before the JVM's second compiler would pay.
   */
  private static final List<String> JVM_FLAGS =
      List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2", "-XX:TieredStopAtLevel=1");

  @Override
  void run() throws IOException, InterruptedException {
    buildSite(this);
  }

  static void buildSite(GameMojo goal) throws IOException, InterruptedException {
    if (!Files.isDirectory(goal.classPath().classes())) {
      throw new BuildFailure("The game is not compiled. Run ./mvnw package, with no prefix.");
    }
    List<String> command =
        new ArrayList<>(List.of("package", "--target", goal.targetFolder().toString()));
    goal.classPath().all().forEach(entry -> command.add(entry.toString()));
    goal.tools().run(JVM_FLAGS, command);
  }
}
