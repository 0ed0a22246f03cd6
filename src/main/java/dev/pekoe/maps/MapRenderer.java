package dev.pekoe.maps;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Look;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a terrain, and keeps what makes the next frame cheap. */
final class MapRenderer {
  private final Terrain terrain;

  /** One for each layer and scale that this frame or the last one drew. */
  private final List<ChunkCache> caches = new ArrayList<>();

  private @Nullable Object frame;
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
      dropStale(graphics.frameId(), generation);
      cacheOf(layer, state.transform.scale).draw(surface, state, seconds);
    }
    DecalRenderer renderer = new DecalRenderer(look, surface, state);
    for (Decal<Cell> decal : layer.content.decals()) {
      if (decal.object() < 0 || !terrain.hasSpawned(layer.objects().get(decal.object()).type())) {
        renderer.draw(decal, seconds);
      }
    }
    state.pop();
  }

  /** Leaves the map's (0, 0) on a whole pixel, unless the view is turned. */
  private static void applyParallax(Projection view, Look look) {
    double shiftX = (view.middleX - look.origin().x()) * (1 - look.parallax().x()) * view.scale;
    double shiftY = (view.middleY - look.origin().y()) * (1 - look.parallax().y()) * view.scale;
    // Rounding a shift apart from the camera would make a far layer tremble by a pixel.
    view.offsetX += shiftX == 0 ? 0 : view.roundedX + shiftX;
    view.offsetY += shiftY == 0 ? 0 : view.roundedY + shiftY;
    if (view.snaps()) {
      view.offsetX = snap(view.offsetX);
      view.offsetY = snap(view.offsetY);
    }
    view.scale *= look.scale();
  }

  @SuppressWarnings("ReferenceEquality") // Each is its own identity.
  private void dropStale(Object now, Object generation) {
    if (terrain.map() != keptMap || generation != keptGeneration) {
      caches.forEach(ChunkCache::clear);
      caches.clear();
    } else if (now != frame) {
      caches.removeIf(cache -> !cache.startFrame());
    }
    keptMap = terrain.map();
    keptGeneration = generation;
    frame = now;
  }

  private ChunkCache cacheOf(MapLayer layer, double scale) {
    for (ChunkCache cache : caches) {
      if (cache.isFor(layer, scale)) {
        return cache;
      }
    }
    caches.add(new ChunkCache(terrain, layer, scale));
    return caches.get(caches.size() - 1);
  }
}
