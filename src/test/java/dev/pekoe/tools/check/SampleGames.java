package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Javac;
import dev.pekoe.tools.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Compiles small games from habits, which are lines of "members | set-up | system | draw". */
final class SampleGames {
  private static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; import"
          + " dev.pekoe.app.*; import dev.pekoe.ecs.*; import dev.pekoe.math.*; import"
          + " dev.pekoe.motion.*; import dev.pekoe.graphics.*; import dev.pekoe.audio.*; import"
          + " dev.pekoe.maps.*; import dev.pekoe.physics.*;";

  private static final String SHARED =
      """
      class Sample { public static void main(String[] args) { Object[] games = {GAMES}; } }
      class Vec { double x, y; Vec set(double a, double b) { x = a; y = b; return this; }
        Vec add(Vec v) { x += v.x; y += v.y; return this; } Vec copy() { return new Vec().set(x, y); } }
      abstract class Base implements Game {
        public GameInfo info() { return new GameInfo("g", "G").replays(1); }
        static void use(World w, double x) { w.spawn(new Position(x, 0)); }
        static void show(Graphics g, double x) { g.alpha(x); } MORE }
      """;

  private SampleGames() {}

  /**
   * Each habit becomes a game of its own, from line 2 on. One whose members have a constructor
   * {@code G(Vec v)} is given a vector by {@code main}.
   *
   * @param shared members that all of the games inherit
   */
  static Project write(Path folder, List<String> habits, String shared) throws IOException {
    StringBuilder source = new StringBuilder(IMPORTS + "\n");
    List<String> games = new ArrayList<>();
    for (String habit : habits) {
      String[] parts = habit.split("\\|", -1);
      String name = "G" + games.size();
      String members = parts[0].replace(" G(", " " + name + "(");
      source.append(
          "class %s extends Base { %s public void setUp(World w, Schedule s) { %s s.add(\"a\", this::tick); } void tick(World w) { %s } public void draw(World w, Graphics g) { %s } }%n"
              .formatted(name, members, parts[1], parts[2], parts[3]));
      games.add("new " + name + (members.equals(parts[0]) ? "()" : "(new Vec())"));
    }
    source.append(SHARED.replace("GAMES", String.join(", ", games)).replace("MORE", shared));
    assertThat(Javac.errors(folder, source.toString())).isEmpty();
    Files.createFile(Files.createDirectories(folder.resolve("assets")).resolve("hero.png"));
    return new Project(folder, "g", "Sample", "G", "", "", "", false);
  }

  /** A folder, and then the tests' own class path. */
  static List<Path> classPath(Path folder) {
    return Stream.concat(
            Stream.of(folder),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of))
        .toList();
  }
}
