package dev.pekoe.tools.check;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What {@link DeterminismCheck} found. Each line says where, what, and what to do instead.
 *
 * @param differing operations that are known to differ between runtimes, which are errors
 * @param unproven uses of the JDK that no test has shown to agree, which are warnings
 */
public record Report(List<String> differing, List<String> unproven) {
  private static final Pattern PLACE = Pattern.compile("[^:]*:(\\d+): ");

  /** Puts each kind in the order of files and lines, in which an author works through them. */
  public Report {
    differing = byPlace(differing);
    unproven = byPlace(unproven);
  }

  static List<String> byPlace(List<String> lines) {
    return lines.stream()
        .sorted(
            Comparator.comparing((String line) -> line.split(":", 2)[0])
                .thenComparingInt(Report::lineNumber))
        .toList();
  }

  private static int lineNumber(String line) {
    Matcher place = PLACE.matcher(line);
    return place.lookingAt() ? Integer.parseInt(place.group(1)) : 0;
  }

  /** Both kinds, the errors first. */
  public List<String> lines() {
    return Stream.concat(differing.stream(), unproven.stream()).toList();
  }

  /** The verdict, in a line. */
  public String summary() {
    String doubts =
        unproven.size()
            + " unproven, which may differ. See \"The check\" in Pekoe's determinism.md.";
    if (differing.isEmpty()) {
      return unproven.isEmpty() ? "Nothing here differs between runtimes." : "Warning: " + doubts;
    }
    return differing.size() + " to fix" + (unproven.isEmpty() ? "." : ", and " + doubts);
  }
}
