package dev.pekoe.maps;

import static dev.pekoe.graphics.internal.Projection.snap;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Easel;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Workplace;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.maps.internal.MapData.Look;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a terrain, and keeps what makes the next frame cheap. */
final class MapView {
  private final Terrain terrain;
  private final Map<MapLayer, Panels> panels = new HashMap<>();
  private @Nullable TileMap keptMap;
  private @Nullable Easel keptEasel;

  MapView(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Tiled's colour is behind everything, and LDtk's behind the level alone. */
  void drawBackground(Graphics graphics) {
    TileMap map = terrain.map();
    int color = map.header.background();
    if (color >>> 24 == 0) {
      return;
    }
    double before = graphics.workplace().opacity();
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
    Workplace workplace = graphics.workplace();
    Easel easel = workplace.easel();
    if (easel == null || look.opacity() == 0) {
      return;
    }
    Projection view = workplace.view();
    double scale = view.scale * look.scale();
    double shiftX = (view.middleX - look.origin().x()) * (1 - look.parallax().x()) * view.scale;
    double shiftY = (view.middleY - look.origin().y()) * (1 - look.parallax().y()) * view.scale;
    double x = shifted(view.offsetX, shiftX, view.viewport.pixelWidth(), view.middleX * view.scale);
    double y =
        shifted(view.offsetY, shiftY, view.viewport.pixelHeight(), view.middleY * view.scale);
    double seconds = Math.max(0, graphics.seconds());
    if (layer.columns() > 0) {
      panelsOf(layer, easel).draw(terrain, view.viewport, scale, x, y, seconds);
    }
    DecalPainter painter = new DecalPainter(look, easel, view.viewport, scale, x, y);
    for (Decal<Cell> decal : layer.content.decals()) {
      if (decal.object() < 0 || !terrain.hasSpawned(layer.objects().get(decal.object()).type())) {
        painter.paint(decal, seconds);
      }
    }
  }

  /** Rounding a shift apart from the camera would make a far layer tremble by a pixel. */
  private static double shifted(double offset, double shift, int pixels, double middle) {
    return snap(shift == 0 ? offset : pixels / 2.0 - middle + shift);
  }

  @SuppressWarnings("ReferenceEquality") // Each is its own identity.
  private Panels panelsOf(MapLayer layer, Easel easel) {
    if (terrain.map() != keptMap || easel != keptEasel) {
      for (MapLayer old : keptMap == null ? terrain.map().layers() : keptMap.layers()) {
        Panels dropped = panels.remove(old);
        if (dropped != null) {
          dropped.clear();
        }
      }
      keptMap = terrain.map();
      keptEasel = easel;
    }
    return panels.computeIfAbsent(layer, key -> new Panels(layer, easel));
  }
}
