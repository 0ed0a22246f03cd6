package dev.pekoe.web;

import dev.pekoe.app.Address;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.ecs.SystemFailure;
import dev.pekoe.web.Screens.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The page as a whole: which game is on, which screen covers it, and the loop that drives it. */
final class Shell {
  private enum Cover {
    NONE,
    PAUSE,
    OVER,
    ERROR
  }

  final Inspector inspector;
  private final List<Game> games;
  private final Address address;
  private final AssetLoader.Library library;
  private final Stage stage;
  private final Screens screens;
  private final Hints hints;
  private final WidgetPanel widgets;
  private final Speakers speakers;
  private final Keyboard keyboard;
  private @Nullable Play play;
  private Cover cover = Cover.NONE;

  /** Whether the console or the inspector has stopped the clock. That shows no screen. */
  private boolean held;

  private boolean heldByConsole;

  Shell(List<Game> games, Address address, AssetLoader.Library library) {
    this.games = games;
    this.address = address;
    this.library = library;
    HTMLElement app = Dom.byId("app");
    KeyLabels labels = new KeyLabels(this::showKeys);
    stage = new Stage(app, library);
    screens = new Screens(stage.element);
    widgets = new WidgetPanel(app, labels, this);
    hints = new Hints(app, labels);
    inspector = new Inspector(app, this, stage);
    speakers = new Speakers(library);
    keyboard = new Keyboard(this);
  }

