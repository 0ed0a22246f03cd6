package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.shell.flow.Links;
import dev.pekoe.app.internal.shell.saves.Saves;

/**
 * Carries a room and its match across a reload. It follows the page as that arrives, is hidden and
 * goes, and holds the {@link OnlineController} still while the page is away.
 */
public final class RoomRejoiner {
  private final OnlineController controller;
  private final RoomKeeper keeper;
  private boolean away;

  /** {@code tab} is the saved data that lasts as long as this tab. */
  public RoomRejoiner(OnlineController controller, Saves tab) {
    this.controller = controller;
    keeper = new RoomKeeper(tab, controller.network);
  }

  /** Goes back to the room that a reload left, or else opens the link in the address, if any. */
  public void arrive(String fragment) {
    SavedRoom saved = keeper.take();
    if (saved != null
        && (!Links.isOwn(fragment) || RoomCode.in(fragment).equals(saved.ticket().code()))) {
      controller.enter(Lobbies.rejoining(saved, controller.player), saved.match());
    } else if (fragment.startsWith(OnlineController.FRAGMENT)) {
      controller.proposeJoining(fragment);
    }
  }

  /**
   * Call it on each frame, and now and then while there are none.
   *
   * @param hidden whether the tab is hidden, and so may be discarded without warning
   * @param loading whether the game's art and sound are still on their way
   */
  public void update(boolean hidden, boolean loading) {
    if (away) {
      return;
    }
    controller.update(hidden, loading);
    if (hidden) {
      boolean unused = keeper.keep(controller.lobby(), controller.match());
    } else {
      keeper.forget();
    }
  }

  /** The page is going. If it has a room, it can come back to that after a reload. */
  public void suspend() {
    Match match = controller.match();
    away = keeper.keep(controller.lobby(), match);
    if (!away) {
      controller.leave();
    } else if (match != null) {
      match.setAway(true);
    }
  }

  /** The browser has brought the page back as it was. */
  public void resume() {
    Match match = controller.match();
    away = false;
    if (match != null) {
      match.setAway(false);
    }
  }
}
