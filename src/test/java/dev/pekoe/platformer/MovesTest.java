package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each move, against the numbers that its component gives. */
class MovesTest {
  private static final String[] SHAFT = Collections.nCopies(40, "#").toArray(new String[0]);

  private static double heightOfJump(Stage stage, int heldTicks) {
    double from = stage.feet();
    double top = from;
    for (int tick = 0; tick < 60; tick++) {
      top = Math.min(top, stage.ask(0, 0, tick < heldTicks, false).run(1).feet());
    }
    return from - top;
  }

  @Test
  void aRunTakesSixTicksToStartAndToStop() {
    Stage stage = Stage.flat();
    assertThat(stage.steer(1).run(5).velocity().dx()).isLessThan(180);
    assertThat(stage.run(1).velocity().dx()).isEqualTo(180);
    assertThat(stage.world.get(stage.hero, Stance.class))
        .isEqualTo(new Stance(Stance.Pose.RUNNING, 1));
    assertThat(stage.steer(0).run(6).velocity().dx()).isZero();
  }

  @Test
  void aJumpIsAsHighAsThePressIsLong() {
    assertThat(heightOfJump(Stage.flat(), 1)).isCloseTo(14, within(1.0));
    assertThat(heightOfJump(Stage.flat(), 6)).isCloseTo(31.5, within(1.0));
    assertThat(heightOfJump(Stage.flat(), 60)).isBetween(52.0, 60.0);
  }

  @ParameterizedTest
  @CsvSource({"6, true", "7, false"})
  void aJumpWorksOnTheLastTickOfCoyoteTimeAndNotTheNext(int tick, boolean jumps) {
    Stage stage = new Stage(8, 0, "##").run(1);
    stage.world.remove(stage.hero, WallJump.class);
    stage.steer(1).until(false).run(tick - 1).ask(1, 0, true, false).run(1);
    assertThat(stage.moves.contains(Moved.Kind.JUMP)).isEqualTo(jumps);
  }

  @ParameterizedTest
  @CsvSource({"5, true", "6, false"})
  void aPressJustBeforeLandingJumps(int early, boolean jumps) {
    int falling = new Stage(8, -50, "#").until(true).world.tick();
    Stage stage = new Stage(8, -50, "#").run(falling - early).ask(0, 0, true, false).run(20);
    assertThat(stage.moves.contains(Moved.Kind.JUMP)).isEqualTo(jumps);
  }

  @Test
  void aWallGivesNoCoyoteTimeAndEveryJumpOffItIsAWallJump() {
    Stage stage = new Stage(24, 400, SHAFT);
    for (int tick = 0; tick < 200; tick++) {
      stage.ask(-1, 0, tick % 2 == 1, false).run(1);
    }
    assertThat(stage.moves).hasSizeGreaterThan(2).containsOnly(Moved.Kind.WALL_JUMP);
  }

  @ParameterizedTest
  @CsvSource({"29.9, 260", "30.1, 0"})
  void aWallJumpHasAReach(double x, double dx) {
    assertThat(new Stage(x, 400, SHAFT).ask(0, 0, true, false).run(1).velocity().dx())
        .isEqualTo(dx);
  }

  @ParameterizedTest
  @CsvSource({"0", "-1"})
  void oneWallAloneCannotBeClimbedWithALongLock(double steerAtJump) {
    Stage stage = new Stage(24, 200, "#\n".repeat(40).split("\n"));
    stage.world.add(stage.hero, new WallJump(260, 6, 0.2));
    stage.ask(steerAtJump, 0, true, false).run(2);
    assertThat(stage.moves).containsExactly(Moved.Kind.WALL_JUMP);
    while (stage.x() > 30 || stage.velocity().dx() > 0) {
      stage.ask(-1, 0, true, false).run(1);
    }
    assertThat(stage.feet()).isGreaterThan(200);
  }

  @Test
  void aJumpLeavesADashAtItsEndSpeed() {
    Stage stage = Stage.flat().ask(1, 0, false, true).run(3).ask(1, 0, true, false).run(1);
    assertThat(stage.velocity()).isEqualTo(new Velocity(320, -210));
  }

  @Test
  void aLaunchEndsADashAndDoesNotGiveItBack() {
    Stage stage = Stage.flat().ask(1, 0, false, true).run(2);
    Platformer.launch(stage.world, stage.hero, new Velocity(0, -600));
    assertThat(stage.steer(0).run(1).velocity()).isEqualTo(new Velocity(0, -570));
    assertThat(Dash.isCharged(stage.world, stage.hero)).isFalse();
    assertThat(Dash.isCharged(stage.until(true).run(1).world, stage.hero)).isTrue();
  }

