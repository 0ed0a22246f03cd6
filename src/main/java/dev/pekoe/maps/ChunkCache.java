package dev.pekoe.maps;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Surface.RenderTarget;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws one layer's cells from square chunks that were rendered once, at the screen's resolution. A
 * frame then copies a few dozen chunks where it would draw thousands of tiles. Only chunks in or
 * beside the view are kept, so neither time nor memory grows with the map.
 */
final class ChunkCache {
  private static final int SIDE = 256;

  /** One with no tiles has no target. */
  private record Chunk(int column, int row, TileRenderer tiles, @Nullable RenderTarget target) {}

  private final Terrain terrain;
  private final MapLayer layer;
  private final List<Chunk> chunks = new ArrayList<>();
  private double scale;

  ChunkCache(Terrain terrain, MapLayer layer) {
    this.terrain = terrain;
    this.layer = layer;
  }

  void draw(Surface surface, DrawState state, double seconds) {
    Projection view = state.transform;
    if (view.scale != scale) {
      // While the zoom changes, nothing that is kept would be used twice.
      scale = view.scale;
      clear();
      new TileRenderer(terrain, layer, state).draw(surface, state, seconds);
      return;
    }
    int left = Maths.floor((state.clip.left() - view.offsetX) / SIDE);
    int top = Maths.floor((state.clip.top() - view.offsetY) / SIDE);
    int right = Maths.floor((state.clip.right() - 1 - view.offsetX) / SIDE);
    int bottom = Maths.floor((state.clip.bottom() - 1 - view.offsetY) / SIDE);
    for (int i = chunks.size() - 1; i >= 0; i--) {
      Chunk one = chunks.get(i);
      if (one.column < left - 1
          || one.column > right + 1
          || one.row < top - 1
          || one.row > bottom + 1) {
        dispose(chunks.remove(i));
      }
    }
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        RenderTarget target = chunkAt(column, row, surface, state, seconds).target;
        if (target != null) {
          target.draw(view.offsetX + column * (double) SIDE, view.offsetY + row * (double) SIDE);
        }
      }
    }
  }

  void clear() {
    chunks.forEach(ChunkCache::dispose);
    chunks.clear();
  }

  private Chunk chunkAt(int column, int row, Surface surface, DrawState state, double seconds) {
    for (int i = 0; i < chunks.size(); i++) {
      Chunk chunk = chunks.get(i);
      if (chunk.column == column && chunk.row == row) {
        if (chunk.tiles.isCurrent(seconds)) {
          return chunk;
        }
        dispose(chunks.remove(i));
        break;
      }
    }
    state.push();
    state.reset(SIDE, SIDE);
    state.transform.offsetX = -column * (double) SIDE;
    state.transform.offsetY = -row * (double) SIDE;
    TileRenderer tiles = new TileRenderer(terrain, layer, state);
    RenderTarget target =
        tiles.isEmpty()
            ? null
            : surface.render(SIDE, SIDE, () -> tiles.draw(surface, state, seconds));
    state.pop();
    chunks.add(new Chunk(column, row, tiles, target));
    return chunks.get(chunks.size() - 1);
  }

  private static void dispose(Chunk chunk) {
    if (chunk.target != null) {
      chunk.target.dispose();
    }
  }
}
