package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Run;
import dev.pekoe.app.internal.Saves;
import dev.pekoe.app.internal.Settings;
import dev.pekoe.graphics.Display;
import dev.pekoe.ui.Dialog;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The page as a whole: which game is on, which screen covers it, and the loop that drives it. */
final class Shell {
  private enum Cover {
    NONE,
    DIALOG,
    PAUSE,
    OVER,
    ERROR
  }

  final List<Game> games;
  final Library library;
  final Notices notices;
  final Saves saves;
  final Settings settings;
  final Stage stage;
  final Screens screens;
  final Speakers speakers;
  final Devices devices;
  final Navigation navigation;
  final Tool inspector;

  /** Told of each run before its first tick. */
  Consumer<Play> onStart = started -> {};

  private final Failures failures = new Failures(this);
  private final Hints hints;
  private final WidgetPanel widgets;
  private final Announcer announcer;
  private @Nullable Play play;
  private @Nullable Showcase showcase;
  private @Nullable Dialog dialog;
  private Cover cover = Cover.NONE;

  /** Whether the console or the inspector has stopped the clock. That shows no screen. */
  private boolean held;

  private boolean heldByConsole;

  Shell(List<Game> games, Library library, Notices notices, Saves saves) {
    this.games = games;
    this.library = library;
    this.notices = notices;
    this.saves = saves;
    settings = new Settings(saves);
    HTMLElement app = Dom.byId("app");
    HTMLElement game = Dom.add(app, "div", "#game");
    stage = new Stage(game, library);
    screens = new Screens(app, game, this::isTouched);
    announcer = new Announcer(stage.element);
    speakers = new Speakers(library, settings, notices);
    widgets = new WidgetPanel(game, this);
    hints = new Hints(game, this);
    devices = new Devices(this, stage.element);
    navigation = new Navigation(this);
    inspector = Extras.inspector(game, this);
  }

  void start() {
    Mouse.listen(this, stage);
    HTMLDocument.current().addEventListener("visibilitychange", event -> interrupt());
    Window.current().addEventListener("blur", event -> interrupt());
    Window.current().addEventListener("pagehide", event -> enterScore());
    applySettings();
    navigation.arrive();
    Extras.resumeAfterReload(this);
    frame(Performance.now());
    ConsoleApi.install(this);
  }

  @Nullable Play play() {
    return play;
  }

  @Nullable Session session() {
    return play == null ? null : play.session;
  }

  /** The session that input goes to, which is none while a screen covers the game. */
  @Nullable Session playerSession() {
    return cover == Cover.NONE ? session() : null;
  }

  String phase() {
    if (cover == Cover.ERROR) {
      return "error";
    }
    return play == null
        ? "menu"
        : cover == Cover.OVER ? "over" : isRunning() ? "playing" : "paused";
  }

  boolean isRunning() {
    return play != null && (cover == Cover.NONE || cover == Cover.DIALOG) && !held;
  }

  Display display(double detail) {
    int motion = settings.get(Settings.Setting.REDUCED_MOTION);
    return new Display(
        detail,
        motion == 1 || (motion == 2 && Browser.matches("(prefers-reduced-motion: reduce)")),
        settings.isOn(Settings.Setting.HIGH_CONTRAST),
        play == null);
  }

  void change(Settings.Setting setting, int value) {
    settings.set(setting, value);
    applySettings();
  }

  void toggleMute() {
    change(Settings.Setting.MUTED, 1 - settings.get(Settings.Setting.MUTED));
  }

  /** Stops the clock until further notice, whatever the inspector does. */
  void holdFromConsole() {
    held = true;
    heldByConsole = true;
  }

  /** Stops or starts the clock. Starting it also closes the pause screen. */
  void hold(boolean held) {
    this.held = held;
    heldByConsole &= held;
    if (cover == Cover.PAUSE && !held) {
      cover(Cover.NONE);
    }
  }

  /** The player has gone, or lost their gamepad. Releases of keys would go elsewhere, too. */
  void interrupt() {
    devices.releaseAll();
    speakers.stopAll();
    if (isRunning()) {
      togglePause();
    }
  }

  void togglePause() {
    if (cover == Cover.PAUSE) {
      hold(false);
    } else if (play != null && (cover == Cover.NONE || cover == Cover.DIALOG)) {
      cover(Cover.PAUSE);
      play.stopClock();
      GameCards.showPause(this, play, "Resume");
    }
  }

