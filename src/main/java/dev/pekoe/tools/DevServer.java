package dev.pekoe.tools;

import dev.pekoe.tools.serve.DevSite;
import dev.pekoe.tools.serve.LoopbackServer;
import dev.pekoe.tools.serve.Rebuilder;
import java.io.IOException;
import java.nio.file.Path;

/** What {@code scripts/dev} starts. */
public final class DevServer {
  private DevServer() {}

  /** Serves the project in the working folder, and rebuilds it on each save, until stopped. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path root = Path.of("").toAbsolutePath();
    DevSite site = new DevSite(root);
    Rebuilder rebuilder = new Rebuilder(root, site);
    System.out.println("Starting the compiler...");
    rebuilder.warmUp();
    new LoopbackServer(site, LoopbackServer.FIRST_PORT).announce();
    rebuilder.follow();
  }
}
