package dev.pekoe.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pekoe.tools.site.MediaTypes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;

/** A static host on loopback that can misbehave in the ways that real ones do. */
public final class TestServer implements AutoCloseable {
  /** The site is not at the top, so that any absolute path in it fails. */
  public static final String FOLDER = "/a/b/";

  /** A service worker would download the whole site in every test, and hide the host's faults. */
  private static final String NO_WORKER = "delete Navigator.prototype.serviceWorker;";

  public final List<String> requests = new CopyOnWriteArrayList<>();
  private final Map<String, String> headers = new ConcurrentHashMap<>();
  private final Map<String, Optional<byte[]>> replacements = new ConcurrentHashMap<>();
  private final HttpServer server;
  private final List<String> cutShort = new CopyOnWriteArrayList<>();
  private final Map<String, CompletableFuture<Void>> held = new ConcurrentHashMap<>();
  private volatile Path site;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile SlowLine line;
  private volatile UnaryOperator<String> caching =
      path ->
          path.endsWith("index.html")
              ? "no-store"
              : headers.getOrDefault("Cache-Control", "no-store");
  private final List<String> injected = new CopyOnWriteArrayList<>(List.of(NO_WORKER));

  public TestServer(Path site) throws IOException {
    this(site, InetAddress.getLoopbackAddress());
  }

  /** On another address, for browsers elsewhere in a {@link Namespace}. */
  TestServer(Path site, InetAddress address) throws IOException {
    this.site = site;
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(new InetSocketAddress(address, 0), 0);
    server.createContext("/", this::answer);
    server.setExecutor(threads);
    server.start();
  }

  public String url(String query) {
    InetAddress address = server.getAddress().getAddress();
    String host = address.isLoopbackAddress() ? "localhost" : address.getHostAddress();
    return "http://" + host + ":" + server.getAddress().getPort() + FOLDER + "index.html?" + query;
  }

  public void header(String name, String value) {
    headers.put(name, value);
  }

  /** Gives each path its Cache-Control header, the page's too. */
  public void cacheControl(UnaryOperator<String> byPath) {
    caching = byPath;
  }

  /** Runs a script in the page before its own. */
  public void inject(String script) {
    injected.add(script);
  }

  public void allowServiceWorker() {
    injected.remove(NO_WORKER);
  }

  /** Serves other bytes for the files whose path has {@code part} in it. */
  public void corrupt(String part) {
    replacements.put(part, Optional.of("not what was asked for".getBytes(StandardCharsets.UTF_8)));
  }

  public void lose(String part) {
    replacements.put(part, Optional.empty());
  }

  /** Drops the connection halfway through those files. */
  public void cut(String part) {
    cutShort.add(part);
  }

  /** Answers no request whose path has {@code part} in it until {@link #release} is called. */
  public void hold(String part) {
    held.put(part, new CompletableFuture<>());
  }

  public void release() {
    held.values().forEach(gate -> gate.complete(null));
  }

  /** Sends everything gzipped, over one shared line. */
  public void throttle(int bitsPerSecond, int latencyMs) {
    line = new SlowLine(bitsPerSecond, latencyMs);
  }

  public void mend() {
    replacements.clear();
    cutShort.clear();
  }

  public void deploy(Path newSite) {
    site = newSite;
  }

  /** Serves a page of the test's own, beside the site. */
  public void add(String name, String text) {
    replacements.put(name, Optional.of(text.getBytes(StandardCharsets.UTF_8)));
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      requests.add(path);
      held.forEach(
          (part, gate) -> {
            if (path.contains(part)) {
              gate.join();
            }
          });
      Optional<byte[]> body =
          path.startsWith(FOLDER) ? read(path.substring(FOLDER.length())) : Optional.empty();
      headers.forEach(exchange.getResponseHeaders()::set);
      // Many hosts do not know WebAssembly's type, so this one never sends it.
      exchange
          .getResponseHeaders()
          .set(
              "Content-Type",
              path.endsWith(".wasm") ? "application/octet-stream" : MediaTypes.of(path));
      exchange.getResponseHeaders().set("Cache-Control", caching.apply(path));
      if (line != null && body.isPresent()) {
        line.send(exchange, body.get());
        return;
      }
      exchange.sendResponseHeaders(
          body.isPresent() ? 200 : 404, body.map(bytes -> bytes.length).orElse(-1));
      if (body.isPresent()) {
        exchange
            .getResponseBody()
            .write(
                body.get(),
                0,
                body.get().length / (cutShort.stream().anyMatch(path::contains) ? 2 : 1));
      }
    }
  }

  private Optional<byte[]> read(String name) throws IOException {
    for (Map.Entry<String, Optional<byte[]>> replacement : replacements.entrySet()) {
      if (name.contains(replacement.getKey())) {
        return replacement.getValue();
      }
    }
    Path file = site.resolve(name);
    if (name.equals("injected.js")) {
      return Optional.of(String.join("\n", injected).getBytes(StandardCharsets.UTF_8));
    } else if (name.equals("index.html")) {
      String page =
          Files.readString(file)
              .replaceFirst(
                  "<script id=\"manifest\"|</head>", "<script src=\"injected.js\"></script>$0");
      return Optional.of(page.getBytes(StandardCharsets.UTF_8));
    }
    return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
  }

  @Override
  public void close() {
    release();
    server.stop(0);
    threads.shutdownNow();
  }
}
