package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Rays and points on the seams of a level that is dealt out to several grids and to entities. */
class SeamsTest {
  private static final int SIDE = 6;

  /** A square of cells. Places are given in cells. */
  private static final class Level {
    final Scene scene = new Scene();
    final Cells plan = new Cells(0, 0, 1, 1, SIDE, SIDE);
    final Entity[] owners = new Entity[SIDE * SIDE];
    final double left;
    final double top;
    final double width;
    final double height;

    Level(Random random) {
      boolean whole = random.nextBoolean();
      left = whole ? -64 : random.nextDouble(-5000, 5000);
      top = whole ? 32 : random.nextDouble(-5000, 5000);
      width = whole ? 16 : random.nextDouble(1, 70);
      height = whole ? 16 : random.nextDouble(1, 70);
      List<Cells> grids = new ArrayList<>();
      List<Entity> gridEntities = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        grids.add(new Cells(left, top, width, height, SIDE, SIDE));
        gridEntities.add(Collisions.addTiles(scene.world, grids.get(i), new Solid()));
      }
      String signs = random.nextBoolean() ? "#" : "####/LF7";
      for (int cell = 0; cell < owners.length; cell++) {
        int column = cell % SIDE;
        int row = cell / SIDE;
        char sign = signs.charAt(random.nextInt(signs.length()));
        int owner = random.nextInt(-4, sign == '#' ? 6 : 3);
        if (owner >= 3) {
          owners[cell] = scene.box(x(column + 0.5), y(row + 0.5), width, height, new Solid());
        } else if (owner >= 0) {
          grids.get(owner).put(column, row, sign);
          owners[cell] = gridEntities.get(owner);
        }
        plan.put(column, row, owner >= 0 ? sign : ' ');
      }
    }

    double x(double column) {
      return left + column * width;
    }

    double y(double row) {
      return top + row * height;
    }

    /** How many of eight places close around a point are filled. */
    int filledAround(double column, double row) {
      int filled = 0;
      for (int i = 0; i < 8; i++) {
        double angle = (i + 0.5) * Math.PI / 4;
        filled += isFilled(column + 1e-4 * Math.cos(angle), row + 1e-4 * Math.sin(angle)) ? 1 : 0;
      }
      return filled;
    }

