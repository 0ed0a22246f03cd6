package dev.pekoe.tools.site;

import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * Fills in the page of a site.
 *
 * @param manifest what the loader needs to know, as JSON
 */
record HtmlPage(Project project, String manifest) {
  private static final String BODY =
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

  /** The preview is the file of an image for link previews, or nothing. */
  String text(String iconAddress, String styleTag, String scriptTags, String preview)
      throws IOException {
    String head =
        head(preview) + "\n    <link rel=\"icon\" href=\"" + iconAddress + "\" />\n    " + styleTag;
    String body = BODY.formatted(manifest.replace("<", "\\u003c"), scriptTags);
    return replaced(replaced(Webapp.text("index.html"), "unbuilt", body), "head", head);
  }

  private String head(String image) {
    String title = escaped(project.title());
    String description = escaped(project.description());
    StringBuilder head = new StringBuilder("<title>" + title + "</title>");
    head.append("\n    <meta name=\"description\" content=\"").append(description).append("\" />");
    String url =
        project.url().isEmpty()
            ? ""
            : escaped(project.url().replaceAll("(/index\\.html|/)$", "")) + "/";
    Map<String, String> tags = new TreeMap<>(Map.of("type", "website", "title", title, "url", url));
    tags.put("description", description);
    tags.put("image", image.isEmpty() ? "" : url + image);
    tags.values().removeIf(String::isEmpty);
    tags.forEach(
        (name, value) ->
            head.append("\n    <meta property=\"og:" + name + "\" content=\"" + value + "\" />"));
    String card = image.isEmpty() ? "summary" : "summary_large_image";
    return head + "\n    <meta name=\"twitter:card\" content=\"" + card + "\" />";
  }

  private static String replaced(String page, String part, String text) {
    String end = "<!-- /" + part + " -->";
    return page.substring(0, page.indexOf("<!-- " + part + " -->"))
        + text
        + page.substring(page.indexOf(end) + end.length());
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
