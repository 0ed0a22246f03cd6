package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.input.Command;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Tabs in two browsers play, sit idle, crash, export and import in any order, while storage
 * sometimes fails. Each score is a sum of random amounts, so it names one moment of one run.
 */
class SavedDataModelTest {
  private static final Game GAME = new TrialGame(true);
  private static final int NO_LAP = Integer.MAX_VALUE;

  /** What a player would find: the best ten, the saved run's points, the best lap and its ghost. */
  private record Found(List<Integer> board, List<Integer> saved, int lap, int ghost) {
    Stream<Integer> moments() {
      return Stream.concat(board.stream(), saved.stream()).filter(points -> points > 0);
    }
  }

  private record Exported(Backup backup, Found found) {}

  private static final class Browser {
    final MapStore store = new MapStore();
    final List<Window> windows = new ArrayList<>();
    final Set<Integer> onceStored = new HashSet<>();
    final String[] keys = {"Space", ""};
    int lap = NO_LAP;
    int ghost = NO_LAP;

    boolean works() {
      return !store.full && store.mostItems == Integer.MAX_VALUE;
    }
  }

  private static final class Window {
    final Tab tab;
    final Set<Integer> earned = new HashSet<>();
    int lap = NO_LAP;

    Window(Browser browser) {
      tab = new Tab(browser.store, "", GAME, new PongGame());
    }
  }

  private final Map<Integer, Integer> before = new HashMap<>();
  private final List<Exported> files = new ArrayList<>();
  private final List<String> story = new ArrayList<>();
  private final Set<String> said = new HashSet<>();
  private Random random;
  private boolean failures;

  @Test
  void nothingEarnedIsLostOrCountedTwiceAndEveryMessageIsTrue() {
    for (int seed = 0; seed < 10 * Integer.getInteger("soak.seeds", 8); seed++) {
      try {
        play(seed);
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(
            "Seed " + seed + ": " + story.subList(Math.max(0, story.size() - 60), story.size()), e);
      }
    }
    assertThat(String.join(" ", said))
        .contains("saved run", "replay", "nothing new", "scored here", "as a score", "outlast");
  }

  private void play(int seed) {
    random = new Random(seed);
    failures = seed % 2 == 1;
    before.clear();
    files.clear();
    story.clear();
    List<Browser> browsers = List.of(new Browser(), new Browser());
    for (int step = 0; step < 90; step++) {
      int which = random.nextInt(3) / 2;
      Browser browser = browsers.get(which);
      if (browser.windows.isEmpty() || (browser.windows.size() < 3 && random.nextInt(6) == 0)) {
        browser.windows.add(new Window(browser));
      }
      Window window = any(browser.windows);
      story.add("browser " + which + " tab " + browser.windows.indexOf(window));
      act(browser, window);
      checkStorage(browser);
    }
    browsers.forEach(this::settle);
    for (int round = 0; round < 2; round++) {
      for (Browser browser : browsers) {
        Window window = new Window(browser);
        files.forEach(file -> bringIn(browser, window, file));
        export(browser, window);
        settle(browser);
      }
    }
    for (Browser browser : browsers) {
      List<Integer> board = stored(browser).board();
      assertThat(board).doesNotHaveDuplicates();
      if (!failures) {
        board.forEach(points -> assertThat(pastOf(points)).doesNotContainAnyElementsOf(board));
      }
    }
  }

