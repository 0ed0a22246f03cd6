package dev.pekoe.tools.assets;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the image that a sheet's JSON describes.
 *
 * @param sheet the key of the JSON
 * @param images the keys that the image may have
 */
record SheetImage(String sheet, Set<String> images) {
  /** Whether a PNG has the JSON's own name, as exporters leave it. */
  boolean hasNamesake() {
    return find(folder() + namesake()).isPresent();
  }

  /**
   * Some exports name the image by its path on the artist's machine, or not at all, so it is also
   * looked for beside the JSON.
   */
  String named(JsonPathValue image) {
    String named = image.text(namesake()).replace('\\', '/');
    String relative = normalised(folder() + named);
    return find(relative)
        .or(() -> find(folder() + named.substring(named.lastIndexOf('/') + 1)))
        .orElseThrow(
            () -> image.failure("meta.image is " + named + ", but there is no " + relative));
  }

  private String folder() {
    return sheet.substring(0, sheet.lastIndexOf('/') + 1);
  }

  private String namesake() {
    return sheet.substring(folder().length(), sheet.lastIndexOf('.')) + ".png";
  }

  private Optional<String> find(String key) {
    return images.contains(key)
        ? Optional.of(key)
        : images.stream().filter(key::equalsIgnoreCase).findFirst();
  }

  /** As a URI, since a {@code Path} refuses some characters on some systems. */
  private static String normalised(String path) {
    try {
      return new URI(null, null, path, null, null).normalize().getPath();
    } catch (URISyntaxException e) {
      return path;
    }
  }
}
