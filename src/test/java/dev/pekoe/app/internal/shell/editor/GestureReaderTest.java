package dev.pekoe.app.internal.shell.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.shell.editor.GestureReader.Button;
import dev.pekoe.editor.Gestures;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GestureReaderTest implements Gestures {
  private final List<String> heard = new ArrayList<>();
  private final GestureReader reader = new GestureReader(this);

  @Override
  public void press(double x, double y, boolean finger) {
    heard.add(finger ? "touch" : "press");
  }

  @Override
  public void move(double x, double y) {
    heard.add("move " + x);
  }

  @Override
  public void release() {
    heard.add("release");
  }

  @Override
  public void cancel() {
    heard.add("cancel");
  }

  @Override
  public void pan(double right, double down) {
    heard.add("pan " + right);
  }

  @Override
  public void zoom(double x, double y, double times) {
    heard.add("zoom " + times + " at " + x);
  }

  @Test
  void theMainButtonPressesAndTheOthersPan() {
    reader.move(1, 5, 0);
    reader.down(1, 5, 0, Button.MAIN);
    reader.move(1, 9, 0);
    reader.up(1);
    reader.down(1, 9, 0, Button.OTHER);
    reader.move(1, 19, 0);
    reader.up(1);
    reader.scroll(0, 0, 30, 2);
    assertThat(heard)
        .containsExactly("move 5.0", "press", "move 9.0", "release", "pan 10.0", "pan -30.0");
  }

  @Test
  void aSecondFingerCancelsThePressAndTheOneThatIsLeftOnlyPans() {
    reader.down(1, 100, 0, Button.FINGER);
    reader.down(2, 200, 0, Button.FINGER);
    reader.move(2, 300, 0);
    reader.up(2);
    reader.move(1, 110, 0);
    reader.up(1);
    assertThat(heard)
        .containsExactly("touch", "cancel", "pan 50.0", "zoom 2.0 at 200.0", "pan 10.0");
  }
}
