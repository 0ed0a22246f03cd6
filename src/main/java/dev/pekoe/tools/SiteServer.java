package dev.pekoe.tools;

import dev.pekoe.tools.serve.FolderContent;
import dev.pekoe.tools.serve.LoopbackServer;
import java.io.IOException;
import java.nio.file.Path;

/** What {@code scripts/play} starts. */
public final class SiteServer {
  private SiteServer() {}

  /** Takes a folder, and serves it until stopped. */
  public static void main(String[] args) throws IOException {
    new LoopbackServer(new FolderContent(Path.of(args[0])), LoopbackServer.FIRST_PORT).announce();
  }
}
