package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bodies that a solid has caught with no way out. Where a body stands does not tell a door that
 * has closed on it from a block that it was spawned in, so this lasts from tick to tick.
 */
public final class Crushes {
  /** The most that a body with room again is eased out in a tick, as a share of its size. */
  private static final double EASING = 0.5;

  /**
   * The normal is the way that the solid pushes. The time is a share of the tick. If the solid is a
   * grid, the tile says where.
   */
  public record Crush(
      int body,
      int bodyGeneration,
      int solid,
      int solidGeneration,
      double normalX,
      double normalY,
      double time,
      @Nullable PlacedShape tile) {}

  /** Those of the last tick on which response ran. */
  public CrushList latest = new CrushList();

  public int foundOn = -1;

  private final BodyPool bodies;
  private CrushList earlier = new CrushList();

  private int listsToDrop;

  Crushes(BodyPool bodies) {
    this.bodies = bodies;
  }

  void startTick(int tick) {
    CrushList spare = listsToDrop > 0 ? new CrushList() : earlier;
    listsToDrop = Math.max(0, listsToDrop - 1);
    earlier = latest;
    latest = spare;
    latest.clear();
    foundOn = tick;
  }

  /** Drops each of the two lists as soon as it is next cleared. */
  void releaseMemory() {
    listsToDrop = 2;
  }

  boolean anyOnLastTick() {
    return earlier.size() > 0;
  }

  public void add(Body body, PlacedShape solid, double normalX, double normalY, double time) {
    if (!solid.isEdge() && !solid.isOneWay()) {
      int[] generations = bodies.shapes.generations;
      latest.add(
          new Crush(
              body.index,
              generations[body.index],
              solid.index,
              solid.turned
                  ? solid.generation
                  : solid.grid == null ? generations[solid.index] : solid.grid.generation(),
              normalX,
              normalY,
              time,
              solid.isKept() ? solid : null));
    }
  }

  /** Carries on those of the last tick's crushes that still hold as a body starts to move. */
  void renew(Body body, NearbySolids nearby, double x, double y) {
    ShapeStore shapes = bodies.shapes;
    for (int i = earlier.first(body.index); i != CrushList.NONE; i = earlier.next(i)) {
      Crush crush = earlier.get(i);
      bodies.visits++;
      if (shapes.has(crush.body(), crush.bodyGeneration())) {
        PlacedShape solid = stillThere(crush, nearby);
        if (solid != null && nearby.depthIn(solid, x, y, 0) > Tolerance.SLOP) {
          add(body, solid, crush.normalX(), crush.normalY(), 0);
          nearby.ignoreCrusher(solid);
        }
      }
    }
  }

  private @Nullable PlacedShape stillThere(Crush crush, NearbySolids nearby) {
    if (crush.tile() != null) {
      int place = nearby.solids.indexOf(crush.tile());
      return place < 0 ? null : nearby.solids.get(place);
    }
    return bodies.shapes.has(crush.solid(), crush.solidGeneration())
            && bodies.is(crush.solid(), BodyPool.SOLID)
            && bodies.shapes.mayCollide(crush.body(), crush.solid())
        ? bodies.at(crush.solid())
        : null;
  }

  private PlacedShape solidOf(Crush crush) {
    PlacedShape tile = crush.tile();
    return tile == null ? bodies.at(crush.solid()) : tile;
  }

  /** Leaves this tick's crushers out of the solids near a body. */
  public void ignoreCrushers(Body body, NearbySolids nearby) {
    for (int i = latest.first(body.index); i != CrushList.NONE; i = latest.next(i)) {
      bodies.visits++;
      nearby.ignoreCrusher(solidOf(latest.get(i)));
    }
  }

  void dropAfter(Body body, double time) {
    for (int i = latest.first(body.index), next; i != CrushList.NONE; i = next) {
      next = latest.next(i);
      if (latest.get(i).time() > time) {
        latest.remove(i);
      }
    }
  }

  List<Crush> of(Body body) {
    List<Crush> own = new ArrayList<>();
    for (int i = latest.first(body.index); i != CrushList.NONE; i = latest.next(i)) {
      own.add(latest.get(i));
    }
    return own;
  }

  /**
   * Writes the step that would ease a body out, the way it is pushed, to the point of {@code out}.
   */
  void easingStep(Body body, List<Crush> own, double x, double y, double time, Manifold out) {
    double left = 0;
    double right = 0;
    double up = 0;
    double down = 0;
    for (Crush crush : own) {
      PlacedShape solid = solidOf(crush);
      double normalX = crush.normalX();
      double normalY = crush.normalY();
      double clear =
          Math.abs(normalX) * (solid.coreX + body.coreX)
              + Math.abs(normalY) * (solid.coreY + body.coreY)
              + solid.radius
              + body.radius;
      double depth = clear - (x - solid.xAt(time)) * normalX - (y - solid.yAt(time)) * normalY;
      double advance = solid.shiftX * normalX + solid.shiftY * normalY;
      double push = Math.max(0, Math.min(depth, body.size() * EASING) + advance);
      left = Math.min(left, push * normalX);
      right = Math.max(right, push * normalX);
      up = Math.min(up, push * normalY);
      down = Math.max(down, push * normalY);
    }
    // Between two crushers it makes for the middle.
    out.x = (left + right) * (left < 0 && right > 0 ? 0.5 : 1);
    out.y = (up + down) * (up < 0 && down > 0 ? 0.5 : 1);
  }

  void save(StateBuffer out) {
    out.keepInt(foundOn);
    for (int i = 0; i < latest.size(); i++) {
      Crush crush = latest.get(i);
      out.writeOwner(new Entity(crush.body(), crush.bodyGeneration()));
      out.writeInt("crushed by index", crush.solid());
      out.writeInt("crushed by generation", crush.solidGeneration());
      out.writeDouble("crushed along x", crush.normalX());
      out.writeDouble("crushed along y", crush.normalY());
      out.keepDouble(crush.time());
      PlacedShape tile = crush.tile();
      out.keep(tile, 0);
      if (tile != null) {
        out.writeInt("crushed in column", tile.column);
        out.writeInt("crushed in row", tile.row);
      }
    }
  }

  void restore(StateCursor in, int count) {
    foundOn = in.readInt();
    latest.clear();
    while (latest.size() < count) {
      Entity body = in.readEntity();
      Crush crush =
          new Crush(
              body.index(),
              body.generation(),
              in.readInt(),
              in.readInt(),
              in.readDouble(),
              in.readDouble(),
              in.readDouble(),
              in.readKept());
      latest.add(crush);
      if (crush.tile() != null) {
        // The tile knows its own column and row.
        in.readInt();
        in.readInt();
      }
    }
  }
}
