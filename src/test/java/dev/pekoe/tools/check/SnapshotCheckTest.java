package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each habit is a line of "members | set-up | system | draw | what is reported". */
class SnapshotCheckTest {
  private static final String LOST =
      """
      static class Trail { final List<Position> points = new ArrayList<>(); } | w.addService(new Trail()); | w.service(Trail.class).points.add(new Position(1, 2)); | show(g, w.service(Trail.class).points.size()); | Trail.points
      static class Late {} | | if (!w.hasService(Late.class)) { w.addService(new Late()); } | | a service is added during play
      | s.add("b", v -> s.add("c" + v.tick(), u -> {})); | | | a system is added during play
      | w.addService(new ArrayDeque<Position>()); | w.service(ArrayDeque.class).clear(); | | this service may change
      record Marks(List<Integer> all) {} | w.addService(new Marks(new ArrayList<>())); | w.service(Marks.class).all().add(1); | show(g, w.service(Marks.class).all().size()); | Marks.all
      static class Log extends ArrayList<Integer> {} | w.addService(new Log()); | w.service(Log.class).add(1); | show(g, w.service(Log.class).size()); | Log from
      int hits; | hits = 0; | hits++; | show(g, hits); | .hits
      static int best; | | best = Math.max(best, w.tick()); | show(g, best); | .best
      int at; | | if (w.tick() == 5) { at = 7; } | show(g, at); | .at
      List<Integer> log; | | if (log == null) { log = new ArrayList<>(); } log.add(w.tick()); | show(g, log.size()); | .log
      | boolean[] rung = {false}; s.add("b", v -> { if (!rung[0]) { rung[0] = true; AudioManager.of(v).play(""); } }); | | | the array from
      static class Timer implements GameSystem { int n; public void run(World w) { use(w, n++); } } | s.add("b", new Timer()); | | | Timer.n
      final double[] corners = new double[6]; | | corners[w.tick() % 6] = 1; | new Path2D().polygon(corners); | .corners
      final List<dev.pekoe.ui.Widget.Readout> laps = new ArrayList<>(); public List<dev.pekoe.ui.Widget.Readout> facts(World w) { return laps; } | | laps.add(null); | | .laps
      final Path2D line = new Path2D(); | | line.lineTo(w.tick(), 0); | line.close(); | .line
      final dev.pekoe.collision.Contact hit = new dev.pekoe.collision.Contact(); | | Physics.of(w).cast(null, null, null, 1, hit); | show(g, hit.x()); | .hit
      @DeterminismExempt("drawn") static class Sway { double angle; } | w.addService(new Sway()); | w.service(Sway.class).angle += 1; | show(g, w.service(Sway.class).angle); | Sway.angle
      static class Half implements Stateful { int kept, lost; public void save(StateWriter o) { o.writeInt("k", kept); } public void restore(StateReader i) { kept = i.readInt(); } } | w.addService(new Half()); | w.service(Half.class).kept++; w.service(Half.class).lost++; | | Half.lost
      final Map<Integer, Vec> ends = new TreeMap<>(); | | ends.computeIfAbsent(1, k -> new Vec()).x = w.tick(); | show(g, ends.computeIfAbsent(1, k -> new Vec()).x); | .ends
      final Vec given; G(Vec v) { given = v; } | | given.x += 1; | show(g, given.x); | .given
      """;

  private static final String KEPT =
      """
      | | use(w, 1); | show(g, w.tick()); |
      static class Rates { final double[] all = {1, 2}; } | w.addService(new Rates()); | use(w, w.service(Rates.class).all[0]); | show(g, w.service(Rates.class).all[1]); |
      static class Fog implements Stateful { int[] seen = new int[9]; public void save(StateWriter o) { o.writeInts("s", seen); } public void restore(StateReader i) { seen = i.readInts(); } } | w.addService(new Fog()); | w.service(Fog.class).seen[w.tick() % 9]++; | show(g, w.service(Fog.class).seen[0]); |
      final transient List<Integer> cache = new ArrayList<>(); | | cache.add(1); | show(g, cache.size()); |
      final List<Integer> scratch = new ArrayList<>(); | | scratch.clear(); scratch.add(1); use(w, scratch.size()); | |
      final Vec spare = new Vec(); | | use(w, spare.set(1, 2).x); | show(g, spare.set(3, 4).y); |
      int frames; | | | show(g, frames++); |
      int width; | width = w.seed(); | use(w, width); | show(g, width); |
      static int[] table; | | if (table == null) { table = new int[] {1, 2}; } use(w, table[0]); | |
      final Map<Integer, Vec> memo = new HashMap<>(); | | use(w, memo.computeIfAbsent(1, k -> new Vec().set(k, k)).x); | |
      final dev.pekoe.collision.Contact hit = new dev.pekoe.collision.Contact(); | | Physics.of(w).cast(null, null, null, 1, hit); use(w, hit.x()); | |
      """;

  @TempDir Path folder;

  @Test
  void onlyTheGamesThatASnapshotHoldsWholeMayUseOne() throws IOException {
    List<String> lost = LOST.lines().toList();
    List<String> habits = (LOST + KEPT).lines().toList();
    Project project =
        SampleGames.write(
            folder, habits, "public Map<String, Integer> checkpoint(World w) { return Map.of(); }");
    SnapshotCheck check = SnapshotCheck.of(project, SampleGames.classPath(folder));
    SoftAssertions.assertSoftly(
        softly -> {
          for (int i = 0; i < habits.size(); i++) {
            String place = "Sample.java:" + (i + 2) + ": ";
            String habit = habits.get(i);
            List<String> own =
                check.warnings().stream().filter(line -> line.startsWith(place)).toList();
            softly
                .assertThat(check.games().contains("G" + i))
                .as(habit)
                .isEqualTo(i >= lost.size());
            softly.assertThat(own).as(habit).hasSize(i < lost.size() ? 1 : 0);
            softly.assertThat(own.toString()).contains(habit.split("\\|", -1)[4].strip());
          }
        });
  }

  @Test
  void aSiteWithNoCheckpointIsNotWarned() throws IOException {
    Project project = SampleGames.write(folder, List.of("int n; | | n++; | show(g, n); |"), "");
    assertThat(SnapshotCheck.of(project, SampleGames.classPath(folder)))
        .isEqualTo(new SnapshotCheck(List.of(), List.of()));
  }

  @Test
  void everySavedGameOfTheArcadeUsesSnapshots() throws IOException {
    Project arcade = Project.read(Path.of("").toAbsolutePath());
    SnapshotCheck check = SnapshotCheck.of(arcade, SampleGames.classPath(folder));
    assertThat(check.warnings()).isEmpty();
    assertThat(check.games())
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .contains("ElevensesGame", "PongGame", "ShardstormGame", "ShipGame");
  }
}
