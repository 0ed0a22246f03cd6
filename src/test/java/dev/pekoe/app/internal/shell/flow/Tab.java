package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.PadState;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.app.internal.shell.snapshots.SnapshotKeeper;
import dev.pekoe.app.internal.shell.viewer.ReplayController;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A browser tab with the whole flow in it, and no browser. Tabs of one player share a store. */
final class Tab implements Host, AddressBar, FlowView, Menu, PadState.Listener {
  private record Entry(Map<String, String> parameters, String note) {}

  private static final AtomicInteger IDS = new AtomicInteger(100_000);

  final MapStore store;
  final List<String> notices = new ArrayList<>();
  final List<String> logged = new ArrayList<>();

  /** What the router has asked of the screen. */
  final List<String> asked = new ArrayList<>();

  final double[][] buttons = new double[4][];
  final double[][] axes = new double[4][4];
  List<Game> games;
  Flow flow;
  Navigation navigation;
  InputRouter router;
  CardGuard guard;
  Devices devices;
  PlayerData data;
  ReplayController controller;
  SnapshotKeeper snapshots;
  String build = "1";
  boolean fitsSnapshots = true;
  double nowMs;

  /** How far the clock moves each time that it is read. */
  double msPerReading;

  /** How much time the work so far has taken, for a test that counts some work as time. */
  double workMs;

  int today = 20270131;
  boolean atOnce;
  boolean typing;
  boolean leftSite;
  String fragment = "";

  private final MapStore own = new MapStore();
  private final List<Entry> history = new ArrayList<>();
  private int place;
  private int backsDue;

  Tab(MapStore store, String query, Game... games) {
    this.store = store;
    this.games = List.of(games);
    atOnce = games.length == 1;
    Map<String, String> parameters = new HashMap<>();
    for (String pair : query.split("&", -1)) {
      parameters.put(pair.replaceAll("=.*", ""), pair.replaceAll("^[^=]*=?", ""));
    }
    parameters.remove("");
    history.add(new Entry(parameters, ""));
    load();
  }

  private void load() {
    Saves saves = new Saves("site", store, notices::add);
    data =
        new PlayerData(
            saves,
            new Saves("site", own, notice -> {}),
            new Settings(saves),
            () -> "id" + IDS.incrementAndGet());
    devices = new Devices(Devices.Kind.KEYBOARD);
    flow = new Flow(this, data, new AssetManager(warning -> {}), this);
    navigation = new Navigation(flow, this, this, games, atOnce, data);
    guard = new CardGuard(flow, this);
    router = new InputRouter(flow, navigation, devices, guard, this, data.settings(), true);
    controller = new ReplayController(flow, navigation, this, games, data, store.textStore);
    snapshots = new SnapshotKeeper(flow, this, store.snapshots, build, game -> fitsSnapshots);
    flow.screens.onChange(() -> typing = false);
    navigation.arrive();
  }

  void close() {
    router.interrupt();
    navigation.leave();
    snapshots.finish();
  }

  void reload() {
    close();
    load();
  }

  /** As after a crash: no event says that the page is going. */
  void crashAndReload() {
    load();
  }

  void travel(int by) {
    leftSite |= place + by < 0;
    if (place + by >= 0 && place + by < history.size()) {
      place += by;
      fragment = "";
      navigation.moved();
    }
    for (; backsDue > 0; ) {
      backsDue--;
      travel(-1);
    }
  }

  /** As when a link to this page is pasted into its own address bar. */
  void follow(String link) {
    go(parameters(), "", true);
    fragment = link;
    navigation.moved();
  }

  void frames(int count) {
    for (int i = 0; i < count; i++) {
      nowMs += 1000.0 / 60 + 1e-6;
      List<PadState.Reading> readings = new ArrayList<>();
      for (int pad = 0; pad < buttons.length; pad++) {
        if (buttons[pad] != null) {
          readings.add(new PadState.Reading(pad, buttons[pad], axes[pad]));
        }
      }
      devices.pads.poll(readings, nowMs, this);
      router.update();
      flow.frame(nowMs, false);
      snapshots.frame();
    }
  }

  /** Returns whether the page kept the key from the browser. */
  boolean down(String code) {
    return router.keyDown(
        code,
        code.startsWith("Key") ? code.substring(3) : code.equals("Space") ? " " : code,
        false);
  }

  void press(String... codes) {
    for (String code : codes) {
      down(code);
      router.keyUp(code);
      frames(2);
    }
  }

  void plug(int pad) {
    buttons[pad] = new double[16];
  }

  void tap(Pad button) {
    buttons[0][button.ordinal()] = 1;
    frames(2);
    buttons[0][button.ordinal()] = 0;
    frames(2);
  }

  Screen.Kind screen() {
    return flow.screens.top().kind();
  }

  World world() {
    return flow.play().session.world();
  }

  int score() {
    return flow.play().session.game().score(world());
  }

  List<Integer> board(String name) {
    return new Board(games.get(0).info(), name, data.saves())
        .best().stream().map(Board.Entry::points).toList();
  }

  List<SavedRun> saved() {
    return new SavedRuns(games.get(0), data).all();
  }

  void start(String label) {
    GameInfo info = games.get(0).info();
    navigation.start(
        info,
        info.listing().modes().stream()
            .filter(mode -> mode.label().equals(label))
            .findFirst()
            .orElseThrow());
  }

  @Override
  public int today() {
    return today;
  }

  @Override
  public int freshSeed() {
    return 5;
  }

  @Override
  public double nowMs() {
    nowMs += msPerReading;

    return nowMs + workMs;
  }

  @Override
  public void notice(String text) {
    notices.add(text);
  }

  @Override
  public void attempt(Runnable work, Consumer<String> failed) {
    try {
      work.run();
    } catch (RuntimeException e) {
      failed.accept(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void log(String message) {
    logged.add(message);
  }

  @Override
  public Map<String, String> parameters() {
    return history.get(place).parameters();
  }

  @Override
  public String note() {
    return history.get(place).note();
  }

  @Override
  public void go(Map<String, String> parameters, String note, boolean newEntry) {
    if (newEntry) {
      history.subList(++place, history.size()).clear();
      history.add(null);
    }
    history.set(place, new Entry(Map.copyOf(parameters), note));
  }

  @Override
  public String fragment() {
    return fragment;
  }

  @Override
  public void dropFragment() {
    fragment = "";
  }

  @Override
  public void back() {
    backsDue++;
  }

  @Override
  public void playChanged(Play play) {}

  @Override
  public void show(Play play) {
    AudioManager.of(play.session.world()).drain();
  }

  @Override
  public void silence() {}

  @Override
  public void move(int across, int down, boolean repeat) {
    asked.add("move " + across + " " + down);
  }

  @Override
  public void choose() {
    asked.add(typing ? "leave field" : "choose");
    typing = false;
  }

  @Override
  public boolean chooseNumber(int number) {
    asked.add("choose " + number);
    return true;
  }

  @Override
  public boolean isOnFirst() {
    return true;
  }

  @Override
  public boolean isOnName() {
    return typing;
  }

  @Override
  public boolean spell(Pad input) {
    asked.add("spell " + input);
    return true;
  }

  @Override
  public boolean pressed(Pad input, boolean repeat) {
    return router.padDown(input, repeat);
  }

  @Override
  public void unplugged() {
    router.interrupt();
  }
}
