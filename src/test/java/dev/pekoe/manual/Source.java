package dev.pekoe.manual;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** A Java file made from the manual, which knows where each of its lines came from. */
final class Source extends SimpleJavaFileObject {
  private final StringBuilder text = new StringBuilder();
  private final List<String> places = new ArrayList<>();

  Source(String className) {
    super(URI.create("manual:/" + className.replace('.', '/') + ".java"), Kind.SOURCE);
  }

  /** Adds code that is not on the page. A fault in it is blamed on the block's first line. */
  Source frame(Block block, String code) {
    code.lines().forEach(line -> add(line, block.place(0)));
    return this;
  }

  Source copy(Block block, List<Integer> lines) {
    lines.forEach(line -> add(block.lines().get(line), block.place(line)));
    return this;
  }

  Source copy(Block block) {
    for (int line = 0; line < block.lines().size(); line++) {
      add(block.lines().get(line), block.place(line));
    }
    return this;
  }

  private void add(String line, String place) {
    text.append(line).append('\n');
    places.add(place);
  }

  /** The page and line behind one of this file's lines, which count from 1. */
  String placeOf(long line) {
    return places.get((int) Math.max(0, Math.min(line, places.size()) - 1));
  }

  /** A public class may have any name, since no file on a disk has to match it. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
