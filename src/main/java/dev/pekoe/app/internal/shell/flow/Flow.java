package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.input.Action;
import dev.pekoe.ui.Dialog;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which run is on, whether its clock runs, and what covers it. */
public final class Flow {
  public final ScreenStack screens = new ScreenStack();
  public final GuestRuns guestRuns = new GuestRuns(this);
  public final SaveQuestions questions;
  public final Backlog backlog;

  private final Host host;
  private final PlayerData data;
  private final AssetManager assets;
  private final FlowView view;
  private final RunResumer resumer;
  private @Nullable Play play;
  private Consumer<Play> onBegin = begun -> {};
  private @Nullable Dialog dialog;
  private boolean inspecting;

  /** Whether the console or the inspector has stopped the clock. That shows no screen. */
  private boolean held;

  private boolean heldByConsole;

  public Flow(Host host, PlayerData data, AssetManager assets, FlowView view) {
    this.host = host;
    this.data = data;
    this.assets = assets;
    this.view = view;
    questions = new SaveQuestions(this, data.saves());
    resumer = new RunResumer(this, host, data);
    backlog = new Backlog(host);
  }

  public @Nullable Play play() {
    return play;
  }

  /** Tells a listener of each run that the player begins, before its first tick. */
  public void onBegin(Consumer<Play> listener) {
    onBegin = onBegin.andThen(listener);
  }

  /** The run that input goes to, which is none while a screen covers it or it is only watched. */
  public @Nullable Play playing() {
    return screens.isCovered(Screen.Kind.PLAY) && !isWatched() ? play : null;
  }

  public @Nullable Dialog dialog() {
    return dialog;
  }

  public boolean isInspecting() {
    return inspecting;
  }

  boolean isHeld() {
    return held;
  }

  public boolean isRunning() {
    return play != null && isLive() && !held;
  }

  /** Whether the end card is in view. */
  public boolean showsEnd() {
    return screens.isCovered(Screen.Kind.END) && !inspecting;
  }

  /** As {@code window.pekoe} tells it. */
  public String phase() {
    if (screens.isCovered(Screen.Kind.ERROR)) {
      return "error";
    } else if (play == null) {
      return "menu";
    }
    return screens.isCovered(Screen.Kind.END) || (isWatched() && play.session.isOver())
        ? "over"
        : isRunning() ? "playing" : "paused";
  }

  public void showMenu(List<String> problems) {
    leaveGame();
    screens.cover(Screen.of(Screen.Kind.FRONT).saying(problems));
  }

  /** Starts with the player's progress. A bot starts with none, as it does on the JVM. */
  public void start(RunConfig run, boolean autoplay, boolean paused) {
    // First, since the run that is left may have progress to save.
    leaveGame();
    held = paused;
    heldByConsole = paused;
    guard(
        () -> begin(autoplay || run.progress() != null ? run : withProgress(run), null, autoplay));
    drive(current -> {});
  }

  /** Goes back to the moment at which a run was left, and waits there. */
  public void resume(SavedRun saved, boolean paused) {
    leaveGame();
    held = paused;
    heldByConsole = paused;
    resumer.start(saved);
  }

  void switchTo(@Nullable Play next, List<Screen> over, boolean paused) {
    play = next;
    dialog = null;
    inspecting = false;
    held = paused;
    heldByConsole = paused;
    view.playChanged(next);
    screens.replaceAll(over);
    if (next == null || !next.isResuming()) {
      drive(current -> current.local.stopClock());
    }
  }

  public boolean isReplayOrMatch() {
    return play != null && !play.isLocal();
  }

  private boolean isWatched() {
    return play != null && play.isWatched();
  }

  /** Call it on every frame. */
  public void frame(double nowMs, boolean hidden) {
    if (screens.isCovered(Screen.Kind.RESUMING)) {
      resumer.goOn(RunResumer.FRAME_MS);
    } else if (!screens.isCovered(Screen.Kind.ERROR)) {
      drive(current -> current.advance(nowMs, isRunning() && !hidden));
    }
    backlog.work(backlog.slice());
  }

  /** Does something to the run and shows the result. A failure opens the error panel. */
  public void drive(Consumer<Play> work) {
    finishResuming();
    Play current = play;
    if (current != null) {
      guard(
          () -> {
            work.accept(current);
            settle(current);
            view.show(current);
          });
    }
  }

  /** For a tool that needs the saved moment now, however long that takes. */
  public void finishResuming() {
    resumer.goOn(Double.POSITIVE_INFINITY);
  }

  public void seek(int tick) {
    drive(
        current -> {
          current.seek(tick);
          view.silence();
          if (screens.isCovered(Screen.Kind.END) || screens.isCovered(Screen.Kind.ERROR)) {
            cover(Screen.Kind.PLAY);
          }
        });
  }

  /** Stops the clock until further notice, whatever the inspector does. */
  public void holdFromConsole() {
    held = true;
    heldByConsole = true;
  }

  /** Stops or starts the clock. Starting it also closes the pause screen. */
  public void hold(boolean on) {
    held = on;
    heldByConsole &= on;
    if (!on && play != null && screens.isCovered(Screen.Kind.PAUSE)) {
      // Another tab may have saved a run meanwhile.
      play.rivalUnasked = true;
      cover(Screen.Kind.PLAY);
      drive(current -> {});
    }
  }

  public void togglePause() {
    if (screens.isCovered(Screen.Kind.PAUSE)) {
      hold(false);
    } else if (play != null && isLive()) {
      cover(Screen.Kind.PAUSE);
      secure();
    }
  }

  /** The player has looked away, or lost their gamepad. That stops no match and no editor. */
  public void interrupt() {
    // A hidden page gets no more frames, and may be closed without warning.
    backlog.work(() -> true);
    view.silence();
    data.saves().retry();
    if (isRunning() && play != null && !play.isShared() && !play.isEditor()) {
      togglePause();
    } else {
      secure();
    }
  }

