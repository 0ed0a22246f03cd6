package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Javac;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each habit is a line of "members | set-up | system | draw | what is reported". */
class BuildCheckTest {
  private static final String BROKEN =
      """
      | | use(w, Math.sin(w.tick())); | | Math.sin differs between runtimes. Use Maths.sin.
      static double aim(double x) { return Math.atan2(x, 1); } | | use(w, aim(2)); | aim(1); | Math.atan2
      | | if (Math.random() < 0.5) { use(w, 1); } | | world.random()
      | | int n = 1; int m = 2; if (System.nanoTime() > 5) { n = m; } use(w, n); | | world.tick()
      static final double[] SIN = new double[9]; static { for (int i = 0; i < 9; i++) { SIN[i] = Math.sin(i); } } | | use(w, SIN[w.tick()]); | | Math.sin
      interface Brain { double go(); } final Brain brain = () -> Math.cos(1); | | use(w, brain.go()); | | Math.cos
      enum Kind { A { double f() { return Math.exp(1); } }; abstract double f(); } record Foe(Kind kind) implements Component {} | | w.query(Foe.class).forEach((e, foe) -> use(w, foe.kind().f())); | | Math.exp
      record Hit(double x) { double power() { return Math.pow(x, 2); } } | | for (Hit hit : w.events(Hit.class)) { use(w, hit.power()); } | | Math.pow
      static final Comparator<Position> BY = Comparator.comparingDouble(p -> Math.hypot(p.x(), 1)); | | List<Position> all = new ArrayList<>(w.events(Position.class)); all.sort(BY); w.spawn(all.get(0)); | | Math.hypot
      | | use(w, DoubleStream.of(1).map(Math::tan).sum()); | | Math.tan
      | | for (Table t : w.query(Position.class).tables()) { PositionColumns.of(t).x[0] = Math.log(2); } | | Math.log
      enum S { A } static final dev.pekoe.scenes.Scenes<S> ALL = new dev.pekoe.scenes.Scenes<>(S.values()); int n; | s.add("b", ALL.only(S.A, v -> use(v, n++))); | | | .n keeps state
      public int score(World w) { return (int) Math.cbrt(w.tick()); } | | | | Math.cbrt
      | | use(w, new Random().nextInt()); | | new Random
      | | Map<String, Integer> m = new HashMap<>(); for (var e : m.entrySet()) { use(w, e.getValue()); } | | order of a hash map
      static final Map<String, Integer> M = Map.of("a", 1, "b", 2); | | M.forEach((k, v) -> use(w, v)); | | order of a hash map
      | | use(w, new ArrayList<>(Set.of(1, 2)).get(0)); | | order of a hash map
      | | for (var l : Stream.of(1).collect(Collectors.groupingBy(i -> i)).values()) { use(w, l.size()); } | | order of a hash map
      static final Random R = new Random(1); | | use(w, R.nextInt(5)); | | .R keeps state outside the world, from one tick to the next. Use world.random()
      static final Random R = new Random(1); | use(w, R.nextInt(5)); | | | from one run to the next
      Rng rng; | rng = new Rng(w.seed()); | use(w, rng.nextDouble()); | | .rng keeps state
      static Random r; static Random r() { if (r == null) { r = new Random(1); } return r; } | | use(w, r().nextInt()); | | .r keeps state
      int count; | count = 0; | if (++count > 5) { use(w, 1); } | | .count keeps state
      boolean done; | | if (!done) { use(w, 1); done = true; } | | .done keeps state
      int points; public int score(World w) { return points; } | | points++; | | .points keeps state
      | int[] n = {0}; s.add("b", v -> use(v, n[0]++)); | | | the array from Sample.java
      | var n = new java.util.concurrent.atomic.AtomicInteger(); s.add("b", v -> use(v, n.incrementAndGet())); | | | the AtomicInteger from
      static class Spawner implements GameSystem { double t; public void run(World w) { t += w.dt(); use(w, t); } } | s.add("b", new Spawner()); | | | Spawner.t keeps state
      final List<Entity> foes = new ArrayList<>(); | | foes.add(w.spawn()); use(w, foes.size()); | | .foes keeps state
      final List<Integer> walls = new ArrayList<>(); | walls.add(1); | use(w, walls.size()); | | from one run to the next
      final Set<Integer> seen = new HashSet<>(); | | if (seen.add(w.tick() / 9)) { use(w, 1); } | | .seen keeps state
      final int[][] grid = new int[3][3]; | | grid[w.tick()][w.seed()] = 1; use(w, grid[1][1]); | | .grid keeps state
      static final Vec AT = new Vec(); | | use(w, AT.add(new Vec()).x); | | .AT keeps state
      static class Fog { int seen; } | w.addService(new Fog()); | use(w, w.service(Fog.class).seen++); | | implement Stateful
      static class Fog implements Stateful { int a, b; public void save(StateWriter o) { o.writeInt("a", a); } public void restore(StateReader i) { a = i.readInt(); } } | w.addService(new Fog()); | Fog f = w.service(Fog.class); use(w, f.a++ + f.b++); | | Fog.b keeps state
      boolean go; public Bot bot(Rng r) { return (v, c) -> go = true; } | | if (go) { use(w, 1); } | | .go keeps state
      static class Foe { double x; void move() { x += 1; } } final List<Foe> foes = new ArrayList<>(List.of(new Foe())); | | for (Foe f : foes) { f.move(); use(w, f.x); } | | .foes keeps state
      enum Gun { A; int ammo; } | | use(w, Gun.values()[0].ammo--); | | keeps state
      static final List<Integer> DECK = Arrays.asList(1, 2); | Collections.shuffle(DECK, new Random(w.seed())); use(w, DECK.get(0)); | | | from one run to the next
      final Map<Entity, Integer> hp = new HashMap<>(); | | use(w, hp.merge(w.spawn(), 1, Integer::sum)); | | .hp keeps state
      final Deque<Runnable> later = new ArrayDeque<>(); | | if (!later.isEmpty()) { later.poll().run(); } later.add(() -> use(w, 1)); | | .later keeps state
      double last; | | use(w, last); last = w.tick(); | | .last keeps state
      static int ids; static int id() { return ids++; } | use(w, id()); | | | from one run to the next
      static final Map<String, DoubleSupplier> M = Map.of("a", () -> Math.sin(1)); | | use(w, M.get("a").getAsDouble()); | | Math.sin
      sealed interface Mood {} record Calm() implements Mood {} record Wild(double a) implements Mood { double f() { return Math.sin(a); } } record Boss(Mood mood) implements Component {} | | if (w.get(w.spawn(), Boss.class).mood() instanceof Wild it) { use(w, it.f()); } | | Math.sin
      record Node(double d) implements Comparable<Node> { public int compareTo(Node o) { return (int) Math.log(d); } } | | var q = new PriorityQueue<Node>(); q.add(new Node(1)); use(w, q.poll().d()); | | Math.log
      record Label(String text) implements State {} | | w.setState(new Label("" + w.dt())); | | a double joined to text
      | | double x = 0; switch (w.tick()) { case 1 -> x = Math.sin(1); default -> {} } w.spawn(List.of(new Position(x, 0)).toArray(new Component[0])); | | Math.sin
      | | Collections.shuffle(new ArrayList<Integer>()); List<Integer> l = new ArrayList<>(); Collections.shuffle(l); use(w, l.get(0)); | | Collections.shuffle
      int frames; | | use(w, frames); | frames++; | drawing or a bot changes
      | | | g.alpha(w.random().nextDouble()); | world.random() is used outside the rules
      | | | use(w, 1); | World.spawn is called outside the rules
      | | w.spawn(new Sprite("assets/hreo.png")); | | there is no assets/hreo.png. Did you mean assets/hero.png?
      | | w.spawn(new Sprite("hero.png")); | | Did you mean assets/hero.png?
      static final List<String> ART = List.of("assets/Hero.png"); | | | | Did you mean assets/hero.png?
      | TileMap.load("assets/cave.tmx"); | | | there is no assets/cave.tmx
      """;

