package dev.pekoe.tools.check;

import java.util.List;
import java.util.stream.Stream;

/**
 * What {@link DeterminismCheck} found. Each line says where, what, and what to do instead.
 *
 * @param differing operations that are known to differ between runtimes, which are errors
 * @param unproven uses of the JDK that no test has shown to agree, which are warnings
 */
public record Report(List<String> differing, List<String> unproven) {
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
