package dev.pekoe.tools.maven;

import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Plays a replay on the JVM, and prints its result and then the state hash. */
@Mojo(name = "verify", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class VerifyMojo extends GameMojo {
  /** The replay's file, its text, or a link that holds it. */
  @Parameter(property = "replay")
  @Nullable String replay;

  @Override
  void run() throws IOException, InterruptedException {
    if (replay == null) {
      throw new BuildFailure("Name the replay: ./mvnw pekoe:verify -Dreplay=FILE_OR_TEXT");
    }
    toolsWithGame().run(List.of(), List.of("verify", "--", replay));
  }
}
