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
 * @param firstScreen what shows until the code has started
 * @param manifest what the loader needs to know, as JSON
 */
record HtmlPage(Project project, String template, FirstScreen firstScreen, String manifest) {
  /** The loader waits for the last element, which tells it that the others exist. */
  private static final String BODY =
      """
      %s<div id="loading" class="screen" %s>
            <div>
              <h1 id="loading-title">%s</h1>
              <p id="loading-summary">%s</p>
              <p id="status" aria-live="polite">Loading…</p>
              <progress id="progress" aria-labelledby="status"></progress>
              <p id="cause"></p>
              <p><a id="retry" href="">Retry</a></p>
              <noscript><p>This page needs JavaScript. Turn it on, and reload.</p></noscript>
            </div>
          </div>
          %s<template id="pekoe-parsed"></template>%s\
      """;

  /**
   * The tags that differ between the forms of a site.
   *
   * @param head the loader and then the style, so that the loader does not wait for the style
   * @param beforeStart scripts that must run before the game starts
   * @param afterFirstScreen scripts that the first screen does not wait for
   */
  record Tags(String head, String beforeStart, String afterFirstScreen) {}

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
  String text(String iconAddress, Tags tags, String preview) {
    String head =
        String.join(
            "\n    ",
            head(preview),
            "<link rel=\"icon\" href=\"" + iconAddress + "\" />",
            "<script id=\"manifest\" type=\"application/json\">"
                + manifest.replace("<", "\\u003c")
                + "</script>",
            tags.head());
    String body =
        BODY.formatted(
            firstScreen.hasMenu()
                ? "<div id=\"early\" class=\"screen\">" + firstScreen.menu() + "</div>\n    "
                : "",
            firstScreen.hasMenu() ? "role=\"region\" aria-label=\"Loading\"" : "role=\"main\"",
            escaped(firstScreen.title()),
            escaped(firstScreen.summary()),
            tags.beforeStart(),
            tags.afterFirstScreen());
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

  static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
