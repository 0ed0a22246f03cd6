package dev.pekoe.app.internal.listing;

import java.util.Map;

/** What a game has said about online play. */
public final class OnlineRules {
  /** The options that give a run two seats. */
  public final Map<String, Integer> twoSeats;

  public OnlineRules(Map<String, Integer> twoSeats) {
    this.twoSeats = twoSeats;
  }

  /** TeaVM compiles the support only if one of these is ever made, so other games carry none. */
  public void demand(ReplayRules.Support support) {
    support.install();
  }
}
