package dev.pekoe.graphics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DrawStateTest {
  private static DrawState change(DrawState state, int by) {
    state.transform.viewport = new Viewport(by, by, 2 * by, 2 * by);
    state.transform.look(by, 3 * by, by);
    state.reset(by, by);
    state.alpha = 1.0 / by;
    state.blend = "blend" + by;
    state.transform.rotateAbout(by, by, by);
    state.tint = by;
    state.pivotX = by;
    state.pivotY = -by;
    state.flips = by;
    state.approximate = by % 2 == 1;
    state.font = "font" + by;
    return state;
  }

  @Test
  void eachPopBringsBackAllOfItsPush() {
    DrawState state = new DrawState();
    for (int by = 1; by <= 4; by++) {
      change(state, by).push();
    }
    change(state, 5);
    for (int by = 4; by >= 1; by--) {
      state.pop();
      assertThat(state)
          .usingRecursiveComparison()
          .ignoringFields("saved", "depth")
          .isEqualTo(change(new DrawState(), by));
    }
  }

  @Test
  void aClipOnlyNarrowsAndCullsWhatIsOutsideIt() {
    DrawState state = new DrawState();
    state.reset(100, 100);
    state.clipTo(-5, -5, 200, 200);
    assertThat(state.clip.narrowed()).isFalse();
    state.clipTo(20, -5, 200, 50);
    assertThat(state.clip).isEqualTo(new DrawState.Clip(20, 0, 100, 50, true));
    assertThat(state.shows(16, 10, 10, 10)).isTrue();
    assertThat(state.shows(14, 10, 10, 10)).isFalse();
    state.clipTo(0, 60, 10, 70);
    assertThat(state.clip).isEqualTo(new DrawState.Clip(20, 60, 20, 60, true));
  }
}
