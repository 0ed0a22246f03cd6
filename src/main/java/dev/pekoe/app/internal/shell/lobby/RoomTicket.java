package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;

/**
 * One side's place in a room.
 *
 * @param seat 0 for the host
 * @param id this side's on the server. The host's is the room's code
 * @param token proves to the server that the id is this side's
 * @param theirId the other side's, or nothing while a host has no guest
 * @param rival the other player's name
 */
record RoomTicket(int seat, String id, String token, String theirId, String rival) {
  private static final int LONGEST = 100;

  String code() {
    return seat == 0 ? id : theirId;
  }

  void write(ByteWriter out) {
    out.number(seat).text(id).text(token).text(theirId).text(rival);
  }

  static RoomTicket read(ByteReader in) {
    return new RoomTicket(
        in.upTo(1, "seats"),
        in.text(LONGEST, "an id"),
        in.text(LONGEST, "a token"),
        in.text(LONGEST, "an id"),
        in.text(LONGEST, "a name"));
  }
}
