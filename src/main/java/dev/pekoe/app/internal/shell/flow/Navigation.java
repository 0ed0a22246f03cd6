package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.math.DeterminismExempt;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the address and the flow in step, so that links, Back and reloading work.
 *
 * <p>An entry of the browser's history notes the id of its run. While cards or a replay are open, a
 * spare entry lies on top of it, so that Back closes them. Removing an entry takes time, so a spare
 * one stays until it is used again or stepped over.
 */
public final class Navigation {
  private static final String SPARE = "+";

  private final Flow flow;
  private final AddressBar bar;
  private final Host host;
  private final List<Game> games;
  private final boolean atOnce;
  private final PlayerData data;

  /** Kept here too, since some frames may not change their address. */
  private Map<String, String> parameters;

  private String noted = "";
  private boolean onSpare;
  private @Nullable Runnable ownRestart;

  /** Set while the flow leaves a run for an entry that is not that run's. */
  private boolean moving;

  public Navigation(
      Flow flow, AddressBar bar, Host host, List<Game> games, boolean atOnce, PlayerData data) {
    this.flow = flow;
    this.bar = bar;
    this.host = host;
    this.games = games;
    this.atOnce = atOnce;
    this.data = data;
    parameters = bar.parameters();
    flow.screens.onChange(this::keepInStep);
  }

  public Address address() {
    return Address.parse(parameters, games, atOnce);
  }

  /** Shows what the address names. If this entry was a run that has been kept, it goes on. */
  public void arrive() {
    parameters = bar.parameters();
    noted = bar.note();
    onSpare = noted.endsWith(SPARE);
    if (Links.isCutShort(bar.fragment())) {
      host.notice(Links.CUT_SHORT);
      bar.dropFragment();
    }
    SavedRun saved = savedRunWithId(noted.replace(SPARE, ""));
    move(() -> open(saved));
  }

  /** A run with starting data may have begun from a link, at an address that names no game. */
  private @Nullable SavedRun savedRunWithId(String id) {
    Game named = address().game();
    for (Game game : id.isEmpty() ? List.<Game>of() : games) {
      SavedRun saved = new SavedRuns(game, data).withId(id);
      if (saved != null && (game.equals(named) || saved.start().data().length > 0)) {
        return saved;
      }
    }
    return null;
  }

  /** The browser has gone back or forward. */
  @DeterminismExempt("the maps are only compared")
  public void moved() {
    boolean toSpare = bar.note().endsWith(SPARE);
    boolean toLink = !toSpare && Links.isOwn(bar.fragment());
    if (toSpare == onSpare || toLink || !bar.parameters().equals(parameters)) {
      // The run is left first, since the entry may be its own.
      flow.leave();
      arrive();
      if (flow.isRunning()) {
        flow.togglePause();
      }
      return;
    }
    onSpare = toSpare;
    noted = bar.note();
    keepNote();
    if (!toSpare && flow.screens.depth() > 0) {
      flow.screens.close();
    } else if (!toSpare && flow.guestRuns.isOn()) {
      endGuestRun();
    } else if (!toSpare) {
      bar.back();
    }
  }

  /** The page is going. */
  public void leave() {
    flow.leave();
    keepNote();
  }

  public void restart() {
    Play paused =
        flow.screens.isCovered(Screen.Kind.PAUSE) && !flow.isReplayOrMatch() ? flow.play() : null;
    if (paused != null && paused.commands.restartLevel()) {
      flow.hold(false);
    } else {
      move(ownRestart != null ? ownRestart : () -> open(null));
    }
  }

  /** The present run is none that the address names, so this is how it starts again. */
  public void restartBy(Runnable start) {
    bar.dropFragment();
    ownRestart = start;
  }

  /** Leaves such a run for the one that the address names. */
  public void returnToAddress() {
    move(() -> open(null));
  }

  /** Goes back to what was on screen before a guest run. */
  public void endGuestRun() {
    bar.dropFragment();
    flow.guestRuns.end();
  }

  public void start(GameInfo info, Mode mode) {
    go(address().forMode(info, mode, parameters.get("backend")));
    restart();
  }

  public void resume(SavedRun saved) {
    GameInfo info = saved.start().game().info();
    Map<String, String> next =
        address().forMode(info, saved.start().mode(), parameters.get("backend"));
    next.remove("autoplay");
    if (flow.play() == null || ownRestart != null) {
      go(next);
    }
    // The page may have been showing the save since before another tab took it further.
    SavedRun latest = new SavedRuns(saved.start().game(), data).ofBoard(saved.start().board());
    move(() -> open(latest));
  }

  public void toMenu() {
    leave();
    go(address().forMenu(parameters.get("backend")));
    move(() -> flow.showMenu(List.of()));
  }

  private void open(@Nullable SavedRun saved) {
    ownRestart = null;
    Address address = address();
    Game game = address.game();
    if (saved != null) {
      if (saved.start().data().length > 0) {
        ownRestart = () -> flow.start(saved.start().after(null), false, false);
      }
      flow.resume(saved, address.paused());
    } else if (game == null) {
      flow.showMenu(address.problems());
    } else {
      flow.start(
          address.run(game, host.freshSeed(), host.today()), address.autoplay(), address.paused());
    }
  }

  private void move(Runnable change) {
    moving = true;
    change.run();
    moving = false;
    keepInStep();
  }

  private void go(Map<String, String> next) {
    parameters = next;
    noted = "";
    ownRestart = null;
    bar.go(next, noted, !onSpare);
    bar.dropFragment();
    onSpare = false;
  }

  private void keepInStep() {
    if (!moving) {
      keepNote();
      if ((flow.screens.depth() > 0 || flow.guestRuns.isOn()) && !onSpare) {
        onSpare = true;
        noted += SPARE;
        bar.go(parameters, noted, true);
      }
    }
  }

  private void keepNote() {
    Play play = flow.guestRuns.ownPlay();
    String note = (play == null ? "" : play.keeper.id()) + (onSpare ? SPARE : "");
    if (!note.equals(noted)) {
      noted = note;
      bar.go(parameters, note, false);
    }
  }
}
