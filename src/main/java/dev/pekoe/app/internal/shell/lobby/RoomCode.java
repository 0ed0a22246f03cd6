package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.math.DeterminismExempt;

/** The ids by which pages are known to a room server. */
@DeterminismExempt("no game sees how a connection is made")
final class RoomCode {
  /** None that is easily taken for another, and no vowel, so that a code spells nothing. */
  private static final String CHARACTERS = "BCDFGHJKMNPQRSTVWXZ23456789";

  private static final int LENGTH = 6;
  private static final int SECRET_LENGTH = 20;

  private RoomCode() {}

  /** A room's, which is short enough to say. */
  static String fresh(Network network) {
    return random(LENGTH, network);
  }

  /** A guest's id or a token, which nobody must guess. */
  static String secret(Network network) {
    return random(SECRET_LENGTH, network);
  }

  /** Whether a page of this engine could have the id. */
  static boolean isId(String text) {
    return text.length() == LENGTH || text.length() == SECRET_LENGTH;
  }

  private static String random(int length, Network network) {
    StringBuilder code = new StringBuilder();
    while (code.length() < length) {
      code.append(CHARACTERS.charAt((network.randomBits() >>> 1) % CHARACTERS.length()));
    }
    return code.toString();
  }

  /** The code in a link or as it was typed, or nothing if the text is no code. */
  static String in(String text) {
    int link = text.indexOf(SignallingMessage.FRAGMENT);
    StringBuilder code = new StringBuilder();
    for (int i = link < 0 ? 0 : link + SignallingMessage.FRAGMENT.length();
        i < text.length();
        i++) {
      char next = Character.toUpperCase(text.charAt(i));
      if (Character.isLetterOrDigit(next)) {
        code.append(next);
      } else if (link >= 0 && code.length() == LENGTH && next != '-' && next != '_') {
        // The chat's message goes on after the link.
        break;
      }
    }
    return code.length() == LENGTH && !code.toString().startsWith(SignallingMessage.START)
        ? code.toString()
        : "";
  }
}
