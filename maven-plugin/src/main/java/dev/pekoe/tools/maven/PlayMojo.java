package dev.pekoe.tools.maven;

import dev.pekoe.tools.cli.Browser;
import dev.pekoe.tools.serve.FolderContent;
import dev.pekoe.tools.serve.LoopbackServer;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Builds the site if anything has changed, serves it on this machine, and opens a browser. */
@Mojo(name = "play", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class PlayMojo extends GameMojo {
  /** The port to serve on. If it is busy, the next free one is taken. */
  @Parameter(property = "pekoe.port", defaultValue = "" + LoopbackServer.FIRST_PORT)
  int port;

  @Override
  void run() throws IOException, InterruptedException {
    PackageMojo.buildSite(this);
    try (LoopbackServer server =
        new LoopbackServer(new FolderContent(targetFolder().resolve("dist")), port)) {
      Browser.announce(server.address());
      Thread.sleep(Long.MAX_VALUE);
    }
  }
}
