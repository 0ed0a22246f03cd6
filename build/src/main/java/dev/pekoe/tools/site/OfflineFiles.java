package dev.pekoe.tools.site;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What lets a hosted site be installed, and played without the network.
 *
 * @param kept the files that a browser keeps for that, beside the page
 */
record OfflineFiles(Project project, List<String> kept, AppIcon icon) {
  /** A browser looks for new versions under the names that it has, so these two never change. */
  static final String WORKER = "offline.js";

  static final String APP = "app.webmanifest";

  /** The version is written in the page too, which is how the worker knows its own. */
  Map<String, byte[]> files(String version) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Map<String, Object> site = new TreeMap<>(Map.of("version", version, "files", kept));
    String worker =
        "self.pekoeKept="
            + json.writeValueAsString(site)
            + ";\n"
            + new String(new Webapp(project.webapp()).shrunk(WORKER), StandardCharsets.UTF_8);
    Map<String, Object> app = new TreeMap<>(Map.of("start_url", "./", "display", "standalone"));
    app.put("name", project.title());
    app.put("description", project.description());
    app.put("background_color", "#000000");
    Map<String, String> image = new TreeMap<>(Map.of("src", icon.file(), "sizes", icon.sizes()));
    image.put("type", MediaTypes.of(icon.file()));
    app.put("icons", List.of(image));
    return Map.of(
        WORKER, worker.getBytes(StandardCharsets.UTF_8), APP, json.writeValueAsBytes(app));
  }
}
