package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.input.Command;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/**
 * Tells a game what it has asked to know of the page: the speed, Restart, Enter and clicks. Each
 * goes as a command, so it is part of the run's inputs, and replays.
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

  void confirm() {
    if (listing.confirmCommand != null) {
      send(listing.confirmCommand.apply(session.world()));
    }
  }

  /** At a place on a screen of some size. */
  void click(Position at, double width, double height) {
    if (listing.clickCommand != null) {
      send(listing.clickCommand.commandAt(session.world(), at, new ScreenSize(width, height)));
    }
  }

  /** Chooses the layout that the game offers at such a place, and returns whether it offers one. */
  boolean clickLayout(Position at, Bindings bindings) {
    String name =
        listing.clickLayout == null ? null : listing.clickLayout.apply(session.world(), at);
    for (int number = 0; number < bindings.layouts().size(); number++) {
      // The layout that is in use is not on offer, so a click there is for the game.
      if (bindings.layouts().get(number).name().equals(name)
          && !bindings.layout().name().equals(name)) {
        bindings.chooseLayout(number);
        return true;
      }
    }
    return false;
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