  private static final String SOUND =
      """
      static double aim(double x) { return Math.atan2(x, 1); } | | use(w, 1); | g.alpha(aim(1));
      | | float f = w.tick() * 0.1f; use(w, (int) f % w.seed() + Math.round(f) + Math.toRadians(f) % 2 + new Random(w.seed()).nextInt(4)); |
      | | System.out.println("at " + w.dt() + Math.sin(1)); System.err.printf("%f", Math.cos(2)); use(w, 1); |
      static void log(String s) { System.out.println(s); } int n; | | long t = System.nanoTime(); use(w, 1); if (System.nanoTime() - t > 9 && ++n % 60 == 0) { log(String.format("%f", w.dt())); } |
      | | Map<String, Integer> m = new HashMap<>(); m.put("a", 1); for (String k : m.keySet()) { System.out.println(k); } use(w, m.get("a")); |
      static final Random R = new Random(); | | AudioManager.of(w).play("assets/hero.png", 1, R.nextDouble()); Effects.of(w).shake(Math.random()); | g.alpha(R.nextDouble());
      static final double TILT = Math.sin(1), STEP = Math.sqrt(2); | | use(w, STEP); | g.alpha(TILT);
      | | w.setState(new GameOver("Won", "In " + w.dt())); if (w.tick() < 0) { throw new IllegalStateException("" + w.dt()); } |
      static final int[] T = {1, 2}; static final Map<String, Integer> M = new HashMap<>(); static { M.put("a", 1); } | | int[] mine = T.clone(); mine[0]++; use(w, T[0] + mine[0] + M.get("a")); |
      static int sum(Map<String, Integer> m) { int n = 0; for (int v : m.values()) { n += v; } return n; } | | use(w, sum(new TreeMap<>())); |
      | | Set<Integer> h = new HashSet<>(); List<Integer> l = new ArrayList<>(h); Collections.sort(l); use(w, l.get(0) + h.stream().sorted().toList().get(0)); |
      Query1<Position> all; Entity hero; | all = w.query(Position.class); hero = w.spawn(); | all.forEach((e, p) -> w.set(hero, p)); |
      Query1<Position> all; | | if (all == null) { all = w.query(Position.class); } use(w, all.count()); |
      static int[] t; static int[] t() { if (t == null) { t = new int[9]; t[1] = 4; } return t; } | | use(w, t()[w.tick()]); |
      static final Map<Integer, Integer> MEMO = new HashMap<>(); | | use(w, MEMO.computeIfAbsent(w.tick(), k -> k * k)); |
      static final Vec TMP = new Vec(), UP = new Vec().set(0, 1); | | use(w, TMP.set(1, 2).add(UP).x + UP.copy().add(UP).y); | g.alpha(TMP.set(Math.sin(1), 0).x);
      final List<Entity> dead = new ArrayList<>(); | | dead.clear(); w.query(Position.class).forEach((e, p) -> dead.add(e)); dead.forEach(w::despawn); |
      final List<Entity> dead = new ArrayList<>(); | | w.query(Position.class).forEach((e, p) -> dead.add(e)); for (Entity e : dead) { w.despawn(e); } dead.clear(); |
      final Deque<Integer> open = new ArrayDeque<>(); | | open.add(1); while (!open.isEmpty()) { use(w, open.poll()); } |
      final int[][] cost = new int[3][3]; | | for (int y = 0; y < 3; y++) { for (int x = 0; x < 3; x++) { cost[y][x] = w.tick(); } } use(w, cost[1][w.seed()]); |
      int alive; | s.add("count", v -> alive = v.entityCount()); | use(w, alive); |
      final List<Integer> walls = new ArrayList<>(); | walls.clear(); walls.add(1); | use(w, walls.size()); |
      static final Random R = new Random(0); | | R.setSeed(w.tick()); use(w, R.nextInt()); |
      | | int[] n = {0}; w.query(Position.class).forEach((e, p) -> n[0]++); use(w, n[0]); |
      int flash; | | flash = w.tick() > 5 ? 9 : flash - 1; | g.alpha(flash);
      enum Kind { A(1), B(2); final int hp; Kind(int hp) { this.hp = hp; } } | | for (Kind k : Kind.values()) { use(w, switch (k) { case A -> k.hp; case B -> 0; }); } |
      static final Map<Integer, List<Entity>> GRID = new HashMap<>(); | | GRID.clear(); GRID.computeIfAbsent(w.tick(), k -> new ArrayList<>()).add(w.spawn()); GRID.get(1).forEach(w::despawn); |
      static final List<Integer> WAVES = List.of(3, 1); | | List<Integer> l = new ArrayList<>(WAVES); Collections.shuffle(l, new Random(w.seed())); l.sort(null); use(w, l.get(0) + WAVES.get(0)); |
      World world; int level; | world = w; level = w.seed() % 3; | use(world, level); |
      final boolean[] seen = new boolean[9]; final StringBuilder text = new StringBuilder(); | | Arrays.fill(seen, false); seen[w.tick()] = true; text.setLength(0); text.append(w.tick()); use(w, seen[2] ? text.length() : 0); |
      static int depth(World w, int n) { return n == 0 ? 0 : 1 + depth(w, n - 1); } static final Set<String> SOLID = Set.of("a", "b"); | | if (SOLID.contains("a")) { use(w, depth(w, 3)); } |
      static String show(Position p) { return "(" + p.x() + ")"; } | | w.query(Position.class).forEach((e, p) -> { System.out.println(show(p)); w.set(e, p); }); |
      static class Spark { double x = Math.random(); } final List<Spark> sparks = new ArrayList<>(); | | sparks.add(new Spark()); use(w, 1); | sparks.removeIf(k -> (k.x += 1) > 9); sparks.forEach(k -> g.alpha(k.x));
      int[][] maze; | maze = new int[4][4]; Random r = new Random(w.seed()); maze[r.nextInt(4)][1] = 1; | use(w, maze[w.tick()][1]); |
      static final int[] T = new int[4]; | for (int i = 0; i < 4; i++) { T[i] = i * i; } use(w, T[2]); | use(w, T[w.tick()]); |
      | | Map<String, Integer> m = new HashMap<>(); m.values().removeIf(v -> v < 0); if (m.values().stream().anyMatch(v -> v > 1)) { use(w, m.keySet().size()); } |
      | | w.query(Position.class).forEach((e, p) -> Effects.of(w).ring(new Position(p.x() + Math.sin(1), 0), 1, 0)); |
      record Book(Map<String, Integer> prices) {} static final Book BOOK = dev.pekoe.data.Data.json("assets/hero.png", Book.class); | | for (int price : BOOK.prices().values()) { use(w, price); } |
      transient int cached; | | use(w, cached++); |
      static class Fog implements Stateful { int[] a = new int[4]; public void save(StateWriter o) { o.writeInts("a", a); } public void restore(StateReader i) { a = i.readInts(); } } | w.addService(new Fog()); | use(w, w.service(Fog.class).a[w.tick()]++); |
      int thought; public Bot bot(Rng r) { return (v, c) -> c.point(Math.sin(thought++), r.nextDouble()); } | | use(w, 1); |
      int n; public GameInfo info() { return new GameInfo("toy", "Toy"); } | | use(w, Math.sin(n++)); |
      | | w.spawn(new Sprite("assets/rock" + w.tick() + ".png"), new Sprite("assets/N.png".replace("N", "hero"))); |
      """;

