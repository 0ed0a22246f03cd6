package dev.pekoe.graphics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameCacheTest {
  private final FrameCache<Integer, String> cache = new FrameCache<>(100);
  private int made;

  private void use(int key, int frame) {
    if (cache.get(key, frame) == null) {
      cache.put(key, "image", 1);
      made++;
    }
  }

  @Test
  void aTintThatChangesOnEveryFrameDoesNotGrowItOrPushOutWhatIsInUse() {
    for (int frame = 0; frame < 5000; frame++) {
      use(-1, frame);
      use(frame, frame);
    }
    assertThat(made).isEqualTo(5001);
    assertThat(IntStream.range(0, 5000).filter(key -> cache.get(key, 4999) != null).count())
        .isBetween(100L, 204L);
  }

  @Test
  void aFrameThatNeedsMoreThanTheBudgetMakesEachImageOnce() {
    for (int frame = 0; frame < 10; frame++) {
      for (int key = 0; key < 500; key++) {
        use(key, frame);
      }
    }
    assertThat(made).isEqualTo(500);
  }
}