  private void act(Browser browser, Window window) {
    Tab tab = window.tab;
    int refusals = browser.store.refusals;
    int notices = tab.notices.size();
    switch (random.nextInt(20)) {
      case 0 -> note("new run", () -> tab.start(GAME.info().listing().modes().get(0).label()));
      case 1, 2 -> note("continue", () -> tab.saved().forEach(tab.navigation::resume));
      case 3 -> note("menu", tab.navigation::toMenu);
      case 4 -> note("close", () -> close(browser, window));
      case 5 -> note("crash", () -> browser.windows.remove(window));
      case 6 -> note("export", () -> export(browser, window));
      case 7, 8 -> note("import", () -> importAny(browser, window));
      case 9 -> note("rebind", () -> rebind(browser, tab));
      case 10 -> note("hear of others", () -> SavedDataSync.reload(tab.flow, tab.data));
      case 11, 12 -> note("storage", () -> upsetStorage(browser.store));
      case 13 -> note("end", () -> send(browser, window, new Command("end", 0)));
      case 14 -> note("lap", () -> send(browser, window, new Command("lap", random.nextInt(40))));
      case 15 -> note("wait", () -> send(browser, window, new Command("score", 0)));
      default -> send(browser, window, new Command("score", 1 + random.nextInt(10_000_000)));
    }
    boolean warned = tab.notices.stream().anyMatch(notice -> notice.contains("cannot save"));
    if (browser.store.refusals > refusals) {
      assertThat(warned).as("a refused write is told").isTrue();
    } else {
      assertThat(tab.notices.subList(notices, tab.notices.size()))
          .allMatch(
              notice -> browser.store.textStore.full && notice.contains("no room for replays"));
    }
    assertThat(tab.logged).isEmpty();
  }

  private void note(String what, Runnable action) {
    story.add(what);
    action.run();
  }

  /** Plays for a moment and looks away, as a player does who goes to another tab. */
  private void send(Browser browser, Window window, Command command) {
    Tab tab = window.tab;
    if (tab.flow.play() == null || tab.flow.play().session.isOver()) {
      story.add("start");
      tab.start(GAME.info().listing().modes().get(0).label());
    }
    tab.flow.hold(false);
    if (tab.flow.screens.isCovered(Screen.Kind.REPLACE)) {
      int answer = random.nextInt(3);
      story.add(List.of("replace", "yield", "continue it").get(answer));
      if (answer < 2) {
        tab.flow.questions.answerReplace(answer == 0);
      } else {
        tab.saved().forEach(tab.navigation::resume);
        tab.flow.hold(false);
      }
    }
    if (!tab.flow.isRunning()) {
      return;
    }
    int points = tab.score();
    tab.flow.play().session.controls().send(command);
    tab.flow.drive(play -> play.step(2));
    if (tab.score() != points) {
      story.add(points + " to " + tab.score());
      before.put(tab.score(), points);
      window.earned.add(tab.score());
    } else if (command.name().equals("lap")) {
      window.lap = Math.min(window.lap, command.value());
      browser.ghost =
          Math.min(browser.ghost, browser.store.textStore.full ? NO_LAP : command.value());
    }
    tab.router.interrupt();
  }

  private void close(Browser browser, Window window) {
    window.tab.close();
    browser.windows.remove(window);
    if (browser.works()) {
      browser.onceStored.addAll(window.earned);
      browser.lap = Math.min(browser.lap, window.lap);
    }
  }

  private void rebind(Browser browser, Tab tab) {
    if (browser.works() && tab.flow.play() != null) {
      int slot = random.nextInt(2);
      browser.keys[slot] = "Key" + story.size();
      assertThat(tab.flow.play().bindings.bind(TrialGame.FIRE, slot, browser.keys[slot])).isEmpty();
    }
  }

  private void upsetStorage(MapStore store) {
    int kind = failures ? random.nextInt(5) : -1;
    story.add("kind " + kind);
    store.full = kind == 0;
    store.mostItems = kind == 1 ? store.items.size() : Integer.MAX_VALUE;
    store.textStore.full = kind == 0 || kind == 2;
  }

  private void export(Browser browser, Window window) {
    Backup.export(
        window.tab.games,
        window.tab.data,
        (backup, message) -> {
          Found found = seenThrough(window.tab.data.saves(), browser);
          assertThat(message.contains(" replay")).isEqualTo(!backup.replays().isEmpty());
          // Bindings are left out, since a file's would stand in for those that the model expects.
          backup.items().keySet().removeIf(name -> name.contains("/binding/"));
          files.add(new Exported(backup, found));
        });
  }

  private void importAny(Browser browser, Window window) {
    if (!files.isEmpty()) {
      bringIn(browser, window, any(files));
    }
  }

