package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.input.Command;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/**
 * Tells a game what it has asked to know of the page: the speed, Restart and clicks. Each goes as a
 * command, so it is part of the run's inputs, and replays.
 */
final class PageCommands {
  private final Session session;
  private final Listing listing;

  /** A percentage, or 0 until the game has been told. */
  private int toldSpeed;

  PageCommands(Session session) {
    this.session = session;
    listing = session.info().listing();
  }

  void tellSpeed(int percent) {
    // After a seek, a command would take over from the recorded ticks.
    if (listing.speedCommand != null && percent != toldSpeed && !session.simulation().isBehind()) {
      toldSpeed = percent;
      send(new Command(listing.speedCommand, percent));
    }
  }

  /** Returns false if it is the whole run that should start again. */
  boolean restartLevel() {
    return listing.restartCommand != null && send(listing.restartCommand.apply(session.world()));
  }

  /** At shares, from 0 to 1, of the way across and down the game's screen. */
  void click(double across, double down) {
    if (listing.clickCommand != null) {
      send(listing.clickCommand.apply(session.world(), onScreen(across, down)));
    }
  }

  /** Chooses the layout that the game offers at such a place, and returns whether it offers one. */
  boolean clickLayout(double across, double down, Bindings bindings) {
    String name =
        listing.clickLayout == null
            ? null
            : listing.clickLayout.apply(session.world(), onScreen(across, down));
    for (int number = 0; number < bindings.layouts().size(); number++) {
      if (bindings.layouts().get(number).name().equals(name)) {
        bindings.chooseLayout(number);
        return true;
      }
    }
    return false;
  }

  private Position onScreen(double across, double down) {
    return new Position(across * session.info().width(), down * session.info().height());
  }

  /** Returns whether it will arrive, which it does not while a bot has the controls. */
  boolean send(@Nullable Command command) {
    if (command == null || session.simulation().seats.hasBot()) {
      return false;
    }
    session.controls().send(command);
    return true;
  }
}