  void toggleInspector() {
    if (!inspector.exists() || play == null) {
      return;
    } else if (inspector.isOpen()) {
      inspector.close();
      // Otherwise the game would stand still with nothing on screen to say why.
      if (held && !heldByConsole && cover == Cover.NONE) {
        togglePause();
      }
      return;
    }
    held |= cover == Cover.PAUSE || cover == Cover.ERROR;
    inspector.open(play);
    if (cover == Cover.PAUSE) {
      cover(Cover.NONE);
    } else if (cover == Cover.ERROR && canStepBack()) {
      seek(play.session.world().tick() - 1);
    }
  }

  /** Does something to the running game and draws the result. A failure opens the error panel. */
  void drive(Consumer<Play> work) {
    Play current = play;
    if (current != null) {
      failures.guard(
          () -> {
            work.accept(current);
            showOutcome(current);
            inspector.update(current, current.draw());
            widgets.show(
                current.session.game().widgets(current.session.world(), current.meter.stats()));
            announcer.watch(current.session);
          });
    }
  }

  void seek(int tick) {
    drive(
        current -> {
          current.seek(tick);
          if (cover == Cover.OVER || cover == Cover.ERROR) {
            cover(Cover.NONE);
          }
        });
  }

  void startGame(Run run, boolean autoplay, boolean paused) {
    leaveGame();
    failures.guard(
        () -> {
          Play started = new Play(run, this);
          if (autoplay) {
            started.session.autoplay();
            started.recorder().disqualify();
          }
          play = started;
          onStart.accept(started);
          held = paused;
          heldByConsole = paused;
          showControls();
          widgets.show(run.game().widgets(started.session.world(), new Stats(0, 0, 0)));
        });
    drive(current -> {});
  }

  void showMenu(List<String> problems) {
    leaveGame();
    FrontPage.show(this, problems, "");
  }

  /** Shows the controls for the device in use, with their present bindings. */
  void showControls() {
    Bindings bindings = play == null ? null : play.bindings;
    hints.show(bindings);
    devices.touch.show(isTouched() ? bindings : null);
    widgets.show(List.of());
  }

  private boolean isTouched() {
    return devices.lastUsed() == Devices.Kind.TOUCH;
  }

  private void frame(double nowMs) {
    Browser.requestFrame(this::frame);
    devices.gamepads.poll(nowMs);
    devices.update();
    if (cover == Cover.ERROR) {
      return;
    } else if (play == null) {
      failures.guard(
          () -> {
            Showcase shown =
                showcase != null ? showcase : new Showcase(games.get(0), stage, library);
            showcase = shown.frame(nowMs, display(1)) ? shown : null;
          });
    }
    drive(
        current -> {
          inspector.startFrame(nowMs);
          current.advance(nowMs, isRunning() && !Browser.isHidden());
        });
  }

  private void applySettings() {
    HTMLDocument.current()
        .getBody()
        .setClassName(
            (settings.isOn(Settings.Setting.HIGH_CONTRAST) ? "contrast" : "")
                + " motion-"
                + settings.get(Settings.Setting.REDUCED_MOTION));
    speakers.applySettings();
    showControls();
  }

  private void leaveGame() {
    enterScore();
    inspector.close();
    play = null;
    showcase = null;
    cover(Cover.NONE);
    speakers.reset();
    showControls();
  }

  private void enterScore() {
    if (play != null
        && cover != Cover.ERROR
        && cover != Cover.OVER
        && play.session.info().keepsScores()) {
      play.recorder().enter(play.session.world(), settings.name());
    }
  }

  private void showOutcome(Play current) {
    Session session = current.session;
    if (session.isOver() && cover != Cover.OVER && cover != Cover.ERROR) {
      cover(Cover.OVER);
      GameCards.showEnd(this, current);
    } else if (cover == Cover.NONE || cover == Cover.DIALOG) {
      Dialog wanted = session.game().dialog(session.world());
      if (!Objects.equals(wanted, dialog)) {
        cover(wanted == null ? Cover.NONE : Cover.DIALOG);
        dialog = wanted;
        if (wanted != null) {
          GameCards.showDialog(this, current, wanted);
        }
      }
    }
  }

  /** Stops the game for good, and leaves the screen to {@link Failures}. */
  void fail() {
    cover(Cover.ERROR);
    speakers.stopAll();
  }

  boolean canStepBack() {
    return play != null && play.session.world().tick() > play.session.earliestTick();
  }

  private void cover(Cover kind) {
    cover = kind;
    dialog = null;
    screens.hide();
    devices.touch.releaseAll();
    devices.update();
  }
}
