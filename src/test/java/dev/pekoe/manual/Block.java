package dev.pekoe.manual;

import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A fenced block of code in the manual.
 *
 * @param firstLine the page's line on which the code starts, from 1
 */
record Block(Path page, int firstLine, String language, List<String> lines) {
  private static final Pattern FENCE = Pattern.compile("([\\s>]*)(?:`{3,}|~{3,})([^`]*)");

  static List<Path> pages() throws IOException {
    return Stream.concat(Stream.of(Path.of("README.md")), Folders.filesIn(Path.of("docs")).stream())
        .filter(file -> file.toString().endsWith(".md"))
        .toList();
  }

  static List<Block> in(Path page) throws IOException {
    List<Block> blocks = new ArrayList<>();
    List<String> text = Files.readAllLines(page);
    for (int i = 0; i < text.size(); i++) {
      Matcher fence = FENCE.matcher(text.get(i));
      if (fence.matches()) {
        int indent = fence.group(1).length();
        List<String> code =
            text.stream()
                .skip(i + 1L)
                .takeWhile(FENCE.asMatchPredicate().negate())
                .map(line -> line.substring(Math.min(indent, line.length())))
                .toList();
        blocks.add(new Block(page, i + 2, fence.group(2).strip(), code));
        i += code.size() + 1;
      }
    }
    return blocks;
  }

  String text() {
    return String.join("\n", lines);
  }

  /** One of its lines, counted from 0, as an editor would name it. */
  String place(int line) {
    return page + ":" + (firstLine + line);
  }
}
