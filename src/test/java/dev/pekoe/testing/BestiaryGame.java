package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.data.Data;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads every kind of value from data files, and fails on tick 1 unless each is as Java has it. */
public final class BestiaryGame implements Game {
  public enum Size {
    SMALL,
    LARGE
  }

  private sealed interface Move {}

  private record Rest() implements Move {}

  private record Charge(double seconds, Optional<Move> then) implements Move {}

  public record Beast(
      String name,
      char glyph,
      boolean flies,
      int hp,
      long gold,
      double speed,
      float weight,
      Size size,
      Set<String> tags,
      @Nullable Integer rare,
      Map<Integer, List<Integer>> drops,
      List<Move> moves) {}

  @SuppressWarnings({"ArrayRecordComponent", "NonApiType"})
  public record Lair(
      int[][] cells, double[] heights, @Nullable String[] words, LinkedHashMap<Size, Long> order) {}

  @Override
  public GameInfo info() {
    return new GameInfo("bestiary", "Bestiary");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    systems.add("read", BestiaryGame::read);
  }

  /** Checking a lair changes it, which must not show on the next tick. */
  private static void read(World world) {
    int lair = Math.min(1, world.tick());
    checkBeasts(Data.jsonMap("assets/bestiary/beasts.json", Beast.class));
    checkLair(Data.json("assets/bestiary/lair" + lair + ".json", Lair.class));
    same(Data.text("assets/bestiary/story.txt"), "Once\n\n\tupon a time\n");
    same(Data.lines("assets/bestiary/story.txt"), List.of("Once", "", "\tupon a time"));
  }

  public static void checkBeasts(Map<String, Beast> beasts) {
    List<Move> moves = List.of(new Rest(), new Charge(Double.MIN_VALUE, Optional.of(new Rest())));
    Map<Integer, List<Integer>> drops = Map.of(2, List.of(), 10, List.of(1, 2));
    Beast zebra =
        new Beast(
            "Zèbre 🦓\n",
            'z',
            false,
            -7,
            9007199254740993L,
            0.1,
            0.1f,
            Size.LARGE,
            Set.of("a", "b"),
            3,
            drops,
            moves);
    Beast ant =
        new Beast(
            "",
            'a',
            true,
            1000,
            -1,
            Double.MAX_VALUE,
            16777216f,
            Size.SMALL,
            Set.of(),
            null,
            Map.of(),
            List.of());
    List<Beast> read = new ArrayList<>(beasts.values());
    same(read, List.of(zebra, ant));
    same(new ArrayList<>(read.get(0).tags()), List.of("b", "a"));
    same(new ArrayList<>(read.get(0).drops().keySet()), List.of(10, 2));
  }

  public static void checkLair(Lair lair) {
    same(List.of(lair.cells()[0][0], lair.cells()[0][1], lair.cells()[1].length), List.of(1, 2, 0));
    same(lair.heights()[0], 0.5);
    same(Arrays.asList(lair.words()), Arrays.asList("a", null));
    same(new ArrayList<>(lair.order().keySet()), List.of(Size.LARGE, Size.SMALL));
    lair.cells()[0][0]++;
    lair.order().clear();
  }

  private static void same(Object read, Object wanted) {
    if (!read.equals(wanted)) {
      throw new IllegalStateException(read + " is not " + wanted);
    }
  }
}
