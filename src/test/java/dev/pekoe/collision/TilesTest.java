package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tiles that are no entities, in response, events and queries. */
class TilesTest {
  private final Scene scene = new Scene().responding();

  private Entity add(Cells cells, Component... more) {
    return Collisions.addTiles(scene.world, cells, more);
  }

  private List<TileContact> met() {
    List<TileContact> met = new ArrayList<>();
    scene.events.betweenTiles(Velocity.class, Player.class, (body, tile) -> met.add(tile));
    return met;
  }

  @Test
  void aBallTellsWhichBrickItBouncedOffAndPassesOnceThatIsGone() {
    Cells bricks = Cells.of("###", "###");
    Entity grid = add(bricks, new Solid(), new Player());
    Entity ball = scene.circle(24, 60, 4, new Bounce(1, 1), new Velocity(0, -1800));
    scene.tick();
    assertThat(met()).containsExactly(new TileContact(grid, 1, 1, 0, 1));
    assertThat(scene.bounces()).isEqualTo(1);
    bricks.put(1, 1, ' ');
    scene.world.set(ball, new Velocity(0, -1800));
    scene.tick();
    assertThat(met()).containsExactly(new TileContact(grid, 1, 0, 0, 1));
    scene.tick();
    assertThat(met()).isEmpty();
    assertThat(scene.world.entityCount()).isEqualTo(2);
  }

  @Test
  void aBodyAtRestMeetsTheTilesUnderItAndNotThoseAtItsCorners() {
    Entity grid = add(Cells.of("####"), new Solid(), new Player());
    scene.falling().box(32, -8, 32, 16, new Slide(), new Velocity(0, 0));
    scene.run(3);
    assertThat(met())
        .containsExactly(new TileContact(grid, 1, 0, 0, -1), new TileContact(grid, 2, 0, 0, -1));
  }

  @Test
  void aFastBulletMeetsTilesThatAreNotSolidEarliestFirst() {
    add(Cells.of("# # #"), new Player());
    Entity bullet = scene.box(200, 8, 2, 2, new Fast(), new Slide(), new Velocity(-18000, 0));
    scene.tick();
    assertThat(met()).extracting(TileContact::column).containsExactly(4, 2, 0);
    assertThat(scene.at(bullet).x()).isEqualTo(-100);
  }

  @Test
  void layersAndDespawningDecideWhatTilesStopAndRestoringBringsThemBack() {
    Entity grid = add(Cells.of("##"), new Solid(), new CollisionLayers(2, -1));
    Entity stopped = scene.falling().box(8, -4, 8, 8, new Slide(), new Velocity(0, 0));
    Entity ghost =
        scene.box(24, -4, 8, 8, new Slide(), new Velocity(0, 0), new CollisionLayers(1, 1));
    scene.run(20);
    assertThat(scene.at(ghost).y()).isGreaterThan(30);
    Snapshot before = scene.world.snapshot();
    scene.world.despawn(grid);
    add(Cells.of(" "), new Solid());
    scene.run(5);
    assertThat(scene.at(stopped).y()).isGreaterThan(-4);
    scene.world.restore(before);
    scene.run(5);
    assertThat(scene.at(stopped).y()).isEqualTo(-4);
  }

  @Test
  void aBodyThatOutgrowsACorridorOfTilesIsCrushedByTheirGrid() {
    Entity grid = add(Cells.of("#".repeat(20), " ".repeat(20), "#".repeat(20)), new Solid());
    Entity body = scene.box(160, 24, 8, 20, new Slide(), new Velocity(0, 0));
    scene.run(20);
    assertThat(scene.at(body).y()).isCloseTo(24, within(0.5));
    assertThat(scene.crushes()).containsOnly(new CollisionEvent(body, grid));
  }