  @TempDir Path folder;

  @Test
  void eachHabitThatBreaksAReplayIsNamedOnceAtItsLine() throws IOException {
    List<String> habits = BROKEN.lines().toList();
    List<String> errors = check(habits).errors().lines().toList();
    SoftAssertions.assertSoftly(
        softly -> {
          for (int i = 0; i < habits.size(); i++) {
            // Drawing that changes the world is reported in the helper that does it.
            String place =
                "Sample.java:"
                    + (habits.get(i).contains("World.spawn") ? habits.size() + 7 : i + 2)
                    + ": ";
            softly
                .assertThat(
                    String.join(
                        "\n", errors.stream().filter(line -> line.startsWith(place)).toList()))
                .as(habits.get(i))
                .doesNotContain("\n")
                .contains(habits.get(i).split("\\|", -1)[4].strip());
          }
        });
  }

  @Test
  void findingsComeInTheOrderOfTheirLines() throws IOException {
    List<String> habits = new ArrayList<>(Collections.nCopies(7, "| | | |"));
    habits.addAll(List.of("int n; | | use(w, n++); | |", "| | use(w, Math.sin(1)); | |"));
    assertThat(check(habits).errors()).containsSubsequence("Sample.java:9: ", "Sample.java:10: ");
  }

  @Test
  void harmlessHabitsPass() throws IOException {
    BuildCheck check = check(SOUND.lines().toList());
    assertThat(check.errors()).isEmpty();
    assertThat(check.warnings()).isEmpty();
  }

