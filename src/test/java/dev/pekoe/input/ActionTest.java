package dev.pekoe.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.diagnostics.internal.Warnings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionTest {
  @BeforeEach
  void forgetWarnings() {
    Warnings.forget();
  }

  @ParameterizedTest
  @CsvSource({
    "Spacebar, Space", "SPACE, Space", "'Space ', Space", "Up, ArrowUp", "LeftArrow, ArrowLeft",
    "Keyw, KeyW", "Key1, Digit1", "Return, Enter", "Shift, ShiftLeft", "ArowDown, ArrowDown",
    "Page Up, PageUp"
  })
  void aCodeThatNoKeyboardSendsIsKeptWithOneWarning(String typed, String meant) {
    assertThat(new Action("Fire", typed).pad(Pad.A).keys()).containsExactly(typed);
    assertThat(new Action("Fire", "KeyF", typed).keys()).hasSize(2);
    assertThat(Warnings.given())
        .singleElement()
        .asString()
        .contains("\"Fire\"", '"' + typed + '"')
        .endsWith("Did you mean \"" + meant + "\"?");
  }

  @ParameterizedTest
  @CsvSource({"a, KeyA", "W, KeyW", "1, Digit1", "' ', Space", "space, Space", "/, Slash"})
  void whatIsNoCodeAtAllIsRefusedWithTheRightOne(String typed, String meant) {
    assertThatThrownBy(() -> new Action("Fire", typed))
        .hasMessageEndingWith("Did you mean \"" + meant + "\"?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Joystick", "Ctrl", "Esc", "Unidentified"})
  void nothingIsSuggestedWhereNothingIsNear(String typed) {
    assertThat(new Action("Fire", typed).keys()).hasSize(1);
    assertThat(Warnings.given()).singleElement().asString().endsWith("no keyboard sends that code");
  }

  @Test
  void realCodesPassInSilence() {
    Action action =
        new Action("Any", "KeyA", "KeyZ", "Digit0", "Numpad9", "Space", "IntlRo", "Undo", "FnLock");
    assertThat(action.keys()).hasSize(8);
    assertThat(Warnings.given()).isEmpty();
  }
}
