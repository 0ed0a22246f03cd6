package dev.pekoe.web.internal.assets;

import java.util.ArrayList;
import java.util.List;

/**
 * Tells apart the assets that wait for their game.
 *
 * @param lateGames the ids of the games that the page does not start with
 * @param cards the keys of the pictures and fonts on the front page
 */
public record DeferredAssets(List<String> lateGames, List<String> cards) {
  /** Those of some keys that are in a game's folder, as a new list. */
  static List<String> of(String game, List<String> keys) {
    List<String> own = new ArrayList<>(keys);
    own.removeIf(key -> !belongsTo(game, key));
    return own;
  }

  private static boolean belongsTo(String game, String key) {
    return key.startsWith("assets/" + game + "/");
  }

  boolean isLate(String key) {
    for (String game : lateGames) {
      if (belongsTo(game, key)) {
        return !cards.contains(key);
      }
    }
    return false;
  }
}
