package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/**
 * The event of something that the player should see or hear.
 *
 * @param kind what happened
 * @param seat to whom
 * @param at where
 * @param force how hard, from 0 to 1
 * @param look to what
 */
public record Cue(Kind kind, int seat, Position at, double force, Look look) {
  /** What can happen. */
  public enum Kind {
    /** The track has been built afresh, or the replay of the best moment starts: a cut. */
    SET,
    /** A race's countdown has come to another second. */
    COUNT,
    /** The clock has started. */
    GO,
    /** A piece has knocked against something, and is whole. */
    CLINK,
    SHATTER,
    /** A piece has gone down a gap, or been left behind. */
    LOST,
    /** A piece that flew free is back on the trolley. */
    CATCH,
    /** The trolley has left the ground for more than a moment. */
    JUMP,
    LAND,
    /** The trolley has hit something, or a wheel a step. */
    BUMP,
    /** A domino, a ball or a seesaw has hit something. */
    KNOCK,
    GONG,
    SPRING,
    /** A dumb waiter has set off or arrived. */
    BELL,
    /** The trolley has been round a loop. */
    LOOP,
    /** The trolley has overturned or fallen. */
    WRECK,
    /** The trolley has met the table. */
    ARRIVE,
    /** The pieces have been counted, and there is a {@link Result}. */
    SERVED,
    /** The cursor has moved on the menu of tracks. */
    CURSOR,
    CHOOSE,
    /** A track that is not open has been chosen. */
    REFUSED;

    /** For what has no place. */
    public void emit(World world) {
      world.emit(new Cue(this, 0, new Position(0, 0), 1, Look.TROLLEY));
    }

    /** For what happens to one seat's {@link Part}, unless a rewind is about to undo it. */
    public void emit(World world, Entity entity, double force) {
      Part part = world.get(entity, Part.class);
      Position at = world.get(entity, Position.class);
      if (!Attempt.of(world, part.seat()).rewinding()) {
        world.emit(new Cue(this, part.seat(), at, Maths.clamp(force, 0, 1), part.look()));
      }
    }
  }
}
