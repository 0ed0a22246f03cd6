package dev.pekoe.lights;

import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.tiles.TileCache;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.PositionColumns;
import java.util.ArrayList;
import java.util.List;

/** Casts shadows from colliders and tile grids. One-way solids let light through. */
public final class SolidShadows implements ShadowCaster {
  private final Class<? extends Component> tag;

  /** Shadows from every entity and every grid of tiles that is {@link Solid}. */
  public SolidShadows() {
    this(Solid.class);
  }

  /** Casts shadows from those that have this component instead, such as a tag of your own. */
  public SolidShadows(Class<? extends Component> tag) {
    this.tag = tag;
  }

  @Override
  public void cast(World world, Graphics graphics, ShadowShapes shapes) {
    for (ColliderKind kind : ColliderKind.ALL) {
      for (Table table : kind.tables(world)) {
        if (table.has(tag) && !table.has(OneWay.class)) {
          castColliders(table, kind, graphics.interpolation(), shapes);
        }
      }
    }
    Aabb area = new Aabb();
    area.setSwept(shapes.left(), shapes.top(), shapes.right(), shapes.bottom(), 0, 0);
    List<PlacedShape> tiles = new ArrayList<>();
    for (TileCache grid : world.service(TileGrids.class).grids) {
      if (world.isAlive(grid.entity) && world.has(grid.entity, tag)) {
        grid.refresh();
        grid.find(area, false, tiles);
      }
    }
    for (PlacedShape tile : tiles) {
      castTile(tile, shapes);
    }
  }

  private static void castColliders(
      Table table, ColliderKind kind, Interpolation between, ShadowShapes shapes) {
    PositionColumns position = PositionColumns.of(table);
    double[] widths = kind.widths(table);
    double[] heights = kind.heights(table);
    for (int row = 0; row < table.size(); row++) {
      between.locate(table.index(row), table.generation(row), position.x[row], position.y[row]);
      if (kind.round) {
        shapes.circle(between.x(), between.y(), widths[row]);
      } else {
        shapes.box(between.x(), between.y(), widths[row], heights[row], 0);
      }
    }
  }

  private static void castTile(PlacedShape tile, ShadowShapes shapes) {
    double[] corners = tile.corners();
    if (corners != null) {
      shapes.polygon(tile.endX, tile.endY, 0, corners);
    } else if (tile.radius > 0 && !tile.isOneWay()) {
      shapes.circle(tile.endX, tile.endY, tile.radius);
    } else if (!tile.isOneWay()) {
      shapes.box(tile.endX, tile.endY, 2 * tile.coreX, 2 * tile.coreY, 0);
    }
  }
}
