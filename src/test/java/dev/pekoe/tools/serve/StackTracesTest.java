package dev.pekoe.tools.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.serve.StackTraces.Frame;
import dev.pekoe.tools.serve.StackTraces.Owner;
import java.util.List;
import org.junit.jupiter.api.Test;

class StackTracesTest {
  private static final Frame THROWER = new Frame("World.java", 1, Owner.ENGINE);
  private static final Frame LOOP = new Frame("Schedule.java", 3, Owner.ENGINE);

  @Test
  void theAuthorsLineComesFirstAndTheLoopThatCalledItIsLeftOut() {
    assertThat(StackTraces.describe(List.of(THROWER, new Frame("Tank.java", 2, Owner.GAME), LOOP)))
        .isEqualTo("\n  at Tank.java:2\n  at World.java:1 (in Pekoe)");
  }

  @Test
  void aTraceWithNoLineOfTheAuthorsIsWhole() {
    assertThat(StackTraces.describe(List.of(THROWER, LOOP)))
        .isEqualTo("\n  at World.java:1 (in Pekoe)\n  at Schedule.java:3 (in Pekoe)");
  }
}
