package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Slopes, one-way platforms, lifts and crates: the faults that platform games are known for. */
class FootingTest {
  private static final String[] HILLS = {
    "#                        #",
    "#                        #",
    "#     /L     ab#L        #",
    "#    /##L  ab####L  /L   #",
    "##########################"
  };

  @Test
  void aSlowWalkGoesAsFarLeftAsRight() {
    Stage stage = Stage.flat();
    stage.world.set(stage.hero, new Run(18, 1e9, 1e9, 1));
    assertThat(stage.steer(-1).run(600).x()).isCloseTo(620, within(1e-9));
    assertThat(stage.steer(1).run(600).x()).isCloseTo(800, within(1e-9));
  }

  @Property(seed = "51", tries = 30)
  void aMirroredLevelWithMirroredInputGivesAMirroredPath(@ForAll long seed) {
    Random random = new Random(seed);
    Stage left = new Stage(40, 64, "#########", "#       #", "#     --#", "#   /#  #", "#########");
    Stage right =
        new Stage(104, 64, "#########", "#       #", "#--     #", "#  #L   #", "#########");
    right.world.set(right.hero, new Stance(Stance.Pose.STANDING, -1));
    for (int step = 0; step < 40; step++) {
      double x = random.nextInt(3) - 1;
      boolean jump = random.nextBoolean();
      boolean dash = random.nextInt(5) == 0;
      left.ask(x, 0, jump, dash).run(7);
      right.ask(-x, 0, jump, dash).run(7);
      assertThat(144 - right.x()).as("seed %d", seed).isCloseTo(left.x(), within(1e-4));
      assertThat(right.feet()).isCloseTo(left.feet(), within(1e-4));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {18, 60, 180, 480, 960})
  void aWalkerKeepsItsSpeedAndTheGroundOverHillsAndBack(double speed) {
    Stage stage = new Stage(24, 64, HILLS).run(1);
    stage.world.set(stage.hero, new Run(speed, 1e9, 1e9, 1));
    for (int way : new int[] {1, -1}) {
      stage.steer(way);
      for (int tick = 0; tick < 368 * 60 / speed; tick++) {
        double wanted = Math.max(24, Math.min(392, stage.x() + way * speed / 60));
        assertThat(stage.run(1).x()).isCloseTo(wanted, within(1e-5));
        assertThat(stage.grounded()).as("at %s", stage.at(stage.hero)).isTrue();
      }
    }
  }

  @Test
  void landingOnASlopeNeitherBouncesNorSlips() {
    for (double x = 66; x < 230; x += 2) {
      Stage stage = new Stage(x, -200, HILLS).until(true);
      Position landed = stage.at(stage.hero);
      assertThat(landed.x()).isEqualTo(x);
      assertThat(stage.run(20).at(stage.hero).y()).isCloseTo(landed.y(), within(1e-9));
      assertThat(stage.x()).isEqualTo(x);
      assertThat(stage.moves).containsExactly(Moved.Kind.LAND);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"   #|   #|  /#", "  ##|  ##| /##", "   #|  ##|a###", "   !|  !#| !##"})
  void walkingAlongASlopeIntoAWallStopsThere(String rows) {
    Stage stage = new Stage(-20, 48, (rows + "|####").split("\\|"));
    stage.block(-50, 48, 100, 0, 0);
    Position stopped = stage.steer(1).run(60).at(stage.hero);
    for (int tick = 0; tick < 30; tick++) {
      assertThat(stage.run(1).at(stage.hero)).isEqualTo(stopped);
      assertThat(stage.grounded()).isTrue();
    }
    assertThat(stopped.x()).isBetween(7.9, 40.1);
    assertThat(Space.of(stage.world).fits(stage.hero, stopped.x(), stopped.y())).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0, 30", "0, 900", "-100, 30", "-100, 3000"})
  void aRisingOneWayPlatformCarriesAStandingOrFallingBody(double feet, double speed) {
    Stage stage = new Stage(0, feet, "");
    Entity lift = stage.block(0, 0, 64, 0, -speed);
    stage.world.add(lift, new OneWay());
    stage.until(true);
    for (int tick = 0; tick < 60; tick++) {
      assertThat(stage.run(1).feet()).isCloseTo(stage.at(lift).y() - 8, within(1e-6));
    }
  }

  @Test
  void aJumpThatPeaksInAOneWayPlatformOrMeetsItsSideGoesAsWithoutIt() {
    Stage plain = new Stage(8, 64, "", "", "", "", "############").run(1);
    Stage ledged = new Stage(8, 64, "  ----", "", "", "", "############").run(1);
    for (int tick = 0; tick < 50; tick++) {
      plain.ask(1, 0, true, false).run(1);
      assertThat(ledged.ask(1, 0, true, false).run(1).at(ledged.hero))
          .isEqualTo(plain.at(plain.hero));
    }
  }

  @Test
  void onlyTheBodyThatDropsFallsThroughAndOnlyThroughOnePlatform() {
    Stage stage = new Stage(8, 0, "----", "", "----", "", "####");
    Entity crate = stage.crate(40, 0);
    assertThat(stage.run(2).ask(0, 1, true, false).run(40).feet()).isEqualTo(32);
    assertThat(stage.at(crate).y()).isEqualTo(-8);
    assertThat(stage.moves).containsExactly(Moved.Kind.DROP, Moved.Kind.LAND);
    assertThat(stage.steer(0).run(1).ask(0, 1, true, false).run(40).feet()).isEqualTo(64);
    assertThat(stage.steer(0).run(1).ask(0, 1, true, false).run(2).feet()).isLessThan(64);
  }

  @Test
  void aOneWayLiftLeavesItsRiderAtACeilingUnharmed() {
    Stage stage = new Stage(8, 64, "#");
    stage.world.add(stage.block(8, 64, 32, 0, -60), new OneWay());
    assertThat(stage.run(70).feet()).isGreaterThan(64);
    assertThat(stage.crushes).isZero();
  }

  @Test
  void theRiderOfALiftThatSinksOrReversesIsGroundedAndCanJumpOnEveryTick() {
    Stage stage = new Stage(0, 0, "");
    Entity lift = stage.block(0, 0, 64, 0, 0);
    stage.run(1);
    for (int tick = 0; tick < 60; tick++) {
      stage.world.set(lift, new Velocity(0, tick / 15 % 2 == 0 ? -180 : 180));
      stage.run(1);
      assertThat(stage.grounded()).isTrue();
      assertThat(stage.feet()).isCloseTo(stage.at(lift).y() - 8, within(1e-9));
      Snapshot riding = stage.world.snapshot();
      assertThat(stage.ask(0, 0, true, false).run(1).feet()).isLessThan(stage.at(lift).y() - 10);
      stage.world.restore(riding);
    }
  }

  @Test
  void aStackKeepsItsPlaceOnASlowPlatform() {
    Stage stage = new Stage(5, -32, "");
    Entity upper = stage.crate(3, -16);
    stage.crate(0, 0);
    Entity lift = stage.block(0, 0, 64, 24, -24);
    for (int tick = 0; tick < 600; tick++) {
      assertThat(stage.run(1).x() - stage.at(lift).x()).isCloseTo(5, within(1e-9));
      assertThat(stage.feet() - stage.at(lift).y()).isCloseTo(-40, within(1e-9));
    }
    assertThat(stage.at(upper).x()).isCloseTo(243, within(1e-6));
    assertThat(stage.crushes).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0, 60, 0", "60, 0, 0", "-120, 60, 1", "60, -120, 1", "60, -60, -1", "-60, 60, -1"})
  void ofTwoPlatformsInOnePlaceTheSlowerCarriesWhicheverWasSpawnedFirst(
      double firstDx, double secondDx, double carriedBy) {
    Stage stage = new Stage(0, 0, "");
    Entity first = stage.block(0, 0, 64, 0, 0);
    Entity second = stage.block(0, 0, 64, 0, 0);
    stage.run(1);
    stage.world.set(first, new Velocity(firstDx, 0));
    stage.world.set(second, new Velocity(secondDx, 0));
    assertThat(stage.run(1).x()).isCloseTo(carriedBy, within(1e-9));
  }

  @Test
  void aWallWipesARiderOffItsPlatformWithoutHarm() {
    Stage stage = new Stage(8, 16, "   #");
    stage.block(8, 16, 32, 60, 0);
    assertThat(stage.run(90).x()).isEqualTo(40);
    assertThat(stage.feet()).isGreaterThan(40);
    assertThat(stage.crushes).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0, 8, 120, 0", "40, -40, 0, 120", "0, 8, 1200, 0"})
  void aBlockThatPressesABodyOnAWallOrFloorCrushesItOnce(
      double x, double top, double dx, double dy) {
    Stage stage = new Stage(40, 32, "    #", "    #", "#####");
    stage.block(x, top, 32, dx, dy);
    for (int tick = 0; tick < 60 && stage.crushes == 0; tick++) {
      stage.run(1);
    }
    assertThat(stage.crushes).isEqualTo(1);
    assertThat(stage.at(stage.hero)).isEqualTo(new Position(dx > 0 ? 56 : 40, 21));
  }

  @ParameterizedTest
  @CsvSource({"32, true", "32.01, false"})
  void aBodyThatSlidesDownAWallEntersAGapFromEveryHeightOrNone(double height, boolean enters) {
    for (double start = 20; start < 60; start += 0.7) {
      Stage stage = new Stage(8, start, " ##", " ##", " ##", " ##", "", "", " ##", " ##", " ##");
      stage.world.set(stage.hero, new Collider(16, height));
      if (start > 40) {
        stage.world.remove(stage.hero, WallSlide.class);
      }
      for (int tick = 0; tick < 120 && stage.x() < 16 && stage.feet() < 120; tick++) {
        stage.steer(1).run(1);
      }
      assertThat(stage.x() >= 16).isEqualTo(enters);
    }
  }

  @Test
  void aRowOfCratesIsPushedSteadilyUntilItIsLetGoOrMeetsAWall() {
    Stage stage = new Stage(8, 32, "          #", "          #", "###########");
    Entity near = stage.crate(30, 32);
    Entity far = stage.crate(50, 32);
    stage.steer(1).run(30);
    for (int tick = 0; tick < 20; tick++) {
      double before = stage.x();
      assertThat(stage.run(1).x() - before).isCloseTo(1, within(1e-6));
    }
    Position left = stage.steer(0).run(1).at(far);
    assertThat(stage.run(10).at(far)).isEqualTo(left);
    stage.steer(1).run(120);
    assertThat(List.of(stage.x(), stage.at(near).x(), stage.at(far).x()))
        .containsExactly(120.0, 136.0, 152.0);
    assertThat(stage.crushes).isZero();
  }

  @Test
  void aCrateIsPushedUpASlopeAndOffALedge() {
    Stage stage = new Stage(8, 32, "", "    /##", "#######", "", "#".repeat(40));
    Entity crate = stage.crate(30, 32);
    stage.steer(1).run(130);
    assertThat(stage.at(crate).x()).isGreaterThan(119);
    assertThat(stage.at(crate).y()).isEqualTo(56);
  }

  @Test
  void aOneWayWalkerHoldsUpOnlyTheLayersThatItNames() {
    Stage stage = Stage.flat();
    stage.world.add(stage.hero, new Solid());
    stage.world.add(stage.hero, new OneWay(2));
    Entity held = stage.body(800, -30);
    stage.world.add(held, new CollisionLayers(2, CollisionLayers.ALL));
    Entity dropped = stage.body(800, -30);
    stage.run(60);
    assertThat(stage.at(held).y()).isCloseTo(stage.at(stage.hero).y() - 22, within(1e-6));
    assertThat(stage.at(dropped).y()).isCloseTo(stage.at(stage.hero).y(), within(1e-6));
  }

  @Test
  void aBodyOnTheHeadOfOneThatJumpsRidesUpAndDoesNotHoldItBack() {
    Stage alone = Stage.flat();
    Stage stage = Stage.flat();
    stage.world.add(stage.hero, new Solid());
    Entity rider = stage.body(803, -6);
    for (int tick = 0; tick < 60; tick++) {
      alone.ask(1, 0, tick > 2, false).run(1);
      assertThat(stage.ask(1, 0, tick > 2, false).run(1).at(stage.hero))
          .isEqualTo(alone.at(alone.hero));
      assertThat(stage.at(rider).x()).isCloseTo(stage.x() + 3, within(1e-6));
      assertThat(stage.at(rider).y()).isCloseTo(stage.feet() - 33, within(1e-6));
    }
  }
}
