package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Javac;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One game, compiled as two programs, each with an engine of its own. */
class RenamingTest {
  /** Each turn's outcome depends on the order of tables, of components and of states. */
  private static final String GAME =
      """
      package aardvark;

      import dev.pekoe.app.Rewind;
      import dev.pekoe.collision.*;
      import dev.pekoe.ecs.*;
      import dev.pekoe.motion.*;
      import java.util.*;

      public class Sample implements java.util.function.Supplier<List<String>> {
        enum Attitude { ALERT, BORED }
        record Ant(int age, Attitude attitude, Entity ally) implements Component {}
        sealed interface Job {}
        record Build(long bricks) implements Job {}
        record Clean(float dust) implements Job {}
        record Bee(double buzz, Job job) implements Component {}
        record Crowned() implements Component {}
        record Day(int date) implements State {}
        record Effort(int ergs) implements State {}
        // more

        private final List<String> seen = new ArrayList<>();

        public List<String> get() {
          World world = new World(1, 60);
          Collisions.install(world);
          Rewind.install(world, 0.2, List.of(Effort.class));
          Schedule systems = new Schedule()
              .add("time", this::time).add("live", this::live)
              .add("move", Motion::move).add("collide", Collisions::detect);
          for (int tick = 0; tick < 60; tick++) {
            systems.tick(world);
            world.states().forEach(state -> seen.add("" + (state instanceof Day)));
            seen.add(world.hash());
          }
          return seen;
        }

        void time(World world) {
          if (world.tick() % 20 > 15 && Rewind.of(world).stepBack()) {
            world.setState(new Effort(world.tick()));
            world.skipRestOfTick();
          } else {
            Rewind.of(world).record();
            world.setState(new Day(world.tick()));
          }
        }

        void live(World world) {
          world.spawn(new Position(0, 0), new Velocity(world.tick(), 9), new Collider(4, 4));
          world.query(Position.class).forEach((entity, at) -> {
            switch (world.random().nextInt(9)) {
              case 0 -> world.add(entity, new Ant(1, Attitude.ALERT, null));
              case 1 -> world.add(entity, new Ant(2, Attitude.BORED, entity));
              case 2 -> world.add(entity, new Bee(at.x(), at.x() > 0 ? new Build(1) : new Clean(1)));
              case 3 -> world.add(entity, new Crowned());
              case 4 -> world.remove(entity, world.componentsOf(entity).get(0).getClass());
              case 5 -> seen.add(entity + " " + world.componentsOf(entity).indexOf(new Crowned()));
              default -> {}
            }
          });
        }
      }
      """;

  /** These turn the order of the alphabet round, among the engine's records too. */
  private static final Map<String, String> NEW_NAMES =
      Map.ofEntries(
          Map.entry("aardvark", "zoo.deep"),
          Map.entry("Attitude", "Temper"),
          Map.entry("ALERT", "WARY"),
          Map.entry("BORED", "IDLE"),
          Map.entry("Ant", "Zebra"),
          Map.entry("age", "years"),
          Map.entry("ally", "friend"),
          Map.entry("Job", "Task"),
          Map.entry("Build", "Weave"),
          Map.entry("Clean", "Vacuum"),
          Map.entry("Bee", "Yak"),
          Map.entry("buzz", "grunt"),
          Map.entry("Crowned", "Winged"),
          Map.entry("Day", "Week"),
          Map.entry("Effort", "Toil"));

  @Test
  void namesPackagesSpareRecordsAndTheClassPathChangeNoResultAndNoHash(@TempDir Path folder)
      throws Exception {
    String renamed = GAME.replace("// more", "record Xerus(int x) implements Component {}");
    for (Map.Entry<String, String> name : NEW_NAMES.entrySet()) {
      assertThat(renamed).contains(name.getKey());
      renamed = renamed.replaceAll("\\b" + name.getKey() + "\\b", name.getValue());
    }

    // This has javac meet the second of a sealed interface's records first.
    renamed =
        renamed.replace(
            "import java.util.*;", "import java.util.*; import static zoo.deep.Sample.Vacuum.*;");

    List<String> first = play(folder.resolve("first"), GAME, "aardvark.Sample", false);
    List<String> second = play(folder.resolve("second"), renamed, "zoo.deep.Sample", true);

    assertThat(first).hasSizeGreaterThan(150).isEqualTo(second);
  }

  @SuppressWarnings("unchecked") // The sample says what it supplies.
  private static List<String> play(Path folder, String source, String main, boolean reversePath)
      throws Exception {
    assertThat(Javac.errors(Files.createDirectory(folder), source)).isEmpty();
    List<URL> path = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    if (reversePath) {
      Collections.reverse(path);
    }
    // The engine finds its records through the thread's loader.
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader program =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      thread.setContextClassLoader(program);
      return ((Supplier<List<String>>) program.loadClass(main).getConstructor().newInstance())
          .get();
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