  void start() {
    Mouse.listen(this, stage);
    HTMLDocument.current().addEventListener("visibilitychange", event -> onVisibilityChange());
    Game game = address.game();
    if (game == null) {
      showMenu(address.problems());
    } else {
      startGame(game, Map.of());
    }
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
    } else if (play == null) {
      return "menu";
    } else if (cover == Cover.OVER) {
      return "over";
    }
    return isRunning() ? "playing" : "paused";
  }

  boolean isRunning() {
    return play != null && cover == Cover.NONE && !held;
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
      uncover();
    }
  }

  /** Does something to the running game and draws the result. A failure opens the error panel. */
  void drive(Consumer<Play> work) {
    Play current = play;
    if (current != null) {
      guard(
          () -> {
            work.accept(current);
            showOutcome(current.session);
            inspector.update(current, current.draw());
            widgets.show(
                current.session.game().widgets(current.session.world(), current.meter.stats()));
          });
    }
  }

  void seek(int tick) {
    drive(
        current -> {
          current.seek(tick);
          if (cover == Cover.OVER || cover == Cover.ERROR) {
            uncover();
          }
        });
  }

  /** Handles the keys of the page itself, and returns whether this was one. */
  boolean handleKey(KeyboardEvent event) {
    // M and P are named by their letters, so they follow the layout where it has Latin ones.
    String key = event.getKey();
    char letter = key.length() == 1 ? (char) (key.charAt(0) | ' ') : ' ';
    String code = letter >= 'a' && letter <= 'z' ? "Key" + (char) (letter - ' ') : event.getCode();
    Runnable action =
        switch (code) {
          case "Escape" -> this::escape;
          case "KeyP" -> this::togglePause;
          case "KeyM" -> this::toggleMute;
          case "Backquote" -> this::toggleInspector;
          default -> null;
        };
    if (action != null && !event.isRepeat()) {
      action.run();
    }
    return action != null || screens.handleKey(event);
  }

  private void frame(double nowMs) {
    Browser.requestFrame(this::frame);
    if (cover != Cover.ERROR) {
      drive(
          current -> {
            inspector.startFrame(nowMs);
            current.advance(nowMs, isRunning() && !Browser.isHidden());
          });
    }
  }

  private void startGame(Game game, Map<String, Integer> chosen) {
    leaveGame();
    guard(
        () -> {
          Integer seed = address.seed();
          Map<String, Integer> options = address.optionsFor(game.info(), chosen);
          Session session =
              new Session(
                  game, seed == null ? Browser.freshSeed() : seed, options, library.manager());
          play =
              new Play(address.autoplay() ? session.autoplay() : session, options, stage, speakers);
          held = address.paused();
          heldByConsole = held;
          showKeys();
          widgets.show(game.widgets(session.world(), new Stats(0, 0, 0)));
        });
    drive(current -> {});
  }

  private void showMenu(List<String> problems) {
    leaveGame();
    screens.showMenu(games, problems, (game, mode) -> startGame(game, mode.options()));
  }

  private void leaveGame() {
    inspector.close();
    play = null;
    uncover();
    speakers.stopAll();
    showKeys();
  }

  private void showKeys() {
    hints.show(play == null ? null : play.session.info(), speakers.isMuted());
    widgets.show(List.of());
  }

  private void showOutcome(Session session) {
    if (session.isOver() && (cover == Cover.NONE || cover == Cover.PAUSE)) {
      GameOver over = session.world().state(GameOver.class);
      cover(Cover.OVER, over.headline(), over.detail(), restart("Play again"));
    }
  }

  private void togglePause() {
    if (cover == Cover.PAUSE) {
      hold(false);
    } else if (cover == Cover.NONE && play != null) {
      cover(Cover.PAUSE, "Paused", "", new Choice("Resume", () -> hold(false)), restart("Restart"));
    }
  }

  private void escape() {
    if (cover == Cover.OVER || cover == Cover.ERROR) {
      showMenu(List.of());
    } else {
      togglePause();
    }
  }

  private void toggleMute() {
    speakers.toggleMute();
    showKeys();
  }

  void toggleInspector() {
    if (inspector.isOpen()) {
      inspector.close();
      // Otherwise the game would stand still with nothing on screen to say why.
      if (held && !heldByConsole && cover == Cover.NONE) {
        togglePause();
      }
    } else if (cover == Cover.ERROR) {
      inspectFailure();
    } else if (play != null) {
      if (cover == Cover.PAUSE) {
        held = true;
        uncover();
      }
      inspector.open(play);
    }
  }

  private void onVisibilityChange() {
    if (play != null) {
      play.stopClock();
    }
    keyboard.releaseAll();
    if (Browser.isHidden() && isRunning()) {
      togglePause();
    }
  }

  private void guard(Runnable work) {
    Browser.guard(
        () -> {
          try {
            work.run();
          } catch (SystemFailure e) {
            showFailure(String.valueOf(e.getMessage()));
          } catch (RuntimeException e) {
            showFailure(located(e.getMessage() == null ? e.toString() : e.getMessage()));
          }
        },
        cause -> showFailure(located(cause)));
  }

  private String located(String cause) {
    if (play == null) {
      return "The game failed to start: " + cause;
    }
    String system = play.session.hasFailed() ? play.session.systems().running() : null;
    int tick = play.session.world().tick();
    return system == null
        ? "The game failed after tick " + tick + ": " + cause
        : SystemFailure.describe(system, tick, cause);
  }

  private void showFailure(String message) {
    Browser.error(message);
    List<Choice> choices = new ArrayList<>();
    if (canInspectFailure()) {
      choices.add(new Choice("Inspect the tick before", this::inspectFailure));
    }
    if (play != null) {
      choices.add(restart("Restart"));
    }
    cover(Cover.ERROR, "The game has stopped", message, choices.toArray(new Choice[0]));
  }

  private boolean canInspectFailure() {
    return play != null && play.session.world().tick() > play.session.earliestTick();
  }

  private void inspectFailure() {
    if (play != null && canInspectFailure()) {
      held = true;
      inspector.open(play);
      seek(play.session.world().tick() - 1);
    }
  }

  private Choice restart(String label) {
    Play current = Objects.requireNonNull(play);
    return new Choice(label, () -> startGame(current.session.game(), current.options));
  }

  private void cover(Cover kind, String title, String text, Choice... choices) {
    List<Choice> all = new ArrayList<>(List.of(choices));
    all.add(new Choice("Menu", () -> showMenu(List.of())));
    cover = kind;
    keyboard.releaseAll();
    screens.showCard(title, kind == Cover.ERROR ? "cause" : "detail", text, all);
  }

  private void uncover() {
    cover = Cover.NONE;
    screens.hide();
  }
}
