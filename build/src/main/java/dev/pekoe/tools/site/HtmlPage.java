package dev.pekoe.tools.site;

import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills in the page of a site.
 *
 * @param template what {@link #template} gives, with its links rewritten
 * @param manifest what the loader needs to know, as JSON
 */
record HtmlPage(Project project, String template, String manifest) {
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

  /**
   * The page before it is filled in, with the project's additions. A project's own page need not
   * have the comments that mark the two places to fill.
   */
  static String template(Webapp webapp) throws IOException {
    String page = webapp.text(Site.PAGE);
    require(page, "<html\\b", "<html>");
    require(page, "\\sid\\s*=\\s*[\"']?app[\"'\\s>]", "<div id=\"app\"></div>");
    page = added(page, "head", "head", webapp.extra(Webapp.EXTRA_HEAD));
    return added(page, "body", "unbuilt", webapp.extra(Webapp.EXTRA_BODY));
  }

  private static String added(String page, String element, String part, String extra) {
    String start = "<!-- " + part + " -->";
    String end = "<!-- /" + part + " -->";
    if (page.contains(start)) {
      require(page, "(?s)" + start + ".*" + end, end);
    }
    int at = require(page, "</" + element + ">", "</" + element + ">").start();
    return page.substring(0, at)
        + (page.contains(start) ? "" : start + end)
        + extra
        + page.substring(at);
  }

  private static Matcher require(String page, String pattern, String shown) {
    Matcher found = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(page);
    if (!found.find()) {
      throw new BuildFailure(Project.WEBAPP + "/" + Site.PAGE + " needs " + shown);
    }
    return found;
  }

  /** The preview is the file of an image for link previews, or nothing. */
  String text(String iconAddress, String styleTag, String scriptTags, String preview) {
    String head =
        head(preview) + "\n    <link rel=\"icon\" href=\"" + iconAddress + "\" />\n    " + styleTag;
    String body = BODY.formatted(manifest.replace("<", "\\u003c"), scriptTags);
    return replaced(replaced(template, "unbuilt", body), "head", head);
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
