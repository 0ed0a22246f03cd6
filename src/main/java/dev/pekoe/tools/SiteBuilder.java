package dev.pekoe.tools;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.teavm.tooling.TeaVMTargetType;

/**
 * Writes a static site: the page, both builds and the assets. Files are named after their contents,
 * so a cache can never mix two versions.
 */
public final class SiteBuilder {
  private static final String UNBUILT_START = "<!-- unbuilt -->";
  private static final String UNBUILT_END = "<!-- /unbuilt -->";
  private static final String PAGE_BODY =
      """
      <div id="loading" class="screen">
            <div>
              <p id="status" role="status">Loading…</p>
              <progress id="progress" aria-labelledby="status"></progress>
              <noscript><p>These games need JavaScript.</p></noscript>
            </div>
          </div>
          <script id="manifest" type="application/json">%s</script>
          <script src="%s"></script>\
      """;

  private final Map<String, byte[]> files = new TreeMap<>();

  private SiteBuilder() {}

  /** Takes the main class, the web app's folder, the assets' folder, and the folder to write. */
  public static void main(String[] args) throws IOException {
    if (args.length != 4) {
      throw new IllegalArgumentException("Usage: SiteBuilder MAIN_CLASS WEBAPP ASSETS OUTPUT");
    }
    build(args[0], Path.of(args[1]), Path.of(args[2]), Path.of(args[3]));
  }

  /**
   * Builds a site into {@code output}, replacing the one there. The class path must hold the game.
   */
  public static void build(String mainClass, Path webapp, Path assets, Path output)
      throws IOException {
    if (Files.exists(output)
        && !Files.exists(output.resolve("index.html"))
        && !filesIn(output).isEmpty()) {
      throw new IOException(output + " holds files that are not a built site, so it is left alone");
    }
    Path work = output.resolveSibling(output.getFileName() + "-teavm");
    CompletableFuture<byte[]> js =
        CompletableFuture.supplyAsync(
            () -> WebCompiler.compile(mainClass, TeaVMTargetType.JAVASCRIPT, work));
    byte[] wasm = WebCompiler.compile(mainClass, TeaVMTargetType.WEBASSEMBLY_GC, work);
    SiteBuilder site = new SiteBuilder();
    String page = site.page(webapp, site.manifest(wasm, js.join(), assets));
    site.write(output, page);
  }

  private String manifest(byte[] wasm, byte[] js, Path assets) throws IOException {
    Map<String, String> assetFiles = new TreeMap<>();
    for (Path file : filesIn(assets)) {
      String name = assets.relativize(file).toString().replace(File.separatorChar, '/');
      if (!name.startsWith("source/") && !file.getFileName().toString().startsWith(".")) {
        String safeName = name.replaceAll("[^\\w.-]", "_");
        assetFiles.put("assets/" + name, add("assets/" + safeName, Files.readAllBytes(file)));
      }
    }
    String wasmFile = add("game.wasm", wasm);
    Map<String, String> entries = new TreeMap<>();
    entries.put("wasm", quote(wasmFile));
    entries.put("wasmScript", quote(addAsScript("game-wasm.js", List.of(wasmFile))));
    entries.put("wasmRuntime", quote(add("wasm-runtime.js", WebCompiler.wasmRuntime())));
    entries.put("js", quote(add("game.js", js)));
    entries.put("assetScript", quote(addAsScript("assets.js", assetFiles.values())));
    assetFiles.replaceAll((key, file) -> quote(file));
    entries.put("assets", object(assetFiles));
    return object(entries);
  }

  private String page(Path webapp, String manifest) throws IOException {
    String page = Files.readString(webapp.resolve("index.html"));
    for (Path file : filesIn(webapp)) {
      String name = file.getFileName().toString();
      if (page.contains(quote(name))) {
        page = page.replace(quote(name), quote(add(name, Files.readAllBytes(file))));
      }
    }
    String loader = add("loader.js", Files.readAllBytes(webapp.resolve("loader.js")));
    return page.substring(0, page.indexOf(UNBUILT_START))
        + PAGE_BODY.formatted(manifest, loader)
        + page.substring(page.indexOf(UNBUILT_END) + UNBUILT_END.length());
  }

  private void write(Path output, String page) throws IOException {
    for (Path old : filesIn(output)) {
      Files.delete(old);
    }
    Files.createDirectories(output.resolve("assets"));
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Files.write(output.resolve(file.getKey()), file.getValue());
    }
    Files.writeString(output.resolve("index.html"), page);
  }

  /** A page on file:// cannot fetch, but it can run a script that holds the bytes. */
  private String addAsScript(String name, Collection<String> held) {
    Map<String, String> encoded = new TreeMap<>();
    held.forEach(
        file -> encoded.put(file, quote(Base64.getEncoder().encodeToString(files.get(file)))));
    String script =
        "window.pekoeFiles=Object.assign(window.pekoeFiles||{}," + object(encoded) + ");\n";
    return add(name, script.getBytes(StandardCharsets.UTF_8));
  }

  private String add(String name, byte[] bytes) {
    try {
      String hash =
          HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 5);
      int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
      String hashed = name.substring(0, dot) + "." + hash + name.substring(dot);
      files.put(hashed, bytes);
      return hashed;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static String object(Map<String, String> json) {
    StringJoiner members = new StringJoiner(",", "{", "}");
    json.forEach((key, value) -> members.add(quote(key) + ":" + value));
    return members.toString();
  }

  /** A JSON string that is also safe inside a script element. */
  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.chars()
        .forEach(
            c ->
                quoted.append(
                    c < ' ' || c > '~' || "\"\\<".indexOf(c) >= 0
                        ? "\\u" + HexFormat.of().toHexDigits((char) c)
                        : Character.toString(c)));
    return quoted.append('"').toString();
  }
}
