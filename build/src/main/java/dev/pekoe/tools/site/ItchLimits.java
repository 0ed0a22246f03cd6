package dev.pekoe.tools.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What itch.io's page on HTML5 games asks of a zip. Other hosts may take more. */
final class ItchLimits {
  private static final int MOST_FILES = 1000;
  private static final int LONGEST_PATH = 240;
  private static final int LARGEST_FILE_MB = 200;
  private static final int LARGEST_TOTAL_MB = 500;

  /** That page does not say which megabyte it means, so this is the smaller. */
  private static final long MB = 1_000_000;

  private ItchLimits() {}

  /** A warning for each limit that is passed, given the unpacked size of each file by its path. */
  static List<String> warnings(Map<String, Integer> sizes) {
    List<String> excesses = new ArrayList<>();
    if (sizes.size() > MOST_FILES) {
      excesses.add(
          "it has "
              + sizes.size()
              + " files, and the limit is "
              + MOST_FILES
              + ". Pack images into sprite sheets");
    }
    long total = sizes.values().stream().mapToLong(Integer::longValue).sum();
    if (total > LARGEST_TOTAL_MB * MB) {
      excesses.add("unpacked, it is " + past(total, LARGEST_TOTAL_MB));
    }
    sizes.forEach(
        (path, size) -> {
          if (path.length() > LONGEST_PATH) {
            excesses.add(
                "the path "
                    + path
                    + " has "
                    + path.length()
                    + " characters, and the limit is "
                    + LONGEST_PATH);
          }
          if (size > LARGEST_FILE_MB * MB) {
            String role = path.startsWith("assets.") ? ", which holds a copy of every asset," : "";
            excesses.add(path + role + " is " + past(size, LARGEST_FILE_MB));
          }
        });
    return excesses.stream()
        .map(excess -> "The zip is past itch.io's limits: " + excess + ".")
        .toList();
  }

  private static String past(long bytes, int limit) {
    return (bytes + MB - 1) / MB + " MB, and the limit is " + limit + " MB";
  }
}