  @Test
  void aRayNamesItsTileAndQueriesFindTheGrid() {
    Entity grid = add(Cells.of("  /", "###"), new Solid());
    Entity post = scene.box(8, -20, 4, 4);
    Contact hit = new Contact();
    assertThat(scene.space.ray(-1e9, 8, 1e9, 8, -1, hit)).isEqualTo(grid);
    assertThat(hit.x()).isCloseTo(40, within(1e-5));
    assertThat(hit.normalX()).isCloseTo(-Math.sqrt(0.5), within(1e-9));
    assertThat(List.of(hit.tile().column(), hit.tile().row())).containsExactly(2, 0);
    assertThat(scene.space.ray(8, -40, 8, 40, -1, hit)).isEqualTo(post);
    assertThat(hit.tile()).isNull();
    assertThat(scene.space.ray(0, 8, 99, 8, 2)).isNull();
    assertThat(scene.space.nearest(8, 5, 99, -1)).isEqualTo(grid);
    assertThat(scene.space.nearest(8, 5, 10, -1)).isNull();
    assertThat(scene.space.nearest(8, -5, Double.POSITIVE_INFINITY, -1)).isEqualTo(post);
    List<Entity> found = new ArrayList<>();
    scene.space.inBox(8, 0, 40, 40, -1, found::add);
    assertThat(found).containsExactly(grid, post);
    assertThat(scene.space.tilesInBox(32, 14, 8, 8, -1))
        .extracting(tile -> tile.column() + "," + tile.row())
        .containsExactly("2,0", "1,1", "2,1");
  }

  @Property(seed = "41", tries = 300)
  void queriesAgreeWithPlainGeometry(@ForAll long seed) {
    Random random = new Random(seed);
    Scene place = new Scene();
    Cells cells = new Cells(-7, 3, 16, 12, 6, 6);
    for (int i = 0; i < 36; i += 1 + random.nextInt(6)) {
      cells.put(i % 6, i / 6, "#/LF7ab*".charAt(random.nextInt(8)));
    }
    Collisions.addTiles(place.world, cells, new Solid());
    double x = random.nextDouble(-20, 110);
    double y = random.nextDouble(-20, 90);
    double size = random.nextDouble(1, 20);
    boolean round = random.nextBoolean();
    Entity probe = place.shape(round, 999, 999, size);
    Oracle.Shape shape = round ? Oracle.circle(x, y, size / 2) : Oracle.box(x, y, size, size);
    assertThat(place.space.fits(probe, x, y)).isNotEqualTo(cells.overlaps(shape, 0));
    double distance =
        cells.outlines.stream().mapToDouble(o -> Cells.distance(o, x, y)).min().orElseThrow();
    assertThat(place.space.nearest(x, y, distance + 1e-6, -1)).isNotNull();
    assertThat(place.space.nearest(x, y, distance * 0.999, -1) == null).isEqualTo(distance > 0);
    double dx = random.nextDouble(-150, 150);
    double dy = random.nextDouble(-150, 150);
    Contact hit = new Contact();
    boolean hits = place.space.ray(x, y, x + dx, y + dy, -1, hit) != null;
    assertThat(!hits || cells.overlaps(Oracle.box(hit.x(), hit.y(), 1e-4, 1e-4), 0)).isTrue();
    for (double time = 0; time < (hits ? hit.time() - 1e-4 : 1); time += 0.005) {
      assertThat(cells.overlaps(Oracle.box(x + dx * time, y + dy * time, 0, 0), 0)).isFalse();
    }
  }

  @Property(seed = "42", tries = 400)
  void aSlopeOfTilesActsAsOneSlope(@ForAll long seed) {
    Random random = new Random(seed);
    boolean gentle = random.nextBoolean();
    Cells tiles = new Cells(0, 0, 16, 16, 32, gentle ? 16 : 32);
    for (int column = 0; column < 32; column++) {
      int surface = tiles.rows() - 1 - (gentle ? column / 2 : column);
      for (int row = surface; row < tiles.rows(); row++) {
        tiles.put(column, row, row > surface ? '#' : gentle ? "ab".charAt(column % 2) : '/');
      }
    }
    Cells whole = new Cells(0, 0, 512, 16 * tiles.rows(), 1, 1);
    whole.put(0, 0, '/');
    boolean round = random.nextInt(3) == 0;
    Component response = random.nextBoolean() ? new Slide() : new Bounce(1, 0.5);
    // Whole numbers land a corner exactly on a join. The fraction keeps impacts off a tick's end.
    double x = 8 * random.nextInt(28, 36);
    double y = (512 - x) * (gentle ? 0.5 : 1) - 8 * random.nextInt(3, 6) - 0.37;
    Velocity first = new Velocity(60 * random.nextInt(-2, 3), 240 * random.nextInt(3));
    List<Position> ends = new ArrayList<>();
    for (Cells cells : List.of(tiles, whole)) {
      Scene hill = new Scene().responding().falling();
      Collisions.addTiles(hill.world, cells, new Solid());
      Entity body = hill.shape(round, x, y, 16, response, first);
      hill.run(30);
      ends.add(hill.at(body));
    }
    assertThat(Math.hypot(ends.get(0).x() - ends.get(1).x(), ends.get(0).y() - ends.get(1).y()))
        .as("seed %d: %s", seed, ends)
        .isLessThan(round ? 0.1 : 1e-4);
  }