  @Test
  void theArcadePasses() throws IOException {
    Project arcade = Project.read(Path.of("").toAbsolutePath());
    assertThat(BuildCheck.of(arcade, classPath(), AssetFolder.read(arcade.assets())))
        .isEqualTo(new BuildCheck("", List.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"platformer", "top-down", "physics"})
  void aTemplatePasses(String name) throws IOException {
    Path root = folder.resolve("game");
    Path assets = Files.createDirectories(root.resolve("assets"));
    Path template = Path.of("maven-plugin/src/main/templates", name);
    List<Path> files = new ArrayList<>(Folders.filesIn(template.resolve("assets")));
    for (String sound : List.of("crash", "point", "count", "wall", "rock_break")) {
      files.add(Path.of("assets", sound + ".wav"));
    }
    for (Path file : files) {
      Files.copy(file, assets.resolve(file.getFileName()));
    }
    assertThat(Javac.errors(folder, Folders.filesIn(template.resolve("src/main/java")))).isEmpty();
    Project project = new Project(root, "g", "games.template.TemplateGame", "G", "", "", "", false);
    assertThat(BuildCheck.of(project, classPath(), AssetFolder.read(project.assets())).errors())
        .isEmpty();
    assertThat(DeterminismCheck.check(folder).lines()).isEmpty();
  }

  private BuildCheck check(List<String> habits) throws IOException {
    return BuildCheck.of(SampleGames.write(folder, habits, ""), classPath(), AssetFolder.EMPTY);
  }

  private List<Path> classPath() {
    return SampleGames.classPath(folder);
  }
}
