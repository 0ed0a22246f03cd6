package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import java.util.ArrayList;
import java.util.List;

/** Writes the objects that {@link ResponseContext} keeps in a snapshot as bytes, and reads them. */
final class KeptByResponse {
  private static final int CRUSHING_TILE = 0;
  private static final int GRIDS = 1;
  private static final int OTHER = 2;

  private KeptByResponse() {}

  static void write(Object kept, StateOutput out) {
    if (kept instanceof PlacedShape tile) {
      // The next tick only looks for an equal shape among those that are near.
      out.bytes.number(CRUSHING_TILE).signed(tile.index);
      out.bytes.signed(tile.column).signed(tile.row).signed(tile.piece);
    } else if (kept instanceof List<?> grids) {
      out.bytes.number(GRIDS).number(grids.size());
      grids.forEach(out::reference);
    } else {
      out.bytes.number(OTHER);
      out.reference(kept);
    }
  }

  static Object read(StateInput in) {
    int kind = in.bytes.number();
    if (kind == CRUSHING_TILE) {
      PlacedShape tile = new PlacedShape();
      tile.index = in.bytes.signed();
      tile.column = in.bytes.signed();
      tile.row = in.bytes.signed();
      tile.piece = in.bytes.signed();
      return tile;
    } else if (kind == GRIDS) {
      List<Object> grids = new ArrayList<>();
      for (int left = in.bytes.number(); left > 0; left--) {
        grids.add(in.reference());
      }
      return grids;
    }
    return in.reference();
  }
}
