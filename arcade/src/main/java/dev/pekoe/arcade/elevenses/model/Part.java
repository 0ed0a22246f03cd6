package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.Component;

/**
 * All that drawing needs of an entity, beside its {@code Position} and {@code Rotation}. The ground
 * has none. Parts are never despawned in the course of a try: see {@link Piece}.
 *
 * @param look what it is
 * @param width of its box
 * @param height of its box
 * @param seat whose it is, or {@link #SHARED}. Each player of a race has their own of all that
 *     moves, and cannot touch the other's
 * @param contraption its contraption's place in the track's list, or {@link #NO_CONTRAPTION}
 * @param number its place among the parts of its contraption, its load or its trolley
 */
public record Part(Look look, double width, double height, int seat, int contraption, int number)
    implements Component {
  public static final int SHARED = -1;
  public static final int NO_CONTRAPTION = -1;
}
