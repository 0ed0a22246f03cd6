package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.runtime.net.MatchState;
import dev.pekoe.app.internal.shell.saves.ItemFormat;
import dev.pekoe.app.internal.shell.saves.Saves;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a room in the tab's storage while the page is going, or is hidden and so may be discarded.
 * At other times nothing is kept, since a match that went on from an older moment would contradict
 * what it had sent, and a copy of the tab would take the seat.
 */
final class RoomKeeper {
  private static final String NAME = "room";
  private static final ItemFormat<SavedRoom> FORMAT = SavedRoom::read;

  /** After this the player is asked again before any server is contacted. */
  private static final int MOST_MINUTES = 30;

  private final Saves tab;
  private final Network network;

  /** Stands for what is in storage, so that it is written only when it changes. */
  private String kept = "";

  RoomKeeper(Saves tab, Network network) {
    this.tab = tab;
    this.network = network;
  }

  /** Returns whether a reload would come back to this moment. */
  boolean keep(@Nullable Lobby lobby, @Nullable Match match) {
    RoomTicket ticket = lobby == null ? null : lobby.ticket();
    boolean over = match != null && match.hasEnded();
    if (lobby == null || ticket == null || over || lobby.step() == Lobby.Step.FAILED) {
      forget();
      return false;
    }
    String mark =
        ticket.code()
            + ticket.theirId()
            + network.minutes()
            + (match == null ? "" : match.saveMark());
    if (!mark.equals(kept)) {
      kept = mark;
      MatchState state = match == null ? null : match.save();
      RunConfig run = lobby.run();
      MatchSettings settings = MatchSettings.of(network.build(), run);
      byte[] data = run != null && lobby.seat() == 0 ? run.data() : RunConfig.NO_DATA;
      SavedRoom saved =
          new SavedRoom(network.minutes(), network.query(), ticket, settings, data, state);
      if ((match != null && state == null) || !tab.write(NAME, saved.toText(), FORMAT)) {
        tab.remove(NAME, FORMAT);
      }
    }
    return tab.raw(NAME) != null;
  }

  void forget() {
    if (!kept.isEmpty()) {
      kept = "";
      tab.remove(NAME, FORMAT);
    }
  }

  /** What the page before this one kept, if that was lately and at this address. */
  @Nullable SavedRoom take() {
    SavedRoom saved = kept.isEmpty() ? tab.read(NAME, FORMAT) : null;
    if (saved == null) {
      return null;
    }
    tab.remove(NAME, FORMAT);
    boolean fresh = network.minutes() - saved.minutes() <= MOST_MINUTES;
    return fresh && saved.query().equals(network.query()) ? saved : null;
  }
}
