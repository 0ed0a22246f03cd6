package dev.pekoe.tools.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoopbackServerTest {
  @Test
  void servesOnlyItsFolderOnLoopbackAndStepsPastABusyPort(@TempDir Path folder) throws Exception {
    Path site = Files.createDirectory(folder.resolve("site"));
    Files.writeString(site.resolve("index.html"), "front");
    Files.writeString(folder.resolve("outside.txt"), "outside");
    Files.createSymbolicLink(site.resolve("link.txt"), folder.resolve("outside.txt"));
    Files.writeString(site.resolve("a..b.txt"), "dots");
    try (LoopbackServer first = new LoopbackServer(new FolderContent(site), 0);
        LoopbackServer second =
            new LoopbackServer(new FolderContent(site), first.address().getPort())) {
      assertThat(second.address().getHost()).isEqualTo("127.0.0.1");
      assertThat(second.address().getPort()).isGreaterThan(first.address().getPort());
      assertThat(get(second, "").body()).isEqualTo("front");
      assertThat(get(second, "%2e%2e/outside.txt").statusCode()).isEqualTo(404);
      assertThat(get(second, "link.txt").statusCode()).isEqualTo(404);
      assertThat(get(second, "a..b.txt").body()).isEqualTo("dots");
    }
  }

  private static HttpResponse<String> get(LoopbackServer server, String path) throws Exception {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(URI.create(server.address() + path)).build(),
            HttpResponse.BodyHandlers.ofString());
  }
}
