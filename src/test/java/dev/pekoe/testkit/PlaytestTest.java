package dev.pekoe.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.balls.BallsGame;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.ui.Dialog;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaytestTest {
  private static final Action FIRE = new Action("Fire");

  @Test
  void itCollectsSoundsAndContactsAndSaysWhatWasMissing() {
    Playtest game = Playtest.start(new ShipGame()).tap(FIRE).run(30);
    assertThat(game.sounds()).containsExactly("assets/laser.wav");
    assertThatThrownBy(() -> game.assertPlayed("assets/crash.wav"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("laser.wav");
    assertThatThrownBy(() -> game.runUntil(world -> false, 5))
        .hasMessageContaining("after 5 ticks");
    assertThatThrownBy(() -> game.choose("Yes")).hasMessageContaining("no choice");
    assertThat(game.autoplay().run(600).events(CollisionEvent.class)).hasSizeGreaterThan(10);
  }

  @Test
  void everyGameOfTheArcadeIsDeterministic() {
    List.<Supplier<Game>>of(ShardstormGame::new, PongGame::new, ShipGame::new, BallsGame::new)
        .forEach(Playtest::assertDeterministic);
  }

  @Test
  void anUnprovenCallIsPrintedAndFailsNothing() {
    PrintStream console = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      Playtest.assertDeterministic(dev.pekoe.testkit.faulty.Unproven::new);
    } finally {
      System.setErr(console);
    }
    assertThat(printed.toString(StandardCharsets.UTF_8))
        .contains("Unproven.java:", "BigInteger.valueOf(long) is unproven");
  }

  @Test
  void stateOutsideTheWorldAndDrawingThatChangesItAreCaught() {
    assertThatThrownBy(
            () -> Playtest.assertDeterministic(() -> new dev.pekoe.testkit.faulty.Forgetful(false)))
        .hasMessageContainingAll("outside the world", "Position.x");
    assertThatThrownBy(
            () -> Playtest.assertDeterministic(() -> new dev.pekoe.testkit.faulty.Forgetful(true)))
        .hasMessageContaining("should only read the world");
  }

  /** Counts the ticks that have one kind of input. */
  static final class Counting implements Game {
    record Seen(int count) implements State {}

    private final boolean byPointer;
    private int count;

    Counting(boolean byPointer) {
      this.byPointer = byPointer;
    }

    @Override
    public GameInfo info() {
      return new GameInfo("counting", "Counting");
    }

    @Override
    public void setUp(World world, Schedule systems) {
      systems.add(
          "count",
          w -> {
            InputState input = InputState.of(w);
            count += (byPointer ? input.pointer().pressed() : !input.commands().isEmpty()) ? 1 : 0;
            w.setState(new Seen(count));
          });
    }

    @Override
    public Dialog dialog(World world) {
      return new Dialog("Go on?", List.of(), List.of(new Dialog.Choice("Yes", "", "")));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theRandomPlayerUsesThePointerAndCommands(boolean byPointer) {
    Session session = RandomPlayer.takeEverySeat(new Session(new Counting(byPointer), 1), 7);
    session.step(600);
    assertThat(session.world().state(Counting.Seen.class).count()).isGreaterThan(3);
  }
}
