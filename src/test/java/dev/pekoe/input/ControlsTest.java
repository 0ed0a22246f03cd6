package dev.pekoe.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.input.internal.SeatInputs;
import dev.pekoe.input.internal.SentCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlsTest {
  private static final Action FIRE = new Action("Fire", "Space");

  private final Controls controls = new Controls(List.of(FIRE), name -> SentCommand.OWN);
  private final SeatInputs inputs = new SeatInputs(1, id -> null);
  private final InputState input = new InputState(List.of(FIRE), inputs);

  private Pointer nextPointer() {
    tick();
    return input.pointer();
  }

  private String tick() {
    inputs.load(List.of(controls.take()));
    return (input.pressed(FIRE) ? "P" : "-")
        + (input.held(FIRE) ? "H" : "-")
        + (input.released(FIRE) ? "R" : "-");
  }

  @Test
  void aTapBetweenTicksIsPressedOnExactlyOne() {
    controls.hold(FIRE, true);
    controls.hold(FIRE, false);
    assertThat(List.of(tick(), tick(), tick())).containsExactly("PH-", "--R", "---");
  }

  @Test
  void aRepeatIsNoNewPressButAQuickSecondPressIs() {
    controls.hold(FIRE, true);
    assertThat(tick()).isEqualTo("PH-");
    controls.hold(FIRE, true);
    assertThat(tick()).isEqualTo("-H-");
    controls.hold(FIRE, false);
    controls.hold(FIRE, true);
    assertThat(tick()).isEqualTo("PHR");
  }

  @Test
  void aClickKeepsItsPlaceUntilItsTick() {
    controls.point(1, 2);
    controls.holdPointer(true);
    controls.holdPointer(false);
    controls.point(50, 60);
    assertThat(nextPointer()).isEqualTo(new Pointer(1, 2, true, true, 0));
    assertThat(nextPointer()).isEqualTo(new Pointer(50, 60, false, false, 0));
  }

  @Test
  void aSecondClickBeforeTheTickComesOnTheNext() {
    for (int x = 1; x <= 2; x++) {
      controls.point(x, 0);
      controls.holdPointer(true);
      controls.holdPointer(false);
    }
    assertThat(List.of(nextPointer(), nextPointer()))
        .containsExactly(new Pointer(1, 0, true, true, 0), new Pointer(2, 0, true, true, 0));
  }

  @Test
  void anUnknownActionIsNamed() {
    assertThatThrownBy(() -> input.held(new Action("Jump"))).hasMessageContaining("\"Jump\"");
  }
}
