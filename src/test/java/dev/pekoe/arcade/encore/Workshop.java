package dev.pekoe.arcade.encore;

import dev.pekoe.arcade.encore.bot.Goal;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Takes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What {@code scripts/encore} runs: it records the rooms' solutions, and measures them. */
public final class Workshop {
  private static final Path ROUTES = Path.of("src/test/resources/encore/routes.txt");
  private static final Path RECORDINGS =
      Path.of("arcade/src/main/java/dev/pekoe/arcade/encore/bot/Recordings.java");
  private static final String QUOTES = "\"\"\"";
  private static final int PLAYS = Integer.getInteger("plays", 200);
  private static final int TRACED_PLAYS = 20;
  private static final int MOMENTS = Integer.getInteger("moments", 10_000);

  private boolean failed;

  private Workshop() {}

  /** Takes a command, and then any ids of rooms and names of goals. Without those it does all. */
  public static void main(String[] args) throws IOException {
    List<String> words = List.of(args);
    List<String> known = new ArrayList<>(Rooms.all().stream().map(Room::id).toList());
    Arrays.stream(Goal.values()).forEach(goal -> known.add(goal.word));
    if (words.isEmpty()
        || !List.of("record", "trace", "fairness", "search").contains(words.get(0))
        || !known.containsAll(words.subList(1, words.size()))) {
      System.err.println(
          "Usage: scripts/encore record|trace|fairness|search [NAME...]\nThe names are " + known);
      System.exit(2);
    }
    Workshop workshop = new Workshop();
    for (Room room : named(Rooms.all(), Room::id, words)) {
      switch (words.get(0)) {
        case "fairness" -> workshop.measureFairness(room);
        case "search" -> workshop.searchAlone(room);
        default -> {
          for (Goal goal : named(List.of(Goal.values()), each -> each.word, words)) {
            workshop.record(room, goal, words.get(0).equals("trace"));
          }
        }
      }
    }
    System.exit(workshop.failed ? 1 : 0);
  }

  private static <T> List<T> named(List<T> all, Function<T, String> name, List<String> words) {
    List<T> chosen = all.stream().filter(each -> words.contains(name.apply(each))).toList();
    return chosen.isEmpty() ? all : chosen;
  }

  private void record(Room room, Goal goal, boolean onlyTrace) throws IOException {
    String label = room.id() + " " + goal.word + ":";
    try {
      Route route = new Route(room);
      Solution solution = route.follow(directions(label));
      Best run = route.game.world.state(Result.class).run();
      String note =
          switch (goal) {
            case PLAIN -> Math.round(100 * Fairness.share(room, solution, PLAYS)) + "% fair";
            case GEM -> run.gem() ? "with the gem" : "WITHOUT the gem";
            case GOLD -> room.medalFor(run.ticks()).toString();
          };
      System.out.printf(
          Locale.ROOT, "%s %.2f s, %d echoes, %s%n", label, run.ticks() / 60.0, run.echoes(), note);
      if (onlyTrace) {
        route.log.forEach(line -> System.out.println("  " + line));
        if (goal == Goal.PLAIN) {
          Fairness.failures(room, solution, TRACED_PLAYS)
              .forEach(end -> System.out.println("  A shaken play ended in " + end));
        }
      } else {
        save(label, solution);
      }
    } catch (IllegalStateException stuck) {
      System.out.println(label + " " + stuck.getMessage());
      failed = true;
    }
  }

  /** The directions after a label, which may go on over indented lines. */
  private static String directions(String label) throws IOException {
    return Files.readString(ROUTES)
        .replaceAll("\\R +", " ")
        .lines()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("has no line in " + ROUTES));
  }

  /** Replaces one line of the text block, and keeps the lines in the order of the rooms. */
  private static void save(String label, Solution solution) throws IOException {
    String source = Files.readString(RECORDINGS);
    int from = source.indexOf(QUOTES) + QUOTES.length();
    int to = source.lastIndexOf(QUOTES);
    List<String> lines =
        new ArrayList<>(source.substring(from, to).lines().map(String::trim).toList());
    lines.add(0, label + " " + solution.text());
    StringBuilder block = new StringBuilder("\n\n");
    for (Room room : Rooms.all()) {
      for (Goal goal : Goal.values()) {
        lines.stream()
            .filter(line -> line.startsWith(room.id() + " " + goal.word + ":"))
            .findFirst()
            .ifPresent(line -> block.append("      ").append(line).append('\n'));
      }
    }
    Files.writeString(
        RECORDINGS, source.substring(0, from) + block + "      " + source.substring(to));
  }

  private void measureFairness(Room room) {
    Solution plain = Solution.of(room, Goal.PLAIN);
    double share = plain == null ? 0 : Fairness.share(room, plain, PLAYS);
    System.out.printf(
        Locale.ROOT, "%s: %.0f%% of %d plays finish%n", room.id(), 100 * share, PLAYS);
    failed |= share <= 0.5;
  }

  private void searchAlone(Room room) {
    Rehearsal game = new Rehearsal(room);
    Search search = Search.forExit(game);
    boolean found = search.run(MOMENTS);
    String outcome =
        found
            ? "a way alone, "
                + new Solution(List.of(Takes.of(game.world).live())).text()
                + ", after"
            : search.isExhausted() ? "no way alone in all" : "no way alone in the first";
    System.out.println(room.id() + ": " + outcome + " " + search.tried + " moments");
    failed |= found && room.echoes() > 0;
  }
}
