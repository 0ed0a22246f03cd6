package dev.pekoe.tools.check.flow;

import java.util.regex.Pattern;

/** The calls whose arguments are only shown or heard, and can never come back into a run. */
final class Output {
  private static final Pattern OWNERS =
      Pattern.compile(
          "java/io/Print\\w+|java/util/logging/.*|java/lang/System\\$Logger|dev/pekoe/audio/.*"
              + "|dev/pekoe/graphics/(Effects|Graphics)(\\$.*)?");

  private Output() {}

  static boolean isOutput(Member target, Classes classes) {
    return OWNERS.matcher(target.owner()).matches()
        || classes.isA(target.owner(), Throwable.class)
        // Its words are outside the hash.
        || (target.isConstructor()
            && target.owner().endsWith("/GameOver")
            && classes.isEngine(target.owner()));
  }
}
