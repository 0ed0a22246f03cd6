package dev.pekoe.maps;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Look;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a terrain, and keeps what makes the next frame cheap. */
final class MapRenderer {
  private final Terrain terrain;
  private final Map<MapLayer, ChunkCache> chunks = new HashMap<>();
  private @Nullable TileMap keptMap;
  private @Nullable Object keptGeneration;

  MapRenderer(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Tiled's colour is behind everything, and LDtk's behind the level alone. */
  void drawBackground(Graphics graphics) {
    TileMap map = terrain.map();
    int color = map.header.background();
    if (color >>> 24 == 0) {
      return;
    }
    double before = graphics.drawState().alpha;
    graphics.alpha(before * (color >>> 24) / 255);
    if (map.header.backgroundIsEndless()) {
      graphics.fill(color & 0xffffff);
    } else {
      graphics.box(map.width() / 2, map.height() / 2, map.width(), map.height(), color & 0xffffff);
    }
    graphics.alpha(before);
  }

  void draw(Graphics graphics, MapLayer layer) {
    Look look = layer.look;
    Surface surface = graphics.surface();
    Object generation = surface.generation();
    if (generation == null || look.opacity() == 0) {
      return;
    }
    DrawState state = graphics.drawState();
    state.push();
    applyParallax(state.transform, look);
    double seconds = Math.max(0, graphics.seconds());
    if (layer.columns() > 0) {
      chunksOf(layer, generation).draw(surface, state, seconds);
    }
    DecalRenderer renderer = new DecalRenderer(look, surface, state);
    for (Decal<Cell> decal : layer.content.decals()) {
      if (decal.object() < 0 || !terrain.hasSpawned(layer.objects().get(decal.object()).type())) {
        renderer.draw(decal, seconds);
      }
    }
    state.pop();
  }

  /** Leaves the map's (0, 0) on a whole pixel. */
  private static void applyParallax(Projection view, Look look) {
    double shiftX = (view.middleX - look.origin().x()) * (1 - look.parallax().x()) * view.scale;
    double shiftY = (view.middleY - look.origin().y()) * (1 - look.parallax().y()) * view.scale;
    view.offsetX =
        shifted(view.offsetX, shiftX, view.viewport.pixelWidth(), view.middleX * view.scale);
    view.offsetY =
        shifted(view.offsetY, shiftY, view.viewport.pixelHeight(), view.middleY * view.scale);
    view.scale *= look.scale();
  }

  /** Rounding a shift apart from the camera would make a far layer tremble by a pixel. */
  private static double shifted(double offset, double shift, int pixels, double middle) {
    return snap(shift == 0 ? offset : pixels / 2.0 - middle + shift);
  }

  @SuppressWarnings("ReferenceEquality") // Each is its own identity.
  private ChunkCache chunksOf(MapLayer layer, Object generation) {
    if (terrain.map() != keptMap || generation != keptGeneration) {
      for (MapLayer old : keptMap == null ? terrain.map().layers() : keptMap.layers()) {
        ChunkCache dropped = chunks.remove(old);
        if (dropped != null) {
          dropped.clear();
        }
      }
      keptMap = terrain.map();
      keptGeneration = generation;
    }
    return chunks.computeIfAbsent(layer, key -> new ChunkCache(terrain, key));
  }
}
