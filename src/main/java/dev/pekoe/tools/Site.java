package dev.pekoe.tools;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The files of one site. Each is named after its contents, so a cache can never mix two versions.
 */
final class Site {
  private static final String WEBAPP = "/dev/pekoe/webapp/";

  private static final String PAGE_BODY =
      """
      <div id="loading" class="screen" role="main">
            <div>
              <h1 id="status" aria-live="polite">Loading…</h1>
              <progress id="progress" aria-labelledby="status"></progress>
              <p id="cause"></p>
              <p><a id="retry" href="">Retry</a></p>
              <noscript><p>This page needs JavaScript. Turn it on, and reload.</p></noscript>
            </div>
          </div>
          <script id="manifest" type="application/json">%s</script>
          %s\
      """;

  final Map<String, byte[]> files = new TreeMap<>();

  /**
   * What a visitor downloads before the menu works, apart from the page: code, and then all else.
   */
  final List<String> firstCode = new ArrayList<>();

  final List<String> firstData = new ArrayList<>();

  private final Project project;
  private final ObjectMapper json = new ObjectMapper();
  private final Map<String, Object> manifest = new TreeMap<>();
  private final List<String> embedded = new ArrayList<>();
  private final List<String> scripts = new ArrayList<>();
  private final String style;
  private final String icon;
  private final String preview;

  /**
   * Without WebAssembly it is a development site, which also has the inspector and the reloader.
   */
  Site(Project project, AssetFolder assets, byte @Nullable [] wasm, byte[] js) throws IOException {
    this.project = project;
    boolean development = wasm == null;
    Map<String, Map<String, String>> listed = new TreeMap<>();
    for (Map.Entry<String, AssetFolder.Asset> asset : assets.files().entrySet()) {
      String file =
          add("assets/" + plainName(asset.getKey()), Files.readAllBytes(asset.getValue().file()));
      listed.put(
          asset.getKey(), new TreeMap<>(Map.of("file", file, "kind", asset.getValue().kind())));
      embedded.add(file);
      if (!asset.getValue().kind().equals("sound")) {
        firstData.add(file);
      }
    }
    manifest.put("assets", listed);
    manifest.put("sheets", assets.sheets());
    manifest.put("assetScript", development ? "" : add("assets.js", utf8(asScript(embedded))));
    addCode("js", add("game.js", js));
    if (wasm != null) {
      firstCode.add(addCode("wasm", add("game.wasm", wasm)));
      manifest.put("wasmScript", add("game-wasm.js", utf8(asScript(firstCode))));
      firstCode.add(
          addCode(
              "wasmRuntime",
              add(
                  "wasm-runtime.js",
                  utf8(TextFiles.resource("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")))));
    } else {
      scripts.add(add("reload.js", utf8(TextFiles.resource(WEBAPP + "reload.js"))));
    }
    String loader =
        add(
            "loader.js",
            utf8(
                TextFiles.resource(WEBAPP + "loader.js")
                    .replaceAll("(?s)/\\*\\*.*?\\*/ ?|(?m)^ *//[^\n]*", "")
                    .replaceAll("(?m)^\\s+", "")));
    scripts.add(loader);
    firstCode.add(loader);
    style =
        add(
            "style.css",
            utf8(
                TextFiles.resource(WEBAPP + "style.css")
                    + (development || project.inspector()
                        ? TextFiles.resource(WEBAPP + "inspector.css")
                        : "")));
    String ownIcon =
        listed.keySet().stream()
            .filter(key -> key.matches("assets/icon\\.(svg|png)"))
            .findFirst()
            .orElse(null);
    icon =
        ownIcon == null
            ? add("icon.svg", utf8(TextFiles.resource(WEBAPP + "icon.svg")))
            : Objects.requireNonNull(Objects.requireNonNull(listed.get(ownIcon)).get("file"));
    firstData.addAll(List.of(style, icon));
    preview =
        project.preview().isEmpty() ? "" : addPreview(project.root().resolve(project.preview()));
    files.put(
        "notices.txt",
        utf8(
            TextFiles.resource(WEBAPP + "NOTICE") + TextFiles.resource("/META-INF/LICENSE-teavm")));
  }

