package dev.pekoe.tools.serve;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pekoe.tools.site.MediaTypes;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Serves one site to this machine only. */
public final class LoopbackServer implements AutoCloseable {
  /** Where to start looking for a free port. */
  public static final int FIRST_PORT = 8080;

  private static final int PORTS_TO_TRY = 100;

  /** Gives the bytes for a path, which has no leading slash, or null. */
  public interface Content {
    byte @Nullable [] get(String path, String query) throws IOException;
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Starts serving on a port, or on the next free one. Port 0 takes any. */
  public LoopbackServer(Content content, int port) throws IOException {
    // Otherwise each small file waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = bind(port);
    server.createContext("/", exchange -> answer(exchange, content));
    server.setExecutor(threads);
    server.start();
  }

  /** Where the site's front page is. */
  public URI address() {
    InetSocketAddress bound = server.getAddress();
    try {
      return new URI(
          "http", null, bound.getAddress().getHostAddress(), bound.getPort(), "/", null, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private static HttpServer bind(int firstPort) throws IOException {
    for (int port = firstPort; ; port++) {
      try {
        return HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
      } catch (BindException e) {
        if (port == firstPort + PORTS_TO_TRY) {
          throw new IOException("Ports " + firstPort + " to " + port + " are all busy", e);
        }
      }
    }
  }

  private static void answer(HttpExchange exchange, Content content) throws IOException {
    try (exchange) {
      String asked = exchange.getRequestURI().getPath();
      String path = asked.substring(1) + (asked.endsWith("/") ? "index.html" : "");
      byte[] body =
          content.get(path, Objects.requireNonNullElse(exchange.getRequestURI().getQuery(), ""));
      exchange.getResponseHeaders().set("Content-Type", MediaTypes.of(path));
      exchange.getResponseHeaders().set("Cache-Control", "no-cache");
      if (body == null || body.length == 0 || exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(body == null ? 404 : 200, -1);
      } else {
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }
}
