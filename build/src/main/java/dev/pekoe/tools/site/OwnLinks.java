package dev.pekoe.tools.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites the links from a page or a style sheet to a project's own files. A hosted page gets
 * copies that are named after their contents, so caches and offline play treat them like the rest.
 * The single file gets the contents themselves.
 */
final class OwnLinks {
  private static final Pattern LINK =
      Pattern.compile(
          "(?i)((?:\\ssrc|<link\\s(?:[^>]*?\\s)?href)\\s*=\\s*|\\burl\\(\\s*|@import\\s+(?=[\"']))"
              + "(?:\"([^\"]*)\"|'([^']*)'|([^\\s\"'()>]+))");

  private final Map<String, byte[]> own;
  private final HashedFiles files;
  private final Set<String> copies = new TreeSet<>();
  private final Set<String> unresolved = new TreeSet<>();

  /** The style sheets that are being rewritten, since two may import each other. */
  private final Set<String> open = new HashSet<>();

  OwnLinks(Map<String, byte[]> own, HashedFiles files) {
    this.own = own;
    this.files = files;
  }

  String hosted(String text) {
    return rewrite(text, "", false);
  }

  String inlined(String text) {
    return rewrite(text, "", true);
  }

  /** The files that {@link #hosted} has added to the site. */
  Collection<String> copies() {
    return copies;
  }

  /** The relative links that lead to none of the project's own files. */
  Collection<String> unresolved() {
    return unresolved;
  }

  private String rewrite(String text, String holder, boolean inline) {
    return LINK.matcher(text)
        .replaceAll(link -> Matcher.quoteReplacement(rewrite(link, holder, inline)));
  }

  private String rewrite(MatchResult link, String holder, boolean inline) {
    int group = link.group(2) != null ? 2 : link.group(3) != null ? 3 : 4;
    String address = link.group(group).replaceFirst("[?#].*", "");
    String path = pathOf(address, holder);
    byte[] bytes = own.get(path);
    if (bytes == null && !path.isEmpty() && !path.startsWith("/") && !path.startsWith("../")) {
      unresolved.add(path);
    }
    if (bytes == null || !open.add(path)) {
      return link.group();
    }
    if (path.endsWith(".css")) {
      bytes = rewrite(new String(bytes, UTF_8), path, inline).getBytes(UTF_8);
    }
    open.remove(path);
    String target;
    if (inline) {
      String type = MediaTypes.of(path).replace(" ", "");
      target = "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    } else {
      // The copy stays beside the original, where a script's own imports lead.
      String copy = files.add(folderOf(path) + HashedFiles.plainName(path), bytes);
      copies.add(copy);
      target = folderOf(address) + copy.substring(folderOf(path).length());
    }
    String quote = group == 2 ? "\"" : group == 3 ? "'" : "";
    return link.group(1) + quote + target + link.group(group).replaceFirst("^[^#]*", "") + quote;
  }

  /** Empty for an address that leads out of the site. */
  private static String pathOf(String address, String holder) {
    try {
      URI link = new URI(null, null, holder, null).resolve(new URI(address.replace(" ", "%20")));
      return link.isAbsolute() || address.isEmpty()
          ? ""
          : Objects.requireNonNullElse(link.getPath(), "");
    } catch (URISyntaxException e) {
      return "";
    }
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }
}
