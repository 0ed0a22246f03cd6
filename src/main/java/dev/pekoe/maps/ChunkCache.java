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
 * Draws one layer's cells at one scale, from square chunks that were rendered once. A frame then
 * copies a few dozen chunks where it would draw thousands of tiles. Only chunks in or beside a view
 * are kept, so neither time nor memory grows with the map.
 *
 * <p>A canvas softens the edges of a turned image, which would show the seams. So a turned view is
 * drawn from a single chunk that is larger than it.
 */
final class ChunkCache {
  /**
   * A changed cell has its whole chunk rendered again. So where cells are tiny, as on a minimap, a
   * change to a chunk of more cells than this makes the chunks smaller.
   */
  private static final int MOST_CELLS = 48 * 48;

  /** They get no smaller than to fill a view with about this many. */
  private static final int MOST_IN_VIEW = 200;

  /** How far a turned view can move before its chunk is rendered again, in pixels. */
  private static final int MARGIN = 128;

  /** The most pixels in one chunk. Some phones make no larger canvas. */
  private static final int LARGEST = 4096 * 4096;

  /** Its place is in pixels from the map's (0, 0). One with no tiles has no target. */
  private static final class Chunk {
    final DrawState.Clip box;
    final TileRenderer tiles;
    @Nullable RenderTarget target;
    boolean wanted = true;

    Chunk(DrawState.Clip box, TileRenderer tiles) {
      this.box = box;
      this.tiles = tiles;
    }
  }

  private final Terrain terrain;
  private final MapLayer layer;
  private final double scale;
  private final List<Chunk> chunks = new ArrayList<>();

  /** Whether an earlier frame had this scale. While a zoom changes, nothing is used twice. */
  private boolean steady;

  private boolean used;

  /** The side of a square chunk, in pixels. */
  private int side = 256;

  ChunkCache(Terrain terrain, MapLayer layer, double scale) {
    this.terrain = terrain;
    this.layer = layer;
    this.scale = scale;
  }

  boolean isFor(MapLayer other, double otherScale) {
    return layer.equals(other) && scale == otherScale;
  }

  /** Drops the chunks that no view of the last frame was near. Returns whether it drew at all. */
  boolean startFrame() {
    for (int i = chunks.size() - 1; i >= 0; i--) {
      if (chunks.get(i).wanted) {
        chunks.get(i).wanted = false;
      } else {
        dispose(chunks.remove(i));
      }
    }
    steady = used;
    used = false;
    return steady;
  }

  void clear() {
    chunks.forEach(ChunkCache::dispose);
    chunks.clear();
  }

  void draw(Surface surface, DrawState state, double seconds) {
    used = true;
    Projection view = state.transform;
    DrawState.Clip shown = state.visible();
    DrawState.Clip area =
        box(
            Math.floor(shown.left() - view.offsetX),
            Math.floor(shown.top() - view.offsetY),
            Math.ceil(shown.right() - view.offsetX),
            Math.ceil(shown.bottom() - view.offsetY));
    DrawState.Clip around = grown(area, steady ? MARGIN : 1);
    if (width(area) <= 0 || height(area) <= 0) {
      return;
    } else if (steady && view.snaps()) {
      drawSquares(area, surface, state, seconds);
    } else if (view.matrix == null || width(around) * height(around) > LARGEST) {
      new TileRenderer(terrain, layer, state).draw(surface, state, seconds);
    } else {
      drawOver(area, around, surface, state, seconds);
    }
  }

  private void drawSquares(DrawState.Clip area, Surface surface, DrawState state, double seconds) {
    shrinkChunksIfEdited(area);
    DrawState.Clip near = grown(area, side);
    for (Chunk chunk : chunks) {
      chunk.wanted |= width(chunk.box) == side && chunk.box.overlaps(near);
    }
    for (double y = Math.floor(area.top() / side) * side; y < area.bottom(); y += side) {
      for (double x = Math.floor(area.left() / side) * side; x < area.right(); x += side) {
        DrawState.Clip square = box(x, y, x + side, y + side);
        drawOver(square, square, surface, state, seconds);
      }
    }
  }

  private void shrinkChunksIfEdited(DrawState.Clip area) {
    for (Chunk chunk : chunks) {
      int cells = chunk.tiles.cellCount();
      if (cells > MOST_CELLS && width(chunk.box) == side && !chunk.tiles.hasCurrentCells()) {
        double smallest = Math.max(16, Math.sqrt(width(area) * height(area) / MOST_IN_VIEW));
        for (; cells > MOST_CELLS && side >= 2 * smallest; cells /= 4) {
          side /= 2;
        }
      }
    }
  }

  /** Draws a chunk that covers an area. If none does, one is rendered for a box around it. */
  private void drawOver(
      DrawState.Clip area, DrawState.Clip box, Surface surface, DrawState state, double seconds) {
    Chunk chunk = find(area, area.equals(box), seconds);
    if (chunk == null) {
      chunk = render(box, surface, state, seconds);
      chunks.add(chunk);
    }
    chunk.wanted = true;
    if (chunk.target != null) {
      chunk.target.draw(
          state.transform.offsetX + chunk.box.left(), state.transform.offsetY + chunk.box.top());
    }
  }

  private @Nullable Chunk find(DrawState.Clip area, boolean exactly, double seconds) {
    for (int i = chunks.size() - 1; i >= 0; i--) {
      Chunk chunk = chunks.get(i);
      if (covers(chunk.box, area) && (!exactly || covers(area, chunk.box))) {
        if (chunk.tiles.isCurrent(seconds)) {
          return chunk;
        }
        dispose(chunks.remove(i));
      }
    }
    return null;
  }

  private Chunk render(DrawState.Clip box, Surface surface, DrawState state, double seconds) {
    int width = Maths.round(width(box));
    int height = Maths.round(height(box));
    state.push();
    state.reset(width, height);
    state.transform.offsetX = -box.left();
    state.transform.offsetY = -box.top();
    Chunk chunk = new Chunk(box, new TileRenderer(terrain, layer, state));
    if (!chunk.tiles.isEmpty()) {
      chunk.target = surface.render(width, height, () -> chunk.tiles.draw(surface, state, seconds));
    }
    state.pop();
    return chunk;
  }

  private static void dispose(Chunk chunk) {
    if (chunk.target != null) {
      chunk.target.dispose();
    }
  }

  private static DrawState.Clip box(double left, double top, double right, double bottom) {
    return new DrawState.Clip(left, top, right, bottom, true);
  }

  private static DrawState.Clip grown(DrawState.Clip box, double by) {
    return box(box.left() - by, box.top() - by, box.right() + by, box.bottom() + by);
  }

  private static double width(DrawState.Clip box) {
    return box.right() - box.left();
  }

  private static double height(DrawState.Clip box) {
    return box.bottom() - box.top();
  }

  private static boolean covers(DrawState.Clip outer, DrawState.Clip inner) {
    return outer.left() <= inner.left()
        && outer.top() <= inner.top()
        && outer.right() >= inner.right()
        && outer.bottom() >= inner.bottom();
  }
}
