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
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Serves one site to this machine only. */
public final class SiteServer implements AutoCloseable {
  static final int FIRST_PORT = 8080;
  private static final int PORTS_TO_TRY = 100;
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "txt",
          "text/plain; charset=utf-8",
          "wasm",
          "application/wasm",
          "svg",
          "image/svg+xml",
          "png",
          "image/png",
          "jpg",
          "image/jpeg",
          "webp",
          "image/webp",
          "wav",
          "audio/wav");

  /** Gives the bytes for a path, which has no leading slash, or null. */
  interface Content {
    byte @Nullable [] get(String path, String query) throws IOException;
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Starts serving a folder on a port, or on the next free one. Port 0 takes any. */
  public SiteServer(Path folder, int port) throws IOException {
    this((path, query) -> read(folder, path), port);
  }

  SiteServer(Content content, int port) throws IOException {
    // Otherwise each small file waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = bind(port);
    server.createContext("/", exchange -> answer(exchange, content));
    server.setExecutor(threads);
    server.start();
  }

  /** Takes the folder, and serves it until stopped. */
  public static void main(String[] args) throws IOException {
    new SiteServer(Path.of(args[0]), FIRST_PORT).announce();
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
    threads.shutdownNow();
  }

  /**
   * Prints the address, and opens a browser if there is one and {@code BROWSER} is not {@code
   * none}.
   */
  void announce() {
    System.out.println("Play at " + address() + " (Ctrl+C stops the server)");
    try {
      if ("none".equals(System.getenv("BROWSER"))) {
        return;
      } else if (Desktop.isDesktopSupported()
          && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
        Desktop.getDesktop().browse(address());
      } else if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
        new ProcessBuilder("xdg-open", address().toString()).inheritIO().start();
      }
    } catch (IOException | LinkageError | AWTError e) {
      System.out.println("No browser could be opened, so open that address yourself.");
    }
  }

  /** Null unless the path leads to a file that is really inside the folder, links included. */
  static byte @Nullable [] read(Path folder, String path) throws IOException {
    try {
      Path file = folder.resolve("./" + path);
      return Files.isRegularFile(file) && file.toRealPath().startsWith(folder.toRealPath())
          ? Files.readAllBytes(file)
          : null;
    } catch (InvalidPathException e) {
      return null;
    }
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
      exchange.getResponseHeaders().set("Content-Type", typeOf(path));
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
