package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.internal.shell.bindings.Pads;
import dev.pekoe.app.internal.shell.bindings.Seating;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pad;
import dev.pekoe.testing.MapStore;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** From keys, gamepads and touches to each seat's actions. */
class MixingTest {
  private final MapStore store = new MapStore();

  private Tab climb() {
    return new Tab(store, "game=climb", new ClimbGame());
  }

  private Tab pong(int players) {
    return new Tab(store, "game=pong&players=" + players, new PongGame());
  }

  private static double steering(Tab tab) {
    tab.frames(2);
    return InputState.of(tab.world()).strength(ClimbGame.STEER);
  }

  private static List<Double> paddles(Tab tab) {
    tab.frames(2);
    List<Action> actions = tab.games.get(0).info().actions();
    return IntStream.range(0, InputState.seats(tab.world()))
        .mapToObj(seat -> InputState.of(tab.world(), seat).axis(actions.get(0), actions.get(1)))
        .toList();
  }

  @Test
  void aStickHasARoundDeadZoneAndIsAnalogueAndTheStrongestDeviceCounts() {
    Tab tab = climb();
    tab.plug(2);
    tab.axes[2] = new double[] {0.1, -0.15, 0, 0};
    assertThat(steering(tab)).isZero();
    tab.axes[2] = new double[] {0, -0.575, 0, 0};
    assertThat(steering(tab)).isCloseTo(0.5, within(0.01));
    tab.devices.touch.push(Pads.LEFT_STICK, 0, -0.8);
    assertThat(steering(tab)).isCloseTo(0.8, within(0.01));
    tab.down("KeyW");
    assertThat(steering(tab)).isEqualTo(1);
  }

  @Test
  void aKeyThatIsHeldThroughAPauseStillCountsButLookingAwayReleasesIt() {
    Tab tab = climb();
    tab.down("KeyW");
    tab.press("Escape", "Escape");
    assertThat(steering(tab)).isEqualTo(1);
    tab.router.interrupt();
    tab.press("Escape");
    assertThat(steering(tab)).isZero();
  }

  @Test
  void theButtonThatClosesAScreenDoesNotReachTheGameAndUnpluggingPauses() {
    Tab tab = climb();
    tab.plug(0);
    tab.tap(Pad.START);
    tab.tap(Pad.B);
    assertThat(tab.flow.phase()).isEqualTo("playing");
    tab.tap(Pad.A);
    assertThat(tab.score()).isEqualTo(1);
    tab.buttons[0] = null;
    tab.frames(1);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.PAUSE);
  }

  @Test
  void aHeldDirectionRepeatsInAMenu() {
    Tab tab = climb();
    tab.press("Escape");
    tab.plug(0);
    tab.axes[0] = new double[] {-1, 0, 0, 0};
    tab.frames(20);
    assertThat(tab.asked).containsExactly("move -1 0");
    tab.frames(20);
    assertThat(tab.asked).hasSize(3);
  }

  @Test
  void autoFireStopsWhileFireIsHeld() {
    store.items.put("pekoe/site/setting/auto-fire", "1;1");
    Tab tab = climb();
    tab.frames(3);
    assertThat(InputState.of(tab.world()).held(ClimbGame.SCORE)).isTrue();
    tab.down("Space");
    tab.frames(1);
    assertThat(InputState.of(tab.world()).held(ClimbGame.SCORE)).isFalse();
  }

  @Test
  void eachHalfOfTheKeyboardAndEachPadHasASeatWhichPlayersCanSwap() {
    Tab tab = pong(2);
    tab.down("KeyW");
    tab.down("ArrowDown");
    assertThat(paddles(tab)).containsExactly(-1.0, 1.0);
    tab.flow.play().seating.pass(0);
    tab.flow.play().seating.pass(1);
    assertThat(paddles(tab)).containsExactly(1.0, -1.0);
    Tab later = pong(2);
    later.down("KeyW");
    assertThat(paddles(later)).containsExactly(0.0, -1.0);
    later.router.keyUp("KeyW");
    later.plug(1);
    later.plug(3);
    later.axes[1] = new double[] {0, -1, 0, 0};
    later.axes[3] = new double[] {0, 1, 0, 0};
    assertThat(paddles(later)).containsExactly(-1.0, 1.0);
  }

  @Test
  void aloneBothHalvesWorkOneSeatAndBindingsStoredByNameApply() {
    store.items.put("pekoe/site/pong/binding/Right up", "1;KeyI;;Y;");
    store.items.put("pekoe/site/pong/binding/Left down", "1;KeyZ;;X;");
    Tab alone = pong(1);
    alone.down("KeyI");
    assertThat(paddles(alone)).containsExactly(-1.0);
    Tab two = pong(2);
    two.down("KeyZ");
    two.plug(0);
    two.plug(1);
    two.buttons[1][Pad.Y.ordinal()] = 1;
    assertThat(paddles(two)).containsExactly(1.0, -1.0);
  }

  @Test
  void gamepadsGoFirstToTheSeatsThatHaveNoKeys() {
    Seating seating = new Seating(new PongGame().info(), 4, pong(1).data.saves());
    assertThat(IntStream.range(0, Seating.DEVICES).map(seating::seatOf))
        .containsExactly(0, 1, 2, 3, 0, 1);
  }

  @Test
  void steeringDoesNotSkipPongsReplay() {
    Tab tab = pong(2);
    tab.flow.drive(
        play -> {
          while (play.session.world().dump().stream()
              .noneMatch(line -> line.startsWith("state Replay"))) {
            play.session.controls().hold(play.session.info().actions().get(0), true);
            play.step(20);
          }
        });
    tab.frames(2);
    tab.press("KeyS", "ArrowUp");
    assertThat(tab.flow.phase()).isEqualTo("playing");
    tab.press("KeyX");
    assertThat(tab.flow.phase()).isEqualTo("over");
  }
}
