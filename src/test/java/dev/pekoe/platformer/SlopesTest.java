package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walkers and crates of any size, on slopes of any angle. */
class SlopesTest {
  private static final int SEEDS = 25 * Integer.getInteger("soak.seeds", 4);
  private static final double GROUND = 512;

  /** Columns 20 to 35 of 56 are hills and valleys that can be walked. */
  private static Landscape hills(Random random, int seed) {
    Landscape land = new Landscape(56, Landscape.tickRate(seed));
    double y = GROUND;
    double rise = 0;
    for (int column = 0; column < 56; column++) {
      if (column < 20 || column > 35) {
        rise = 0;
      } else if (column == 20 || random.nextInt(3) == 0) {
        rise = random.nextBoolean() ? 8 * random.nextInt(-2, 3) : random.nextDouble(-16, 16);
      }
      land.floor(column, y, y + rise);
      y += rise;
    }
    return land;
  }

  private static double size(Random random) {
    return random.nextBoolean() ? 4 * random.nextInt(1, 11) : random.nextDouble(4, 40);
  }

  @Test
  void aWalkerKeepsItsSpeedAndTheGroundAndStandsStillAnywhere() {
    for (int seed = 0; seed < SEEDS; seed++) {
      walk(seed);
    }
  }

  static void walk(int seed) {
    Random random = new Random(seed);
    Landscape land = hills(random, seed);
    double speed = random.nextDouble(60, 900);
    Entity hero = land.walker(280, GROUND, size(random), size(random), new Run(speed, 1e9, 1e9, 1));
    for (int way : new int[] {1, -1}) {
      while (way > 0 ? land.at(hero).x() < 620 : land.at(hero).x() > 280) {
        int steering = random.nextInt(5) == 0 ? 0 : way;
        Position was = land.at(hero);
        land.steer(hero, steering);
        land.run(1);
        assertThat(land.at(hero).x() - was.x())
            .as("seed %d", seed)
            .isCloseTo(steering * speed * land.world.dt(), within(1e-5));
        assertThat(land.sides(hero).blockedDown()).as("seed %d", seed).isTrue();
        assertThat(land.sides(hero).blockedLeft() || land.sides(hero).blockedRight())
            .as("seed %d", seed)
            .isFalse();
      }
    }
  }

  @Test
  void aRowOfAnyCratesIsPushedOverHillsInOrder() {
    for (int seed = 0; seed < SEEDS; seed++) {
      push(seed);
    }
  }

  static void push(int seed) {
    Random random = new Random(seed);
    Landscape land = hills(random, seed);
    int way = random.nextBoolean() ? 1 : -1;
    double start = way > 0 ? 100 : 796;
    List<Entity> row = new ArrayList<>();
    row.add(land.walker(start, 200, size(random), size(random), new Run()));
    if (random.nextBoolean()) {
      land.world.add(row.get(0), new Solid());
    }
    for (int i = 1, crates = random.nextInt(1, 5); i <= crates; i++) {
      Pushable crate = new Pushable(random.nextDouble(40, 240));
      row.add(
          land.walker(start + way * 42 * i, 200, size(random), size(random), new Solid(), crate));
    }
    land.run(land.ticksIn(2.2));
    assertCrosses(land, row, way, way > 0 ? 620 : 280, random, "seed " + seed);
  }

  @ParameterizedTest
  @CsvSource({"1, 16, 60", "1, 24, 30", "2, 12, 120", "3, 16, 60", "3, 24, 120", "2, 8, 60"})
  void cratesCrossAHillOfTilesThatIsHigherThanTheirPusher(int count, double size, double speed) {
    Stage stage =
        new Stage(
            16,
            48,
            "            /###L",
            "           /#####L",
            "          /#######L",
            "#".repeat(40));
    List<Entity> row = new ArrayList<>(List.of(stage.hero));
    for (int i = 0; i < count; i++) {
      Position at = new Position(50 + 30 * i, 48 - size / 2);
      row.add(Platformer.spawn(stage.world, at, size, size, new Solid(), new Pushable(speed)));
    }
    stage.steer(1).run((int) (360 * 60 / speed));
    assertThat(stage.x()).isGreaterThan(330);
    assertThat(row.stream().map(body -> stage.at(body).x()).toList()).isSorted();
    assertThat(stage.crushes).isZero();
  }

