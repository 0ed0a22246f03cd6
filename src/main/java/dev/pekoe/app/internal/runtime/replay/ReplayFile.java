package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.ui.Numerals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A replay in its byte form: a claim that any version can read, and a packed {@link ReplayBody}.
 */
public final class ReplayFile {
  /** Format 2 is format 1 with the engine's version after the claim. */
  public static final int FORMAT = 2;

  /**
   * The version of the engine's results. Raise it in each release that gives any run another
   * result. Release 0.2.0 was version 1, which is what a replay in format 1 is taken for.
   */
  public static final int ENGINE = 2;

  private static final int CHECKSUM_BYTES = 4;

  public final int format;

  /** The version of the engine that made it, or 0 if its format is too new to tell. */
  public final int engine;

  public final ReplayHeader header;
  private final byte[] body;

  /** One that this engine has made. */
  ReplayFile(ReplayHeader header, byte[] body) {
    this(FORMAT, ENGINE, header, body);
  }

  ReplayFile(int format, int engine, ReplayHeader header, byte[] body) {
    this.format = format;
    this.engine = engine;
    this.header = header;
    this.body = body;
  }

  /** Reads a link or a file, however a chat or an editor has treated it, or throws the cause. */
  public static ReplayFile read(String text) {
    byte[] bytes = ReplayText.toBytes(text);
    ByteReader start = new ByteReader(bytes, 0, bytes.length);
    int format;
    int length;
    try {
      format = start.number();
      length = start.number();
    } catch (IllegalArgumentException e) {
      throw cutShort();
    }
    if (length > start.left()) {
      throw cutShort();
    }
    int from = bytes.length - start.left();
    int to = from + length - CHECKSUM_BYTES;
    if (format < 1
        || length < CHECKSUM_BYTES
        || !new ByteReader(bytes, to, bytes.length)
            .hex(CHECKSUM_BYTES)
            .equals(checksum(bytes, to))) {
      throw new IllegalArgumentException(
          "This replay is damaged: some of its characters have been changed or lost.");
    }
    try {
      ByteReader in = new ByteReader(bytes, from, to);
      ReplayHeader header = ReplayHeader.read(in);
      int engine = format == 1 ? 1 : format == FORMAT ? in.number() : 0;
      return new ReplayFile(format, engine, header, in.rest());
    } catch (IllegalArgumentException e) {
      throw refusal(e);
    }
  }

  public String toText() {
    ByteWriter contents = new ByteWriter();
    header.write(contents);
    if (format == FORMAT) {
      contents.number(engine);
    }
    contents.all(body);
    ByteWriter out = new ByteWriter().number(format).number(contents.size() + CHECKSUM_BYTES);
    out.all(contents.toBytes());
    return ReplayText.of(out.hex(checksum(out.toBytes(), out.size())).toBytes());
  }

  /** Why a game cannot play it, or nothing. Null stands for a game that is not there. */
  public String whyNot(@Nullable GameInfo info) {
    ReplayRules rules = info == null ? null : info.listing().replays;
    if (format > FORMAT) {
      return "It is in format "
          + format
          + ", from a newer version. This one reads up to format "
          + FORMAT
          + ".";
    } else if (info == null || !info.id().equals(header.game())) {
      return "It is of a game that is not here: " + Numerals.quoted(header.game()) + ".";
    } else if (rules == null) {
      return info.title() + " no longer has replays.";
    } else if (rules.version != header.rules()) {
      return "It was played under version "
          + header.rules()
          + " of the rules, and this is version "
          + rules.version
          + ", so it would not play the same.";
    }
    return "";
  }

  /** Its game among some, or null. */
  public @Nullable Game gameAmong(List<Game> games) {
    for (Game game : games) {
      if (game.info().id().equals(header.game())) {
        return game;
      }
    }
    return null;
  }

  /** Unpacks it for a game. Throws if the game cannot play it. */
  public ReplayBody open(Game game) {
    String reason = whyNot(game.info());
    if (!reason.isEmpty()) {
      throw new IllegalArgumentException("This replay cannot be played. " + reason);
    }
    try {
      return ReplayBody.unpack(game, engine, header, body);
    } catch (IllegalArgumentException e) {
      throw refusal(e);
    }
  }

  /** FNV-1a, as eight hex digits. It finds accidents, and proves nothing about who wrote it. */
  public static String checksum(byte[] bytes, int length) {
    int hash = 0x811c9dc5;
    for (int i = 0; i < length; i++) {
      hash = (hash ^ (bytes[i] & 0xff)) * 0x01000193;
    }
    String digits = Integer.toHexString(hash);
    return "00000000".substring(digits.length()) + digits;
  }

  private static IllegalArgumentException cutShort() {
    return new IllegalArgumentException(
        "This replay is cut short. A chat may have dropped its end, so ask for it as a file.");
  }

  private static IllegalArgumentException refusal(IllegalArgumentException cause) {
    String message = String.valueOf(cause.getMessage());
    return new IllegalArgumentException(
        "This replay is refused. " + message + (message.endsWith(".") ? "" : "."), cause);
  }
}
