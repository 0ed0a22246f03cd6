package dev.pekoe.tools.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.assets.CompactSound;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Delivery;
import dev.pekoe.tools.project.OnlineServers;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.theme.Themes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The files of one site, in memory. */
public final class Site {
  /** The one file that a visitor asks for by name. */
  public static final String PAGE = "index.html";

  /** More than this would take longer than the round trip that the bundle fills. */
  private static final int BUNDLED_BYTES = 20_000;

  /** What a visitor downloads, apart from the page: code and all else before the menu works. */
  final List<String> firstCode = new ArrayList<>();

  final List<String> firstData = new ArrayList<>();
  final List<String> sounds = new ArrayList<>();

  /** The pictures in folders, if those load by game. Only the page knows which the menu needs. */
  final List<String> gamesArt = new ArrayList<>();

  /** The JavaScript build. */
  final String fallback;

  private final Project project;
  private final Delivery delivery;
  private final ObjectMapper json = new ObjectMapper();
  private final HashedFiles files = new HashedFiles();
  private final Map<String, Object> manifest = new TreeMap<>();
  private final Map<String, String> assetFiles = new TreeMap<>();
  private final List<String> embedded = new ArrayList<>();
  private final FirstScreen firstScreen;

  /** The files of the pictures and fonts that the menu shows. */
  private final List<String> menuFiles = new ArrayList<>();

  private final String loader;

  /** The script that {@link #addBundle} has made, or nothing. */
  private final String bundle;

  /** The tag of a development site's reloader, or nothing. */
  private final String reloadTag;

  private final Webapp webapp;
  private final Map<String, byte[]> ownFiles;
  private final OwnLinks ownLinks;
  private final String template;
  private final String hostedTemplate;
  private final Themes themes;
  private final String engineStyle;
  private final String extraStyle;
  private final String style;
  private final String icon;
  private final String preview;

  /** Only a site that can be installed has one. */
  private final @Nullable AppIcon appIcon;

  /**
   * A site that shows only its title while it loads. Without WebAssembly it is a development site,
   * which also has the inspector and the reloader.
   */
  public Site(Project project, AssetFolder assets, byte @Nullable [] wasm, byte[] js)
      throws IOException {
    this(project, assets, FirstScreen.plain(project.title()), List.of(), wasm, js);
  }

