package dev.pekoe.maps;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.maps.internal.MapData.Nudge;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one square of a layer holds: a tile with its flips, a value of an IntGrid, or both. It is a
 * value, and knows nothing of where it is.
 */
public final class Cell {
  static final int ACROSS = DrawState.FLIP_ACROSS;
  static final int DOWN = DrawState.FLIP_DOWN;
  static final int DIAGONAL = DrawState.FLIP_DIAGONAL;

  /** No tile, and the value 0. */
  public static final Cell EMPTY = new Cell(null, 0, 0, Nudge.NONE, null);

  final int flips;
  final Nudge nudge;
  final int digest;

  /** How far its tiles can lie outside it. */
  final int reach;

  private final @Nullable Tile tile;
  private final int value;
  private final @Nullable Cell under;

  Cell(@Nullable Tile tile, int flips, int value, Nudge nudge, @Nullable Cell under) {
    this.tile = tile;
    this.flips = flips;
    this.value = value;
    this.nudge = nudge;
    this.under = under;
    int moved = Math.max(Math.abs(nudge.x()), Math.abs(nudge.y()));
    reach =
        Math.max(tile == null ? 0 : tile.tileset().reach + moved, under == null ? 0 : under.reach);
    int ofTile = tile == null ? 0 : Digest.mix(tile.digest, flips);
    digest = Digest.mix(Digest.mix(ofTile, value), under == null ? 0 : under.digest);
  }

  /** A cell that shows a tile the right way up. */
  public static Cell of(Tile tile) {
    return new Cell(tile, 0, 0, Nudge.NONE, null);
  }

  /** A cell with a value and no tile. */
  public static Cell of(int value) {
    return EMPTY.withValue(value);
  }

  /** A copy with another value. */
  public Cell withValue(int value) {
    return new Cell(tile, flips, value, nudge, under);
  }

  /** A copy with these flips. The diagonal one swaps x and y, and is applied first. */
  public Cell withFlips(boolean across, boolean down, boolean diagonal) {
    int flips = (across ? ACROSS : 0) | (down ? DOWN : 0) | (diagonal ? DIAGONAL : 0);
    return new Cell(tile, flips, value, nudge, under);
  }

  /** Whether it has no tile and no value. */
  public boolean isEmpty() {
    return tile == null && value == 0;
  }

  /** Its tile, or the top one of several, or null. */
  public @Nullable Tile tile() {
    return tile;
  }

  /** Its value in an IntGrid layer, or 0. */
  public int value() {
    return value;
  }

  /** The type of its tile. Empty if it has no tile. */
  public String type() {
    return tile == null ? "" : tile.type();
  }

  /** The properties of its tile. None if it has no tile. */
  public MapProperties properties() {
    return tile == null ? MapProperties.NONE : tile.properties();
  }

  /** Whether left and right are swapped. */
  public boolean isFlippedAcross() {
    return (flips & ACROSS) != 0;
  }

  /** Whether top and bottom are swapped. */
  public boolean isFlippedDown() {
    return (flips & DOWN) != 0;
  }

  /** Whether x and y are swapped. With a flip across, that is a quarter turn clockwise. */
  public boolean isFlippedDiagonally() {
    return (flips & DIAGONAL) != 0;
  }

  /** The tiles that LDtk has stacked under this one, or {@link #EMPTY}. */
  public Cell under() {
    return under == null ? EMPTY : under;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell
        && Objects.equals(tile, cell.tile)
        && flips == cell.flips
        && value == cell.value
        && nudge.equals(cell.nudge)
        && Objects.equals(under, cell.under);
  }

  @Override
  public int hashCode() {
    return digest;
  }

  @Override
  public String toString() {
    return (tile == null ? "no tile" : tile + ", flips " + flips) + ", value " + value;
  }
}
