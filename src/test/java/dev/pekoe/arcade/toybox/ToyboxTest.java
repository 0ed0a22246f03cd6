package dev.pekoe.arcade.toybox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.arcade.toybox.scenes.Room;
import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.arcade.toybox.scenes.Toy;
import dev.pekoe.arcade.toybox.scenes.Truck;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.testkit.Playtest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ToyboxTest {
  private static Playtest start(Scene scene) {
    return Playtest.start(new ToyboxGame(), 1, Map.of("scene", scene.ordinal() + 1));
  }

  private static List<Entity> bodies(Playtest game) {
    return game.world().query(RigidBody.class).entities();
  }

  private static List<Position> places(Playtest game) {
    return bodies(game).stream().map(body -> game.world().get(body, Position.class)).toList();
  }

  private static Position onScreen(Playtest game, Entity body) {
    return Framing.of(game.world()).toScreen(game.world().get(body, Position.class));
  }

  private static Entity topBlock(Playtest game) {
    return bodies(game).get(bodies(game).size() - 1);
  }

  private static void press(Playtest game, Button button) {
    game.click(button.x, Button.Y).run(2);
  }

  @Test
  void thePyramidHasNBoxesInItsBaseAndStands() {
    for (int sleep = 0; sleep <= 1; sleep++) {
      Playtest game = Playtest.start(new ToyboxGame(), 1, Map.of("n", 20, "sleep", sleep)).run(240);
      assertThat(bodies(game)).hasSize(210);
      assertThat(game.world().get(topBlock(game), Position.class).y() / Scene.BOX)
          .isCloseTo(-19.5, within(0.15));
      assertThat(Physics.of(game.world()).isAsleep(topBlock(game))).isEqualTo(sleep == 1);
    }
  }

  @Test
  void thePointerThrowsABlock() {
    Playtest game = start(Scene.PYRAMID).run(5);
    Entity block = topBlock(game);
    Position at = onScreen(game, block);
    game.point(at.x(), at.y()).holdPointer().run(2).assertPlayed(Sounds.PICK);
    for (int step = 1; step <= 12; step++) {
      game.point(at.x() + 15 * step, at.y() - 5 * step).run(1);
    }
    game.releasePointer().run(2).assertPlayed(Sounds.THROW);
    assertThat(game.world().query(Joint.class).count()).isZero();
    assertThat(game.world().get(block, Velocity.class).dx()).isGreaterThan(600);
  }

  @Test
  void theKeysAloneAddABlockAndBlowThePyramidUp() {
    Playtest game = start(Scene.PYRAMID);
    int before = bodies(game).size();
    game.tap(ToyboxGame.TOOL).run(2).tap(ToyboxGame.USE).run(2);
    assertThat(bodies(game)).hasSize(before + 1);
    List<Position> standing = places(game);
    game.hold(ToyboxGame.RIGHT)
        .run(25)
        .release(ToyboxGame.RIGHT)
        .tap(ToyboxGame.BLAST)
        .run(30)
        .assertPlayed(Sounds.BOOM);
    assertThat(
            places(game).stream()
                .filter(
                    at ->
                        standing.stream()
                            .noneMatch(
                                old -> Maths.length(old.x() - at.x(), old.y() - at.y()) < 5)))
        .hasSizeGreaterThan(25);
  }

  @ParameterizedTest
  @EnumSource
  void aRewindUndoesABlastAndTidyingBuildsTheSceneAgain(Scene scene) {
    Playtest game = start(scene);
    List<Position> built = places(game);
    int entities = game.world().entityCount();
    game.point(700, 400).tap(ToyboxGame.BLAST).run(60);
    assertThat(places(game)).isNotEqualTo(built);
    game.point(Button.REWIND.x, Button.Y).holdPointer().run(40);
    assertThat(places(game)).isEqualTo(built);
    game.releasePointer().run(50);
    press(game, Button.TIDY);
    assertThat(game.world().entityCount()).isEqualTo(entities);
    assertThat(game.world().state(Stage.class).age()).isEqualTo(2);
  }

  @Test
  void theScenesGoRoundBothWays() {
    Playtest game = start(Scene.PYRAMID);
    press(game, Button.PREVIOUS);
    assertThat(game.world().state(Stage.class).scene()).isEqualTo(Scene.TOWN);
    for (Scene scene : Scene.values()) {
      game.tap(ToyboxGame.NEXT).run(2);
      assertThat(game.world().state(Stage.class).scene()).isEqualTo(scene);
    }
  }

  @Test
  void addedToysStartAboveTheHillsAndTheOldestMakeWay() {
    Playtest game = start(Scene.DOLLS);
    press(game, Button.BALL);
    game.click(20, Framing.FLOOR - 5).run(30);
    assertThat(game.world().get(game.world().single(Tools.Added.class), Position.class).y())
        .isLessThan(-2 * Scene.BOX);
    for (int i = 0; i < 3 * Tools.MOST_ADDED; i++) {
      game.click(100 + i * 170 % 1100, 20).run(3);
    }
    assertThat(game.world().query(Tools.Added.class).count()).isEqualTo(Tools.MOST_ADDED);
  }

  @Test
  void theTruckReachesTheEndOfTheRoadAndTurnsBack() {
    Playtest game = start(Scene.TRUCK);
    World world = game.world();
    Entity truck = world.single(Truck.class);
    double end = world.state(Room.class).width() - 7 * Scene.BOX;
    game.runUntil(w -> w.get(truck, Position.class).x() > end, 1800).run(300);
    assertThat(world.get(truck, Position.class).x()).isLessThan(end - 5 * Scene.BOX);
    assertThat(onScreen(game, truck).x()).isBetween(200.0, 1080.0);
  }

  @Test
  void theTownSleepsUntilTheBallComes() {
    Playtest game = start(Scene.TOWN).run(140);
    Physics physics = Physics.of(game.world());
    List<Entity> roofs =
        bodies(game).stream()
            .filter(body -> game.world().get(body, Toy.class).kind() == Toy.Kind.ROOF)
            .toList();
    assertThat(roofs).hasSize(7).allMatch(physics::isAsleep);
    game.run(400);
    assertThat(game.world().get(roofs.get(0), Position.class).x()).isGreaterThan(14 * Scene.BOX);
  }

  @Test
  void theBotUsesEveryToolInEveryScene() {
    Playtest game = start(Scene.PYRAMID).autoplay().run(2399);
    assertThat(game.events(Stage.Cleared.class))
        .extracting(Stage.Cleared::next)
        .containsExactly(Scene.TUMBLER, Scene.NET, Scene.DOLLS, Scene.TRUCK, Scene.TOWN);
    assertThat(game.events(Hand.Used.class))
        .extracting(Hand.Used::tool)
        .contains(Button.GRAB, Button.BOMB)
        .hasSize(18);
    assertThat(game.events(Hand.Chosen.class))
        .extracting(Hand.Chosen::button)
        .contains(Button.REWIND);
  }
}