  /** {@code snapshotGames} are the classes of the games that may go on from a stored snapshot. */
  Site(
      Project project,
      AssetFolder assets,
      FirstScreen firstScreen,
      List<String> snapshotGames,
      byte @Nullable [] wasm,
      byte[] js)
      throws IOException {
    this.firstScreen = firstScreen;
    this.project = project;
    webapp = new Webapp(project.webapp());
    ownFiles = webapp.otherFiles();
    ownLinks = new OwnLinks(ownFiles, files);
    boolean development = wasm == null;
    delivery = development ? Delivery.PLAIN : project.delivery();
    manifest.put("assetsByGame", delivery.assetsByGame());
    if (!snapshotGames.isEmpty()) {
      manifest.put("snapshots", snapshotGames);
    }
    addAssets(assets);
    manifest.put("assetScript", development ? "" : files.add("assets.js", asScript(embedded)));
    fallback = addCode("js", files.add("game.js", js));
    String code = new String(js, UTF_8);
    if (code.contains("RTCPeerConnection")) {
      // The file is named after its contents, so its name tells one build from another.
      manifest.put("online", OnlineServers.read(project.root()).forManifest(fallback));
    }
    if (wasm != null) {
      firstCode.add(addCode("wasm", files.add("game.wasm", wasm)));
      manifest.put("wasmSize", wasm.length);
      manifest.put("wasmScript", files.add("game-wasm.js", asScript(firstCode)));
      firstCode.add(addCode("wasmRuntime", files.add("wasm-runtime.js", Webapp.wasmRuntime())));
    }
    reloadTag = development ? scriptTag(files.add("reload.js", webapp.bytes("reload.js"))) : "";
    loader =
        files.add("loader.js", Webapp.shrunk("loader.js", webapp.loader(firstScreen.hasMenu())));
    firstCode.add(loader);
    bundle = !development && firstScreen.startsAtOnce() ? addBundle() : "";
    String inspector =
        development || project.inspector() ? webapp.shrunkStyle("inspector.css") : "";
    themes = Themes.read(project.assets(), assets);
    manifest.put("themes", themes.forManifest());
    addFirstScreen(assets);
    String editor = code.contains("#editor-modes") ? webapp.shrunkStyle("editor.css") : "";
    engineStyle =
        webapp.shrunkStyle("style.css")
            + webapp.shrunkStyle("previews.css")
            + webapp.shrunkStyle("touch.css")
            + inspector
            + editor;
    extraStyle = webapp.extra(Webapp.EXTRA_STYLE);
    style = files.add("style.css", ownLinks.hosted(styleText(file -> file)));
    template = themes.colorPage(HtmlPage.template(webapp));
    hostedTemplate = ownLinks.hosted(template);
    String ownIcon = assetFiles.getOrDefault("assets/icon.png", assetFiles.get("assets/icon.svg"));
    icon = ownIcon == null ? files.add("icon.svg", webapp.bytes("icon.svg")) : ownIcon;
    firstData.addAll(List.of(style, icon));
    firstData.addAll(ownLinks.copies());
    preview = project.preview().isEmpty() ? "" : addPreview();
    appIcon = delivery.offline() ? AppIcon.of(icon, files) : null;
    if (appIcon != null) {
      manifest.put(
          "offline", new TreeMap<>(Map.of("worker", OfflineFiles.WORKER, "app", OfflineFiles.APP)));
      manifest.put("version", HashedFiles.hash(hostedPage()));
    }
  }

  /** Names each file that the page or its styles link to, and that the site lacks. */
  public List<String> warnings() throws IOException {
    Map<String, byte[]> all = files();
    return ownLinks.unresolved().stream()
        // The page's own two links are placeholders for files that the build makes.
        .filter(
            path -> !all.containsKey(path) && !path.equals("icon.svg") && !path.equals("style.css"))
        .map(
            path ->
                "the page links to " + path + ", but there is no " + Project.WEBAPP + "/" + path)
        .toList();
  }

