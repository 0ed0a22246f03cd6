package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.net.MatchState;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.DeterminismExempt;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * What a tab keeps of its room and its match, for a reload.
 *
 * @param minutes when it was saved, by {@link Network#minutes}
 * @param query the parameters that the page's address had
 * @param ticket this side's place
 * @param settings those of the first round, if they are known yet
 * @param data the host's starting data. A guest asks for it again
 * @param match null until the two have connected
 */
record SavedRoom(
    int minutes,
    String query,
    RoomTicket ticket,
    MatchSettings settings,
    byte[] data,
    @Nullable MatchState match) {
  @DeterminismExempt("Base64 is a standard")
  String toText() {
    ByteWriter out = new ByteWriter().number(minutes).text(query);
    ticket.write(out);
    settings.write(out);
    out.block(data);
    if (match != null) {
      match.write(out);
    }
    return Base64.getUrlEncoder().encodeToString(out.toBytes());
  }

  /** Damage is an {@link IllegalArgumentException}. */
  static SavedRoom read(String text) {
    byte[] bytes = TapeReader.bytesOf(text);
    ByteReader in = new ByteReader(bytes, 0, bytes.length);
    return new SavedRoom(
        in.number(),
        in.text(bytes.length, "the address"),
        RoomTicket.read(in),
        MatchSettings.read(in),
        in.block(),
        in.left() == 0 ? null : MatchState.read(in));
  }
}
