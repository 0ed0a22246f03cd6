package dev.pekoe.tools.maven;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Lists the game's operations that differ between runtimes, and warns of unproven ones. */
@Mojo(
    name = "check-determinism",
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class CheckDeterminismMojo extends GameMojo {
  @Override
  void run() throws IOException, InterruptedException {
    toolsWithGame().run(List.of(), List.of("check-determinism", classPath().classes().toString()));
  }
}
