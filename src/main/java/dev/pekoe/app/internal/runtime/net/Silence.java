package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.math.Maths;

/** How long a match waits for a side that it cannot hear, and what it tells the player. */
final class Silence {
  /** Chromium gives a connection up for good after this long. */
  private static final int ONE_CONNECTION_MS = 15_000;

  /** Firefox backs off in a cut, and may send nothing for as long again once the path is back. */
  private static final int WITH_A_PATH_MS = 35_000;

  private static final int RECONNECTING_MS = 60_000;

  /** A phone freezes a page that is behind another app. */
  private static final int HIDDEN_MS = 15 * 60_000;

  private static final int MOST_SECONDS_SHOWN = 90;

  private final Transport transport;
  private final PingAndRateLimit line;
  private final String rival;
  private PeerStatus ours = PeerStatus.LOADING;
  private PeerStatus theirs = PeerStatus.LOADING;

  Silence(Transport transport, PingAndRateLimit line, String rival) {
    this.transport = transport;
    this.line = line;
    this.rival = rival;
  }

  /** Notes how both sides stood when a packet came. */
  void brokenAt(PeerStatus own, PeerStatus other) {
    ours = own;
    theirs = other;
  }

  private double leftMs() {
    boolean hidden =
        theirs != PeerStatus.AWAY && (ours == PeerStatus.HIDDEN || theirs == PeerStatus.HIDDEN);
    if (transport.reconnects()) {
      return (hidden ? HIDDEN_MS : RECONNECTING_MS) - line.silentMs();
    }
    return (hasOnlyAPath() ? WITH_A_PATH_MS : ONE_CONNECTION_MS) - line.silentMs();
  }

  /** Early in a cut a browser has not yet noticed that its path is gone. */
  private boolean hasOnlyAPath() {
    return line.silentMs() > ONE_CONNECTION_MS && transport.hasPath();
  }

  /** After a nap, the other side gets a moment to be heard. */
  boolean isTooLong() {
    return leftMs() < 0 && !line.hasJustWoken();
  }

  String countdown() {
    int seconds = Math.max(0, Maths.round(leftMs() / 1000));
    String left =
        seconds > MOST_SECONDS_SHOWN ? Maths.round(seconds / 60.0) + " min" : seconds + " s";
    String cause;
    if (theirs == PeerStatus.AWAY) {
      cause = rival + "'s page has closed, or is loading again.";
    } else if (theirs == PeerStatus.HIDDEN) {
      cause = rival + "'s tab is hidden, and does not answer.";
    } else if (hasOnlyAPath()) {
      cause = rival + "'s device answers, but their game does not yet.";
    } else if (!transport.outage().isEmpty()) {
      cause = transport.outage();
    } else {
      boolean rejoining = transport.reconnects() && transport.connections() == 0;
      cause = rejoining ? "Rejoining " + rival + "." : "No word from " + rival + ".";
    }
    return cause + " Waiting for " + left + " more…";
  }

  String ending() {
    if (line.hasSlept()) {
      return "This device was asleep for too long, and the connection to " + rival + " is gone.";
    } else if (theirs == PeerStatus.AWAY) {
      return rival + " closed the page, and did not come back.";
    } else if (transport.reconnects()) {
      return ("The connection to " + rival + " could not be made again. " + transport.outage())
          .trim();
    } else if (hasOnlyAPath()) {
      return rival + "'s device answers, but their page has stopped. It may have been frozen.";
    } else if (leftMs() > 0) {
      return rival + "'s page has closed the connection.";
    }
    return "Nothing came from "
        + rival
        + " for 15 s, and a browser keeps a connection no longer. The network was cut, or their"
        + " device went to sleep.";
  }
}
