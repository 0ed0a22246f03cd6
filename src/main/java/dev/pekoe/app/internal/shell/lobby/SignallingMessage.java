package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayText;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;

/**
 * An invite or a reply. Its text survives a chat, as a replay's does.
 *
 * @param invite whether it is from the host
 * @param name the sender's
 * @param matchSettings what the sender would play
 * @param connectionInfo how to reach the sender
 * @param answers the ICE user of the offer that it answers, or nothing in an offer
 * @param refusal why a host turns a knock away
 */
record SignallingMessage(
    boolean invite,
    String name,
    MatchSettings matchSettings,
    ConnectionInfo connectionInfo,
    String answers,
    Refusal refusal) {
  /** Messages hold these ordinals. */
  enum Refusal {
    NONE,
    /** Another guest is connecting. */
    BUSY,
    /** Another guest has the seat. */
    FULL
  }

  static final String FRAGMENT = "#pekoe-join=";
  static final int MOST_CHARACTERS = 8000;

  static final String START = "PKO";

  /** Raise it when messages or packets change their form. */
  private static final int FORMAT = 2;

  private static final int CHECKSUM_BYTES = 4;

  /** A character can take two units. */
  private static final int LONGEST_NAME = 2 * Board.LONGEST_NAME;

  SignallingMessage {
    name = nameIn(invite ? 0 : 1, name);
  }

  SignallingMessage with(ConnectionInfo other) {
    return new SignallingMessage(invite, name, matchSettings, other, answers, refusal);
  }

  /** What a player is called in a match. Two who have chosen no name must still be told apart. */
  static String nameIn(int seat, String chosen) {
    String name = plain(chosen);
    return name.isEmpty() || name.equals(Settings.NO_NAME) ? "Player " + (seat + 1) : name;
  }

  /** Leaves out what would break a line, or turn the words around the name. */
  private static String plain(String name) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < name.length() && kept.length() < LONGEST_NAME; i++) {
      char unit = name.charAt(i);
      if (unit >= ' ' && (unit < 0x2028 || unit > 0x202e) && (unit < 0x2066 || unit > 0x2069)) {
        kept.append(unit);
      }
    }
    return kept.toString().isBlank() ? "" : kept.toString().trim();
  }

  String toText() {
    ByteWriter body = new ByteWriter().number(invite ? 1 : 0).text(name);
    matchSettings.write(body);
    connectionInfo.write(body);
    return seal(body.text(answers).number(refusal.ordinal()).toBytes());
  }

  static String seal(byte[] body) {
    ByteWriter out = new ByteWriter().number(FORMAT).number(body.length).hex(sumOf(body));
    return ReplayText.of(START, out.all(body).toBytes());
  }

  /** Throws with the cause, unless the text holds a message of the kind that is wanted. */
  static SignallingMessage read(String text, boolean invite) {
    String wanted = invite ? "invite" : "reply";
    if (text.length() > MOST_CHARACTERS) {
      throw new IllegalArgumentException("That is too long to be the " + wanted + ".");
    }
    byte[] bytes = ReplayText.bytesAfter(FRAGMENT, START, text);
    if (bytes == null) {
      throw new IllegalArgumentException(
          "That is not the " + wanted + ", whose text starts with " + START + ".");
    } else if (bytes.length > 0 && bytes[0] != FORMAT) {
      throw MatchSettings.differing("is another version of the game");
    }
    SignallingMessage signal;
    try {
      signal = unseal(new ByteReader(bytes, 1, bytes.length));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "This " + wanted + " is damaged. " + e.getMessage() + ". Ask for the whole text again.",
          e);
    }
    if (signal.invite() != invite) {
      throw new IllegalArgumentException(
          invite
              ? "That is a reply. It goes on the page that made the invite."
              : "That is an invite. Your friend opens it, and gets a reply to send you.");
    }
    return signal;
  }

  private static SignallingMessage unseal(ByteReader sealed) {
    byte[] body = new byte[sealed.upTo(MOST_CHARACTERS, "bytes")];
    String sum = sealed.hex(CHECKSUM_BYTES);
    for (int i = 0; i < body.length; i++) {
      body[i] = (byte) sealed.oneByte();
    }
    if (!sumOf(body).equals(sum)) {
      throw new IllegalArgumentException("Some of its characters have changed");
    }
    ByteReader in = new ByteReader(body, 0, body.length);
    return new SignallingMessage(
        in.number() == 1,
        in.text(LONGEST_NAME, "its name"),
        MatchSettings.read(in),
        ConnectionInfo.read(in),
        in.text(ConnectionInfo.LONGEST_WORD, "its offer"),
        Refusal.values()[in.upTo(Refusal.values().length - 1, "refusals")]);
  }

  private static String sumOf(byte[] body) {
    return ReplayFile.checksum(body, body.length);
  }
}