  /** The pusher lets go now and then. */
  private static void assertCrosses(
      Landscape land, List<Entity> row, int way, double goal, Random random, String what) {
    Entity hero = row.get(0);
    for (int tick = 0; (goal - land.at(hero).x()) * way > 0; tick++) {
      assertThat(tick).as(what + " is stuck").isLessThan(land.ticksIn(25));
      if (tick % 10 == 0) {
        land.steer(hero, random.nextInt(8) == 0 ? 0 : way);
      }
      land.run(1);
      assertThat(land.crushes()).as(what).isEmpty();
    }
    assertThat(row.stream().map(body -> way * land.at(body).x()).toList()).as(what).isSorted();
  }

  @Test
  void aCrateThatOverhangsAStepIsWalkedUnderAndNotPushed() {
    Stage stage = new Stage(8, 32, "    ##", "    ##", "######");
    Entity crate =
        Platformer.spawn(stage.world, new Position(64, -8), 48, 16, new Solid(), new Pushable());
    assertThat(stage.steer(1).run(60).x()).isEqualTo(56);
    assertThat(stage.at(crate).x()).isEqualTo(64);
  }

  @Test
  void aWalkerStandsInANotchBetweenSteepFacesAndCanJumpOut() {
    for (int seed = 0; seed < SEEDS; seed++) {
      notch(seed);
    }
  }

  static void notch(int seed) {
    Random random = new Random(seed);
    Landscape land = new Landscape(6, Landscape.tickRate(seed));
    int walled = random.nextInt(4);
    for (int column = 0; column < 6; column++) {
      double side = GROUND - random.nextDouble(18, 200);
      boolean wall = column < 2 || column > 3 || column == 2 + walled;
      land.floor(
          column,
          wall ? 200 : column == 2 ? side : GROUND,
          wall ? 200 : column == 2 ? GROUND : side);
    }
    double width = random.nextDouble(1, 15);
    double x = walled == 0 ? 56 : walled == 1 ? 40 : random.nextDouble(40, 56);
    Entity hero = land.walker(x, 300, width, size(random), new Run(), new Jump());
    land.steer(hero, walled < 2 ? random.nextInt(-1, 2) : 0);
    land.run(land.ticksIn(3.3));
    String what = "seed " + seed;
    assertThat(land.sides(hero).blockedDown()).as(what).isTrue();
    assertThat(land.velocity(hero).speed()).as(what).isZero();
    assertThat(land.world.get(hero, Stance.class).pose()).as(what).isEqualTo(Stance.Pose.STANDING);
    double rest = land.at(hero).y();
    land.world.set(hero, new Intent(random.nextInt(-1, 2), 0, true, false));
    land.run(land.ticksIn(0.2));
    assertThat(rest - land.at(hero).y()).as(what).isGreaterThan(40);
  }

  @Test
  void aSteepSlopeStopsAWalkerAsAWallDoesAndItSlidesDown() {
    for (int seed = 0; seed < SEEDS; seed++) {
      steep(seed);
    }
  }

  static void steep(int seed) {
    Random random = new Random(seed);
    Landscape land = new Landscape(16, Landscape.tickRate(seed));
    double rise = random.nextDouble(17, 60);
    for (int column = 0; column < 16; column++) {
      land.floor(
          column,
          GROUND - rise * Math.max(0, column - 10),
          GROUND - rise * Math.max(0, column - 9));
    }
    double width = size(random);
    Run run = new Run(random.nextDouble(60, 900), 2000, 800, 0.65);
    Entity hero = land.walker(190, GROUND - 4 * rise, width, size(random), run);
    land.steer(hero, 1);
    land.run(land.ticksIn(6.6));
    String what = "seed " + seed;
    assertThat(land.at(hero).x()).as(what).isCloseTo(160 - width / 2, within(1e-5));
    assertThat(land.sides(hero).blockedRight()).as(what).isTrue();
    assertThat(land.velocity(hero)).as(what).isEqualTo(new Velocity(0, 0));
  }
}