  /** Saves the run as it stands. */
  public void secure() {
    keep(play, RunKeeper::secure);
  }

  /** The page is going, though it may come back as it was. */
  public void leave() {
    data.saves().retry();
    keep(guestRuns.ownPlay(), RunKeeper::leave);
  }

  public void toggleInspector() {
    Play current = play;
    // A seek would make an editor's edits a second time.
    if (current == null || current.isResuming() || isReplayOrMatch() || current.isEditor()) {
      return;
    }
    inspecting = !inspecting;
    boolean failed = screens.isCovered(Screen.Kind.ERROR);
    boolean paused = screens.isCovered(Screen.Kind.PAUSE);
    held |= inspecting && (paused || failed || screens.isCovered(Screen.Kind.END));
    screens.hideEnd(inspecting);
    // A step or an edit ends the saving, so the run is kept as it now stands.
    secure();
    if (inspecting && paused) {
      cover(Screen.Kind.PLAY);
    } else if (inspecting && failed && canStepBack()) {
      seek(current.session.world().tick() - 1);
    } else if (!inspecting && held && !heldByConsole && isLive()) {
      // Otherwise the game would stand still with nothing on screen to say why.
      togglePause();
    }
  }

  /** From the error panel, opens the inspector on the tick before the failure. */
  public void inspectFailure() {
    inspecting = false;
    toggleInspector();
  }

  public boolean canStepBack() {
    return play != null && play.session.world().tick() > play.session.earliestTick();
  }

  /** Answers the game's dialog. */
  public void answer(int choice) {
    if (play != null && dialog != null && dialog.allows(choice)) {
      play.session.controls().send(dialog.answer(choice));
      if (inspecting && held && !heldByConsole) {
        // The rules hear an answer only on a tick.
        drive(current -> current.step(1));
      }
    }
  }

  /** Answers the dialog if a key or a button is a choice's shortcut. Returns whether it is. */
  boolean answerShortcut(String input) {
    if (play == null || dialog == null || screens.top().kind() != Screen.Kind.DIALOG) {
      return false;
    }
    for (int choice = 0; choice < dialog.choices().size(); choice++) {
      Action shortcut = dialog.choices().get(choice).shortcut();
      if (shortcut != null && dialog.allows(choice) && play.isInputOf(shortcut, input)) {
        answer(choice);
        return true;
      }
    }
    return false;
  }

  Play playOf(RunConfig run, @Nullable SavedRun saved) {
    return new Play(run, saved, data, assets, host);
  }

  /** Begins a run on tick 0 with the player's latest progress, in place of one that has failed. */
  void beginAfresh(RunConfig run, @Nullable SavedRun saved) {
    play = null;
    guard(() -> begin(withProgress(run), saved, false));
  }

  Play begin(RunConfig run, @Nullable SavedRun saved, boolean autoplay) {
    Play begun = playOf(run, saved);
    if (autoplay) {
      begun.session.autoplay();
      begun.keeper.disqualify();
    }
    begun.keeper.arrive();
    onBegin.accept(begun);
    play = begun;
    view.playChanged(begun);
    cover(saved == null || saved.check().isEmpty() ? Screen.Kind.PLAY : Screen.Kind.RESUMING);
    return begun;
  }

  private RunConfig withProgress(RunConfig run) {
    return run.after(new SavedProgress(run.game().info(), data.saves()).read());
  }

  /** Puts up the screen that the run now calls for. */
  private void settle(Play current) {
    if (screens.isCovered(Screen.Kind.ERROR) || isWatched()) {
      return;
    } else if (current.driver.isOver()) {
      if (!screens.isCovered(Screen.Kind.END)) {
        cover(Screen.Kind.END);
      }
      return;
    }
    questions.withdrawIfMoot(current);
    if (isLive() && (held || !questions.ask(current))) {
      show(current.driver.dialog());
    }
  }

  /** A dialog whose facts change is still the same card, and keeps its focus. */
  private void show(@Nullable Dialog wanted) {
    Dialog shown = dialog;
    dialog = wanted;
    if (wanted == null ? shown != null : shown == null || !shown.title().equals(wanted.title())) {
      screens.cover(Screen.of(wanted == null ? Screen.Kind.PLAY : Screen.Kind.DIALOG));
    } else if (wanted != null && shown != null && !wanted.choices().equals(shown.choices())) {
      screens.changed();
    }
  }

  private boolean isLive() {
    return screens.isCovered(Screen.Kind.PLAY) || screens.isCovered(Screen.Kind.DIALOG);
  }

  void cover(Screen.Kind kind) {
    dialog = null;
    if (play != null) {
      play.local.stopClock();
    }
    screens.cover(Screen.of(kind));
  }

  private void leaveGame() {
    leave();
    play = null;
    guestRuns.forget();
    dialog = null;
    inspecting = false;
    view.playChanged(null);
    screens.cover(Screen.of(Screen.Kind.PLAY));
    screens.hideEnd(false);
  }

  /** A game that fails while it is being saved must not keep the player from leaving. */
  void keep(@Nullable Play current, Consumer<RunKeeper> work) {
    if (current != null && !current.isResuming()) {
      host.attempt(() -> work.accept(current.keeper), host::log);
    }
  }

  /** A failure of the work opens the error panel. */
  public void guard(Runnable work) {
    host.attempt(
        work,
        cause -> {
          String message = play == null ? "The game failed to start: " + cause : play.locate(cause);
          host.log(message);
          view.silence();
          dialog = null;
          screens.cover(Screen.of(Screen.Kind.ERROR).saying(List.of(message)));
        });
  }
}