  @Property(seed = "43", tries = 150)
  void aSliderOnTheFastPathEndsEachTickWhereASweptOneDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Scene level = new Scene().responding().falling();
    Cells cells = Cells.of("#        #", "#        #", "#        #", "#        #", "##########");
    for (int i = 0; i < 12; i++) {
      cells.put(random.nextInt(2, 9), random.nextInt(1, 4), "####--/La".charAt(random.nextInt(9)));
    }
    Collisions.addTiles(level.world, cells, new Solid());
    boolean round = random.nextInt(3) == 0;
    double size = random.nextBoolean() ? 16 : random.nextDouble(2, 16);
    Entity plain = level.shape(round, 24, 8, size, new Slide(), new Velocity(0, 0));
    Entity fast = level.shape(round, 24, 8, size, new Slide(), new Velocity(0, 0), new Fast());
    if (random.nextBoolean()) {
      List.of(plain, fast).forEach(body -> level.world.add(body, new Footing()));
    }
    double dx = 0;
    for (int tick = 0; tick < 200; tick++) {
      dx = tick % 25 == 0 ? 60 * random.nextInt(-4, 5) : dx;
      Velocity velocity =
          new Velocity(dx, random.nextInt(40) == 0 ? -200 : level.velocity(fast).dy());
      List.of(plain, fast).forEach(body -> level.world.set(body, velocity));
      level.world.set(plain, level.at(fast));
      level.tick();
      assertThat(level.at(plain).x()).isCloseTo(level.at(fast).x(), within(1e-9));
      assertThat(level.at(plain).y()).isCloseTo(level.at(fast).y(), within(1e-9));
      assertThat(level.velocity(plain).dx()).isCloseTo(level.velocity(fast).dx(), within(1e-9));
      assertThat(level.velocity(plain).dy()).isCloseTo(level.velocity(fast).dy(), within(1e-9));
      assertThat(level.world.get(plain, Slide.class)).isEqualTo(level.world.get(fast, Slide.class));
    }
  }

  @Property(seed = "44", tries = 100)
  void aBoxThatLandsOrHitsACeilingEndsExactlyWhereASweptOneDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Scene level = new Scene().responding();
    Cells cells = Cells.of("#### ##-##", "          ", "          ", "## ####  #");
    Collisions.addTiles(level.world, cells, new Solid());
    double size = random.nextBoolean() ? 12 : random.nextDouble(2, 20);
    Entity plain = level.shape(false, 0, 0, size, new Slide(), new Velocity(0, 0));
    Entity fast = level.shape(false, 0, 0, size, new Slide(), new Velocity(0, 0), new Fast());
    for (int i = 0; i < 40; i++) {
      int way = random.nextBoolean() ? 1 : -1;
      double gap = random.nextDouble(0.01, 4);
      Position from = new Position(random.nextInt(40, 600) / 4.0, 32 + way * (16 - size / 2 - gap));
      Velocity velocity = new Velocity(45 * random.nextInt(-6, 7), way * (60 * gap + 1 + 9 * i));
      for (Entity body : List.of(plain, fast)) {
        level.world.set(body, from);
        level.world.set(body, velocity);
      }
      level.tick();
      assertThat(level.at(plain)).isEqualTo(level.at(fast));
      assertThat(level.velocity(plain)).isEqualTo(level.velocity(fast));
      assertThat(level.world.get(plain, Slide.class)).isEqualTo(level.world.get(fast, Slide.class));
    }
  }

  @Test
  void aBallRestsOnAOneWayTileThatItCameUpThrough() {
    add(Cells.of("---"), new Solid());
    Entity ball = scene.falling().circle(16, 30, 4, new Bounce(1, 0.5), new Velocity(0, -400));
    scene.run(240);
    assertThat(scene.at(ball)).isEqualTo(new Position(16, -4));
  }

  @Test
  void aPolygonThatCannotCollideIsRefusedByName() {
    assertThatThrownBy(() -> TileShape.polygon(0, 0, 16, 12, 16, 0, 0, 16))
        .hasMessageContaining("crosses itself");
    assertThatThrownBy(() -> TileShape.polygon(0, 0, 8, 8, 16, 16)).hasMessageContaining("no area");
    assertThatThrownBy(() -> TileShape.polygon(0, 0, 8, 8)).hasMessageContaining("3 corners");
  }
}
