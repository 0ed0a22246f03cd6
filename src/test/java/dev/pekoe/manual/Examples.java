package dev.pekoe.manual;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the Java blocks of pages into games, by the rules under "Examples" in contributing.md. */
final class Examples {
  private static final Path PAGE_WITH_IMPORTS = Path.of("docs/manual/starter.md");
  private static final String TEST_IMPORTS =
      """
      import static org.junit.jupiter.api.Assertions.*;
      import java.io.IOException;
      import java.nio.file.Files;
      import java.nio.file.Path;
      import org.junit.jupiter.api.Test;
      """;
  private static final Pattern CLASS = Pattern.compile("(?m)^public class (\\w+)");
  private static final Pattern MEMBER =
      Pattern.compile("@.*|(public|private|static|record|enum|sealed|void) .*");

  /** Where the lines of a block go in a game. */
  private enum Part {
    MEMBERS("", ""),
    INFO("public GameInfo info() { GameInfo info = super.info();", "return info; }"),
    SET_UP("public void setUp(World world, Schedule systems) { super.setUp(world, systems);", "}"),
    DRAW("public void draw(World world, Graphics graphics) { super.draw(world, graphics);", "}"),
    SYSTEM(
        """
        public void setUp(World world, Schedule systems) {
          super.setUp(world, systems);
          systems.add("example", this::example);
        }
        private void example(World world) {
        """,
        "}");

    final String before;
    final String after;

    Part(String before, String after) {
      this.before = before;
      this.after = after;
    }
  }

  final List<Source> sources = new ArrayList<>();

  /** The class of each game to play, by the place of its block. */
  final Map<String, String> games = new LinkedHashMap<>();

  private final Block imports;

  Examples(List<Path> pages) throws IOException {
    imports =
        Block.in(PAGE_WITH_IMPORTS).stream()
            .filter(block -> block.text().startsWith("package example;"))
            .findFirst()
            .orElseThrow();
    for (Path page : pages) {
      addPage(page);
    }
  }

  private void addPage(Path page) throws IOException {
    String home = "manual.page" + sources.size();
    String game = MyGame.class.getName();
    List<Block> blocks =
        Block.in(page).stream()
            .filter(block -> block.language().equals("java") && !block.equals(imports))
            .toList();
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      Matcher whole = CLASS.matcher(block.text());
      if (block.text().startsWith("package ")) {
        addFiles(blocks.subList(i, blocks.size()));
        return;
      } else if (whole.find()) {
        game = home + "." + whole.group(1);
        open(game, block).copy(block);
        games.put(block.place(0), game);
      } else {
        addPiece(home + ".Line" + block.firstLine(), game, block);
      }
    }
  }

  /** Each block that starts with a package begins a file, and the others go on with it. */
  private void addFiles(List<Block> blocks) {
    for (Block block : blocks) {
      if (block.text().startsWith("package ")) {
        sources.add(new Source("manual.File" + sources.size()));
      }
      sources.get(sources.size() - 1).copy(block);
    }
  }

  /** The subclass has the game's own name, so that {@code MyGame::system} finds a new system. */
  private void addPiece(String holder, String game, Block block) {
    Source source = open(holder, block);
    source.frame(
        block,
        "public class %s { public static class %s extends %s {"
            .formatted(simple(holder), simple(game), game));
    partsOf(block)
        .forEach(
            (part, lines) ->
                source.frame(block, part.before).copy(block, lines).frame(block, part.after));
    source.frame(block, "} }");
    games.put(block.place(0), holder + "$" + simple(game));
  }

  private static Map<Part, List<Integer>> partsOf(Block block) {
    Map<Part, List<Integer>> parts = new EnumMap<>(Part.class);
    Part part = Part.MEMBERS;
    for (int i = 0; i < block.lines().size(); i++) {
      String line = block.lines().get(i);
      if (MEMBER.matcher(line).matches()) {
        part = Part.MEMBERS;
      } else if (line.startsWith("info.")) {
        part = Part.INFO;
      } else if (line.matches("\\w.*")) {
        part = Part.SYSTEM;
      }
      parts.computeIfAbsent(part, unused -> new ArrayList<>()).add(i);
    }
    List<Integer> statements = parts.remove(Part.SYSTEM);
    if (statements != null) {
      parts.put(placeFor(statements.stream().map(block.lines()::get).toList()), statements);
    }
    return parts;
  }

  private static Part placeFor(List<String> statements) {
    String code = String.join("\n", statements).replaceAll("//.*", "");
    if (code.matches("(?s).*\\bsystems\\b.*")) {
      return Part.SET_UP;
    }
    return code.matches("(?s).*\\bgraphics\\b.*") ? Part.DRAW : Part.SYSTEM;
  }

  private Source open(String className, Block block) {
    Source source = new Source(className);
    sources.add(source);
    String home = className.substring(0, className.lastIndexOf('.'));
    return source
        .frame(imports, imports.text().replace("package example;", "package " + home + ";"))
        .frame(block, TEST_IMPORTS);
  }

  private static String simple(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }
}