    boolean isFilled(double column, double row) {
      return plan.outlines.stream().anyMatch(outline -> outline.contains(column, row));
    }
  }

  private static double onHalfCells(Random random) {
    return random.nextInt(-1, SIDE + 2) + (random.nextInt(4) == 0 ? 0.5 : 0);
  }

  @Property(seed = "71", tries = 250)
  void noRayGetsIntoSolidsBetweenThemWhoeverOwnsThem(@ForAll long seed) {
    Random random = new Random(seed);
    Level level = new Level(random);
    for (int i = 0; i < 12; i++) {
      int length = random.nextInt(1, 8);
      double column = onHalfCells(random);
      double row = onHalfCells(random);
      checkRay(level, column, row, length * random.nextInt(-1, 2), length * random.nextInt(-1, 2));
    }
  }

  private static void checkRay(Level level, double column, double row, int across, int down) {
    Contact hit = new Contact();
    Entity found =
        level.scene.space.ray(
            level.x(column), level.y(row), level.x(column + across), level.y(row + down), -1, hit);
    String ray = "from " + column + ", " + row + " by " + across + ", " + down;
    boolean isPoint = across == 0 && down == 0;
    // With uneven sizes, rounding decides whether a ray that only touches is inside.
    boolean exact = level.width == 16;
    for (double time = 0.003; time < (found == null ? 1 : hit.time()) && !isPoint; time += 0.02) {
      assertThat(level.filledAround(column + across * time, row + down * time))
          .as(ray)
          .isLessThan(8);
    }
    if (found == null) {
      assertThat(isPoint && level.filledAround(column, row) == 8).as(ray).isFalse();
      return;
    }
    double hitColumn = column + across * hit.time();
    double hitRow = row + down * hit.time();
    assertThat(level.filledAround(hitColumn, hitRow)).as(ray).isPositive();
    double cellX =
        hit.tile() == null
            ? (level.scene.at(found).x() - level.left) / level.width
            : hit.tile().column() + 0.5;
    double cellY =
        hit.tile() == null
            ? (level.scene.at(found).y() - level.top) / level.height
            : hit.tile().row() + 0.5;
    assertThat(level.owners[((int) cellY) * SIDE + (int) cellX]).isEqualTo(found);
    assertThat(Math.max(Math.abs(cellX - hitColumn), Math.abs(cellY - hitRow))).isLessThan(0.501);
    if (exact && hit.time() > 1e-5) {
      assertThat(hit.normalX() * across + hit.normalY() * down).as(ray).isNegative();
    }
    if (exact && across * down == 0 && !isPoint) {
      assertThat(isBlocked(level, hitColumn, hitRow, across, down)).as(ray).isTrue();
    }
  }

  /** Whether there is something on each side of a ray, just before or after a point. */
  private static boolean isBlocked(Level level, double column, double row, int across, int down) {
    for (int side = -1; side <= 1; side += 2) {
      double x = column + side * 1e-5 * Math.signum(down);
      double y = row + side * 1e-5 * Math.signum(across);
      if (DoubleStream.of(-1e-4, -5e-7, 5e-7, 1e-4)
          .noneMatch(along -> level.isFilled(x + along * across, y + along * down))) {
        return false;
      }
    }
    return true;
  }

  @Property(seed = "72", tries = 150)
  void aPointAmongSolidsIsInOneOfThemWhoeverOwnsThem(@ForAll long seed) {
    Random random = new Random(seed);
    Level level = new Level(random);
    for (int i = 0; i < 30; i++) {
      double column = onHalfCells(random);
      double row = onHalfCells(random);
      List<Entity> found = new ArrayList<>();
      level.scene.space.atPoint(level.x(column), level.y(row), -1, found::add);
      int filled = level.filledAround(column, row);
      if (filled == 8) {
        assertThat(found).as("%s, %s", column, row).isNotEmpty();
      }
      if (level.width == 16) {
        assertThat(found.size()).as("%s, %s", column, row).isLessThanOrEqualTo(filled / 4);
        assertThat(found.size()).isLessThan(2);
      }
    }
  }

  @Test
  void aRayAlongAFloorOfTilesStopsAtACrateAndAtAWallOfAnotherGrid() {
    Scene scene = new Scene();
    Collisions.addTiles(scene.world, Cells.of("      ", "######"), new Solid());
    Entity wall = Collisions.addTiles(scene.world, Cells.of("    # "), new Solid());
    Entity crate = scene.box(40, 8, 16, 16, new Solid(), new CollisionLayers(2, -1));
    scene.box(16, 8, 16, 16);
    Contact hit = new Contact();
    assertThat(scene.space.ray(-10, 16, 90, 16, -1, hit)).isEqualTo(crate);
    assertThat(hit.x()).isCloseTo(32, within(1e-9));
    assertThat(List.of(hit.normalX(), hit.normalY())).containsExactly(-1.0, 0.0);
    assertThat(scene.space.ray(-10, 16, 90, 16, 1, hit)).isEqualTo(wall);
    assertThat(hit.tile()).isEqualTo(new TileContact(wall, 4, 0, -1, 0));
    assertThat(scene.space.ray(-10, 16, 31, 16, -1)).isNull();
  }

  @Test
  void aRayLeavesAnInnerCornerButDoesNotPassBetweenCornersThatTouch() {
    Scene scene = new Scene();
    Collisions.addTiles(scene.world, Cells.of("  ", " #"), new Solid());
    scene.box(8, 8, 16, 16, new Solid());
    assertThat(scene.space.ray(16, 16, 40, -8, -1)).isNull();
    assertThat(scene.space.ray(40, -8, 16, 16, -1)).isNull();
    assertThat(scene.space.ray(32, 0, 0, 32, -1)).isNotNull();
    assertThat(scene.space.ray(-8, 16, 40, 16, -1)).isNotNull();
  }
}
