package dev.pekoe.arcade.encore.model;

/**
 * The best that has been done in a room. Each part may come from another visit.
 *
 * @param room the room's id
 * @param assisted whether this is the record with an {@link Aid}, which is kept apart
 * @param ticks the shortest last take
 * @param echoes the fewest echoes
 * @param gem whether the gem has been brought to the exit
 */
public record Best(String room, boolean assisted, int ticks, int echoes, boolean gem) {
  Best merge(Best other) {
    return new Best(
        room,
        assisted,
        Math.min(ticks, other.ticks),
        Math.min(echoes, other.echoes),
        gem || other.gem);
  }
}
