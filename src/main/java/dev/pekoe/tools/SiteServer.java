package dev.pekoe.tools;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves one folder to this machine only. */
public final class SiteServer implements AutoCloseable {
  private static final int FIRST_PORT = 8080;
  private static final int PORTS_TO_TRY = 100;
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "wasm",
          "application/wasm",
          "svg",
          "image/svg+xml",
          "png",
          "image/png",
          "webp",
          "image/webp",
          "txt",
          "text/plain; charset=utf-8",
          "wav",
          "audio/wav");

  private final Path root;
  private final HttpServer server;

  /** Starts serving on a port, or on the next free one. Port 0 takes any. */
  public SiteServer(Path folder, int port) throws IOException {
    root = folder.toRealPath();
    server = bind(port);
    server.createContext("/", this::answer);
    server.start();
  }

  /** Takes the folder, serves it until stopped, and opens a browser if there is one. */
  public static void main(String[] args) throws IOException {
    URI address = new SiteServer(Path.of(args[0]), FIRST_PORT).address();
    System.out.println("Play at " + address + " (Ctrl+C stops the server)");
    try {
      if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
        Desktop.getDesktop().browse(address);
      } else if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
        new ProcessBuilder("xdg-open", address.toString()).inheritIO().start();
      }
    } catch (IOException | LinkageError | AWTError e) {
      System.out.println("No browser could be opened, so open that address yourself.");
    }
  }

  /** Where the site's front page is. */
  public URI address() {
    InetSocketAddress bound = server.getAddress();
    String host = bound.getAddress().getHostAddress();
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + bound.getPort() + "/");
  }

  /** The MIME type for a file's name. */
  public static String typeOf(String name) {
    return TYPES.getOrDefault(
        name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
  }

  @Override
  public void close() {
    server.stop(0);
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

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Path file = find(exchange.getRequestURI().getPath());
      if (file == null) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      exchange.getResponseHeaders().set("Content-Type", typeOf(file.toString()));
      exchange.getResponseHeaders().set("Cache-Control", "no-cache");
      boolean head = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(200, head ? -1 : Files.size(file));
      if (!head) {
        Files.copy(file, exchange.getResponseBody());
      }
    }
  }

  private @Nullable Path find(String path) throws IOException {
    try {
      Path file = root.resolve("." + path + (path.endsWith("/") ? "index.html" : ""));
      return Files.isRegularFile(file) && file.toRealPath().startsWith(root) ? file : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
