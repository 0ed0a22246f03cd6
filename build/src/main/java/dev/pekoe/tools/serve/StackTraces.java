package dev.pekoe.tools.serve;

import dev.pekoe.tools.compiler.EngineClasses;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.teavm.debugging.information.DebugInformation;
import org.teavm.debugging.information.SourceLocation;

/** Turns a browser's stack trace into lines of Java, with the author's own first. */
final class StackTraces {
  private static final Pattern PLACE = Pattern.compile("/game\\.\\w+\\.js:(\\d{1,7}):(\\d{1,7})");

  /** The JDK, and what the compiler adds. */
  private static final String HIDDEN = "(java|org/teavm|dev/pekoe/tools/compiler)/.*";

  enum Owner {
    GAME(""),
    LIBRARY(""),
    ENGINE(" (in Pekoe)");

    final String note;

    Owner(String note) {
      this.note = note;
    }
  }

  record Frame(String file, int line, Owner owner) {}

  private StackTraces() {}

  /** Each line starts with a line break. Those of one owner stay innermost first. */
  static String inJava(String stack, DebugInformation lines, List<Path> sourceRoots) {
    List<Frame> frames = new ArrayList<>();
    for (Matcher place = PLACE.matcher(stack); place.find(); ) {
      SourceLocation found =
          lines.getSourceLocation(
              Integer.parseInt(place.group(1)) - 1, Integer.parseInt(place.group(2)) - 1);
      String file = found == null ? null : found.getFileName();
      if (found != null && file != null && !file.matches(HIDDEN)) {
        frames.add(new Frame(file, found.getLine(), ownerOf(file, sourceRoots)));
      }
    }
    return describe(frames);
  }

  /** Leaves out the engine's loop: the frames that only lead to the author's outermost one. */
  static String describe(List<Frame> frames) {
    int outermost = frames.stream().map(Frame::owner).toList().lastIndexOf(Owner.GAME);
    return frames.stream()
        .limit(outermost < 0 ? frames.size() : outermost + 1)
        .distinct()
        .sorted(Comparator.comparing(Frame::owner))
        .map(frame -> "\n  at " + frame.file() + ":" + frame.line() + frame.owner().note)
        .collect(Collectors.joining());
  }

  private static Owner ownerOf(String file, List<Path> sourceRoots) {
    if (EngineClasses.isPlatform(file.replaceFirst("\\.java$", "").replace('/', '.'))) {
      return Owner.ENGINE;
    }
    boolean isSource = sourceRoots.stream().anyMatch(root -> Files.exists(root.resolve(file)));
    return isSource ? Owner.GAME : Owner.LIBRARY;
  }
}
