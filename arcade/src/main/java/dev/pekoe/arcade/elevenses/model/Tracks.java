package dev.pekoe.arcade.elevenses.model;

import java.util.List;

/** The fifteen tracks, and what their medals take. */
public final class Tracks {
  public static final int COUNT = 15;

  /** Each {@link Place} has so many, which are one row of the menu. */
  public static final int IN_A_PLACE = 5;

  /** The totals that earn gold, in tenths of a second. */
  private static final List<Integer> GOLD =
      List.of(240, 240, 240, 245, 255, 275, 300, 265, 310, 235, 230, 240, 240, 235, 300);

  /** Its bowl keeps all but one egg even flat out, so its silver allows no loss. */
  private static final int EGG_AND_SPOON = 4;

  private Tracks() {}

  /** A track by its number, from 1. It is made afresh, so keep it. */
  public static Track get(int number) {
    int within = (number - 1) % IN_A_PLACE;
    return switch (Place.values()[(number - 1) / IN_A_PLACE]) {
      case GARDEN -> GardenTracks.get(within);
      case MANOR -> ManorTracks.get(within);
      case WILLOW -> WillowTracks.get(within);
    };
  }

  /** The greatest total, in ticks, that earns a medal on a track. */
  public static int target(int number, Medal medal) {
    int gold = GOLD.get(number - 1);
    return switch (medal) {
      case GOLD -> 6 * gold;
      case SILVER -> 60 * ((gold * 112 + 999) / 1000);
      case BRONZE -> 60 * ((gold * 160 + 999) / 1000);
      case FINISHED -> Integer.MAX_VALUE;
    };
  }

  /** The fewest pieces, of a load of so many, that must be served for a medal on a track. */
  public static int piecesFor(int number, Medal medal, int load) {
    return switch (medal) {
      case GOLD -> load;
      case SILVER -> number == EGG_AND_SPOON ? load : load - 1;
      case BRONZE -> (load + 1) / 2;
      case FINISHED -> 0;
    };
  }

  public static Medal medalFor(int number, Result result) {
    Medal earned = Medal.FINISHED;
    for (Medal medal : Medal.values()) {
      if (result.total() <= target(number, medal)
          && result.served() >= piecesFor(number, medal, result.load())) {
        earned = medal;
      }
    }
    return earned;
  }
}
