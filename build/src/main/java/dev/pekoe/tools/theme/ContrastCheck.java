package dev.pekoe.tools.theme;

import dev.pekoe.tools.project.BuildFailure;
import java.util.Locale;
import java.util.Set;

/** Refuses a theme whose text is too faint to read. */
final class ContrastCheck {
  private ContrastCheck() {}

  /** Names each faint pair with its ratio, and a colour that would do. */
  static void require(String file, Palette palette, Set<Role> given) {
    StringBuilder faults = new StringBuilder();
    for (Role role : Role.values()) {
      // A colour that was worked out is faint only if the text is, which says it all.
      if (role == Role.TEXT || given.contains(role)) {
        faults.append(faultsOf(role, palette, given));
      }
    }
    if (!faults.isEmpty()) {
      throw new BuildFailure(
          file
              + " has text that is too faint to read. It needs a contrast of "
              + Palette.LEAST_CONTRAST
              + " to 1 or more:"
              + faults);
    }
  }

  private static String faultsOf(Role role, Palette palette, Set<Role> given) {
    Color color = palette.get(role);
    StringBuilder faults = new StringBuilder();
    for (Role ground : role.grounds()) {
      Color behind = palette.get(ground);
      double ratio = color.contrastWith(behind);
      boolean repeats =
          ground != Role.PANEL
              && role.grounds().contains(Role.PANEL)
              && !given.contains(ground)
              && behind.equals(palette.get(Role.PANEL));
      if (ratio < Palette.LEAST_CONTRAST && !repeats) {
        // Rounded down, so that a ratio that falls short never reads as 4.50.
        double shown = Math.floor(ratio * 100) / 100;
        faults.append(
            String.format(
                Locale.ROOT,
                "\n  %s %s on %s %s has %.2f to 1.",
                role.key,
                color,
                ground.key,
                behind,
                shown));
      }
    }
    return faults.isEmpty() ? "" : faults + advice(role, palette);
  }

  private static String advice(Role role, Palette palette) {
    Color extreme = palette.get(role.grounds().get(0)).opposite();
    return Palette.firstBetween(
            palette.get(role), extreme, color -> palette.isReadable(role, color))
        .map(color -> " " + role.key + " = " + color + " would do.")
        .orElse(" No colour shows on all that is behind it, so make those all light or all dark.");
  }
}