  /** Every file by its path, the page included, in a map that the caller may change. */
  public Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> all = files.copy();
    all.put("notices.txt", webapp.notices().getBytes(UTF_8));
    all.put(PAGE, hostedPage());
    if (appIcon != null && manifest.get("version") instanceof String version) {
      TreeSet<String> kept = new TreeSet<>(embedded);
      kept.addAll(firstCode);
      kept.addAll(ownLinks.copies());
      if (!bundle.isEmpty()) {
        kept.add(bundle);
      }
      kept.addAll(List.of(style, icon, appIcon.file()));
      all.putAll(new OfflineFiles(project, List.copyOf(kept), appIcon).files(version));
    }
    all.putAll(ownFiles);
    return all;
  }

  private byte[] hostedPage() throws IOException {
    String head =
        scriptTag(loader)
            + "\n    <link id=\"page-style\" rel=\"stylesheet\" href=\""
            + style
            + "\" />";
    if (!bundle.isEmpty()) {
      head += "\n    <link rel=\"preload\" as=\"script\" href=\"" + bundle + "\" />";
    }
    if (appIcon != null) {
      head += "\n    <link rel=\"apple-touch-icon\" href=\"" + appIcon.file() + "\" />";
    }
    HtmlPage.Tags tags = new HtmlPage.Tags(head, reloadTag, "");
    return page(hostedTemplate).text(icon, tags, preview).getBytes(UTF_8);
  }

  private static String scriptTag(String file) {
    return "<script src=\"" + file + "\"></script>";
  }

  /** A page that holds them all, and makes no request. The code comes after the first screen. */
  public String singleFile() throws IOException {
    String head =
        "<script>"
            + asScript(menuFiles)
            + "</script>\n<script>"
            + files.text(loader)
            + "</script>\n<style>"
            + ownLinks.inlined(styleText(this::dataAddress))
            + "</style>";
    String rest =
        "\n<script>"
            + asScript(embedded.stream().filter(file -> !menuFiles.contains(file)).toList())
            + "</script>\n<!--\n"
            + webapp.notices().replace("--", "- -")
            + "-->";
    return page(ownLinks.inlined(template))
        .text(dataAddress(icon), new HtmlPage.Tags(head, "", rest), "");
  }

  /**
   * The connection is idle for the round trip in which the loader asks for the code. The page fills
   * it by preloading one script, which holds the WebAssembly runtime and some small assets.
   */
  private String addBundle() throws IOException {
    List<String> held = new ArrayList<>();
    int room = BUNDLED_BYTES;
    for (String file : firstData) {
      if (files.bytes(file).length <= room) {
        room -= files.bytes(file).length;
        held.add(file);
      }
    }
    String script = files.add("start.js", asScript(held) + new String(Webapp.wasmRuntime(), UTF_8));
    manifest.put("bundle", new TreeMap<>(Map.of("script", script, "files", held)));
    return script;
  }

  private void addFirstScreen(AssetFolder assets) {
    List<String> keys = new ArrayList<>(firstScreen.images());
    assets
        .files()
        .forEach(
            (key, asset) -> {
              boolean shown = key.equals("assets/display.woff2") || themes.usesFont(key);
              if (firstScreen.hasMenu() && asset.kind().equals("font") && shown) {
                keys.add(key);
              }
            });
    keys.forEach(key -> menuFiles.add(Objects.requireNonNull(assetFiles.get(key))));
    manifest.put("firstScreen", firstScreen.forManifest(keys));
  }

  private String styleText(UnaryOperator<String> addressOfFile) {
    return engineStyle
        + themes.style(key -> addressOfFile.apply(Objects.requireNonNull(assetFiles.get(key))))
        + extraStyle;
  }

  private String dataAddress(String file) {
    return "data:" + MediaTypes.of(file) + ";base64," + files.base64(file);
  }

  private HtmlPage page(String template) throws IOException {
    return new HtmlPage(project, template, firstScreen, json.writeValueAsString(manifest));
  }

  private void addAssets(AssetFolder assets) {
    Map<String, Map<String, Object>> listed = new TreeMap<>();
    assets
        .files()
        .forEach(
            (key, asset) -> {
              String file = addAsset("assets/" + HashedFiles.plainName(key), asset.bytes());
              assetFiles.put(key, file);
              int size = files.bytes(file).length;
              listed.put(
                  key, new TreeMap<>(Map.of("file", file, "kind", asset.kind(), "size", size)));
              embedded.add(file);
              boolean inFolder = delivery.assetsByGame() && key.matches("assets/.*/.*");
              (asset.kind().equals("sound") ? sounds : inFolder ? gamesArt : firstData).add(file);
            });
    manifest.put("assets", listed);
    manifest.put("sheets", assets.sheets());
  }

  private String addAsset(String name, byte[] bytes) {
    Optional<byte[]> compact =
        delivery.compactSounds() && name.endsWith(".wav")
            ? CompactSound.of(bytes)
            : Optional.empty();
    return files.add(
        compact.isPresent() ? name.replaceAll("wav$", "flac") : name, compact.orElse(bytes));
  }

  private String addPreview() throws IOException {
    Path file = project.root().resolve(project.preview());
    if (!Files.isRegularFile(file)) {
      throw new BuildFailure(
          "pekoe.properties names the preview "
              + project.preview()
              + ", but there is no such file");
    }
    return files.add(HashedFiles.plainName(project.preview()), Files.readAllBytes(file));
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
    held.forEach(file -> encoded.put(file, files.base64(file)));
    return "window.pekoeFiles=Object.assign(window.pekoeFiles||{},"
        + json.writeValueAsString(encoded)
        + ");\n";
  }
}