  @Test
  void aWallSlideStartsSlowAndFades() {
    Stage stage = new Stage(24, 30, SHAFT).steer(-1);
    assertThat(stage.run(10).velocity().dy()).isBetween(40.0, 80.0);
    assertThat(stage.world.get(stage.hero, Stance.class).pose())
        .isEqualTo(Stance.Pose.WALL_SLIDING);
    assertThat(stage.run(70).velocity().dy()).isEqualTo(320);
  }

  @Test
  void aDashGoesItsLengthAndComesBackOnlyOnTheGround() {
    Stage stage = new Stage(0, -300, "#".repeat(30));
    assertThat(stage.ask(0, 0, false, true).run(9).at(stage.hero))
        .isEqualTo(new Position(72, -311));
    assertThat(stage.steer(0).run(1).velocity()).isEqualTo(new Velocity(320, 0));
    stage
        .run(10)
        .ask(0, 0, false, true)
        .run(1)
        .steer(0)
        .until(true)
        .ask(0, -1, false, true)
        .run(20);
    Dash.refill(stage.world, stage.hero);
    stage.steer(0).run(1).ask(0, 0, false, true).run(1);
    assertThat(stage.moves)
        .containsExactly(Moved.Kind.DASH, Moved.Kind.LAND, Moved.Kind.DASH, Moved.Kind.DASH);
  }

  @ParameterizedTest
  @CsvSource({"16, true", "15.5, false"})
  void aHeadThatClipsACornerIsShiftedRoundIt(double x, boolean passes) {
    Stage stage = new Stage(x, 48, "#", "", "", "###").run(1);
    assertThat(heightOfJump(stage, 60) > 50).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({"8, true", "9, false"})
  void aDashThatClipsALedgeIsShiftedOntoIt(double feet, boolean passes) {
    Stage stage = new Stage(0, feet, "  #####", "  #####").ask(1, 0, false, true).run(9);
    assertThat(stage.x() > 24).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({"100, -100, 100, -310", "900, -900, 500, -470", "0, 100, 0, -210"})
  void aJumpTakesALiftsSpeedUpToALimitAndNeverDown(double dx, double dy, double gotX, double gotY) {
    Stage stage = new Stage(0, 0, "");
    stage.block(0, 0, 64, dx, dy);
    assertThat(stage.run(5).ask(0, 0, true, false).run(1).velocity())
        .isEqualTo(new Velocity(gotX, gotY));
  }

  @Test
  void steppingOffARisingLiftGivesItsRise() {
    Stage stage = new Stage(0, 0, "");
    stage.block(0, 0, 32, 0, -100);
    assertThat(stage.run(2).steer(1).until(false).run(1).velocity().dy()).isEqualTo(-100);
  }

  @Property(seed = "52", tries = 20)
  void recordedIntentsTakeASecondBodyTheSameWayAndNeverIntoAWall(@ForAll long seed) {
    Random random = new Random(seed);
    Stage stage =
        new Stage(
            24,
            112,
            "############",
            "##         #",
            "#          #",
            "#  ---  #  #",
            "#          #",
            "#     /L  !#",
            "#  ab###L!##",
            "############");
    List<Intent> take = new ArrayList<>();
    List<Position> path = new ArrayList<>();
    Intent intent = new Intent();
    for (int tick = 0; tick < 400; tick++) {
      if (random.nextInt(6) == 0) {
        intent =
            new Intent(
                random.nextInt(-1, 2),
                random.nextInt(-1, 2),
                random.nextBoolean(),
                random.nextInt(4) == 0);
      }
      take.add(intent);
      stage.world.set(stage.hero, intent);
      Position at = stage.run(1).at(stage.hero);
      path.add(at);
      assertThat(Space.of(stage.world).fits(stage.hero, at.x(), at.y())).isTrue();
      assertThat(at.x()).isBetween(23.9, 168.1);
    }
    Entity echo = stage.body(24, 112);
    for (int tick = 0; tick < take.size(); tick++) {
      stage.world.set(echo, take.get(tick));
      assertThat(stage.run(1).at(echo)).isEqualTo(path.get(tick));
    }
    assertThat(stage.crushes).isZero();
  }
}