  private void bringIn(Browser browser, Window window, Exported file) {
    Tab tab = window.tab;
    story.add("file " + file.found());
    tab.data.saves().retry();
    Object earlier = contents(tab);
    List<String> messages = new ArrayList<>();
    file.backup().mergeInto(tab.data, tab.games, messages::add);
    String message = messages.get(0);
    said.add(message);
    assertThat(message.startsWith("Imported"))
        .as(message)
        .isEqualTo(!contents(tab).equals(earlier));
    Found inPage = seenThrough(tab.data.saves(), browser);
    Found found = message.contains("outlast") ? inPage : stored(browser);
    file.found().moments().forEach(points -> assertCovered(points, found));
    assertThat(found.lap()).isLessThanOrEqualTo(file.found().lap());
    assertThat(message.contains("outlast") && browser.works()).isFalse();
    if (!message.contains("no room")) {
      browser.ghost = Math.min(browser.ghost, file.found().ghost());
    }
    SavedDataSync.reload(tab.flow, tab.data);
  }

  private static Object contents(Tab tab) {
    Saves saves = tab.data.saves();
    return List.of(
        saves.namesUnder("").stream().collect(Collectors.toMap(name -> name, saves::raw)),
        Map.copyOf(tab.store.textStore.texts));
  }

  /** Closes every tab with storage working, and has the saved run give way to a new one. */
  private void settle(Browser browser) {
    story.add("settle");
    browser.store.full = false;
    browser.store.mostItems = Integer.MAX_VALUE;
    browser.store.textStore.full = false;
    List.copyOf(browser.windows).forEach(window -> close(browser, window));
    Tab last = new Window(browser).tab;
    last.start(GAME.info().listing().modes().get(0).label());
    last.flow.questions.answerReplace(true);
    assertThat(stored(browser).saved()).isEmpty();
    checkStorage(browser);
  }

  /** What has once been in storage is there for good, or something better is. */
  private void checkStorage(Browser browser) {
    Found found = stored(browser);
    found.moments().forEach(browser.onceStored::add);
    browser.onceStored.forEach(points -> assertCovered(points, found));
    assertThat(found.lap()).isLessThanOrEqualTo(browser.lap);
    browser.lap = found.lap();
    assertThat(found.ghost()).isEqualTo(browser.ghost);
    Bindings bindings = new Bindings(GAME.info(), new Saves("site", browser.store, notice -> {}));
    assertThat(List.of(bindings.input(TrialGame.FIRE, 0), bindings.input(TrialGame.FIRE, 1)))
        .containsExactly(browser.keys);
  }

  /** A run has at least the best score of its copies, unless ten others are better. */
  private void assertCovered(int points, Found found) {
    boolean beaten = found.board().size() == Board.SIZE && found.board().get(9) >= points;
    assertThat(
            beaten
                || found
                    .moments()
                    .anyMatch(kept -> kept >= points && firstOf(kept) == firstOf(points)))
        .as("%d is in %s", points, found)
        .isTrue();
  }

  private List<Integer> pastOf(int points) {
    return Stream.iterate(before.get(points), earlier -> earlier > 0, before::get).toList();
  }

  private int firstOf(int points) {
    return pastOf(points).stream().reduce(points, Math::min);
  }

  private static Found stored(Browser browser) {
    return seenThrough(new Saves("site", browser.store, notice -> {}), browser);
  }

  private static Found seenThrough(Saves saves, Browser browser) {
    PlayerData data = new PlayerData(saves, saves, new Settings(saves), () -> "");
    TrialGame.BestLap lap = (TrialGame.BestLap) new SavedProgress(GAME.info(), saves).read();
    String ghost = browser.store.textStore.texts.get("trial/best/");
    return new Found(
        new Board(GAME.info(), "all", saves).best().stream().map(Board.Entry::points).toList(),
        new SavedRuns(GAME, data).all().stream().map(SavedRun::points).toList(),
        lap == null ? NO_LAP : lap.ticks(),
        ghost == null ? NO_LAP : ReplayFile.read(ghost).header.ticks() - 1);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