  /** The page that loads the other files. */
  String page() throws IOException {
    return page(
        icon,
        "<link rel=\"stylesheet\" href=\"" + style + "\" />",
        scripts.stream()
            .map(file -> "<script src=\"" + file + "\"></script>")
            .collect(Collectors.joining()),
        preview);
  }

  /** A page that holds them all, and makes no request. */
  String singleFile() throws IOException {
    String inline =
        "<script>"
            + asScript(embedded)
            + "</script>\n<script>"
            + text(scripts.get(0))
            + "</script>\n<!--\n"
            + text("notices.txt").replace("--", "- -")
            + "-->";
    return page(
        "data:" + SiteServer.typeOf(icon) + ";base64," + base64(icon),
        "<style>" + text(style) + "</style>",
        inline,
        "");
  }

  private String page(String iconAddress, String styleTag, String scriptTags, String image)
      throws IOException {
    String title = escaped(project.title());
    String description = escaped(project.description());
    StringBuilder head = new StringBuilder("<title>" + title + "</title>");
    head.append("\n    <meta name=\"description\" content=\"").append(description).append("\" />");
    String url =
        project.url().isEmpty()
            ? ""
            : escaped(project.url().replaceAll("(/index\\.html|/)$", "")) + "/";
    Map<String, String> tags =
        new TreeMap<>(
            Map.of(
                "type",
                "website",
                "title",
                title,
                "description",
                description,
                "url",
                url,
                "image",
                image.isEmpty() ? "" : url + image));
    tags.values().removeIf(String::isEmpty);
    tags.forEach(
        (name, value) ->
            head.append("\n    <meta property=\"og:" + name + "\" content=\"" + value + "\" />"));
    head.append(
        "\n    <meta name=\"twitter:card\" content=\""
            + (image.isEmpty() ? "summary" : "summary_large_image")
            + "\" />");
    head.append("\n    <link rel=\"icon\" href=\"" + iconAddress + "\" />\n    " + styleTag);
    String template = TextFiles.resource(WEBAPP + "index.html");
    String body =
        PAGE_BODY.formatted(json.writeValueAsString(manifest).replace("<", "\\u003c"), scriptTags);
    return replaced(replaced(template, "unbuilt", body), "head", head.toString());
  }

  private static String replaced(String page, String part, String text) {
    String end = "<!-- /" + part + " -->";
    return page.substring(0, page.indexOf("<!-- " + part + " -->"))
        + text
        + page.substring(page.indexOf(end) + end.length());
  }

  private String addPreview(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new BuildFailure(
          "pekoe.properties names the preview "
              + project.preview()
              + ", but there is no such file");
    }
    return add(plainName(project.preview()), Files.readAllBytes(file));
  }

  private String addCode(String role, String file) {
    manifest.put(role, file);
    embedded.add(file);
    return file;
  }

  /**
   * A page on file:// or in a sandbox cannot fetch, but it can run a script that holds the bytes.
   */
  private String asScript(List<String> held) throws IOException {
    Map<String, String> encoded = new TreeMap<>();
    held.forEach(file -> encoded.put(file, base64(file)));
    return "window.pekoeFiles=Object.assign(window.pekoeFiles||{},"
        + json.writeValueAsString(encoded)
        + ");\n";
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

  /**
   * Safe on any host: no spaces, accents or capitals, and no leading underscore, which GitHub Pages
   * hides.
   */
  private static String plainName(String path) {
    return path.substring(path.lastIndexOf('/') + 1)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9._-]", "-")
        .replaceAll("^[_-]+", "x");
  }

  private String base64(String file) {
    return Base64.getEncoder().encodeToString(files.get(file));
  }

  private String text(String file) {
    return new String(files.get(file), StandardCharsets.UTF_8);
  }

  static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
