package dev.pekoe.app.internal.shell.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.shell.bindings.TouchLayout.Part;
import dev.pekoe.collision.Bounds;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Action;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TouchLayoutTest {
  private static List<Part> parts(boolean left, boolean right, int buttons, int aside) {
    List<Part> parts = new ArrayList<>();
    parts.addAll(left ? List.of(Part.LEFT_STICK) : List.of());
    parts.addAll(right ? List.of(Part.RIGHT_STICK) : List.of());
    parts.add(Part.PAUSE);
    parts.addAll(Collections.nCopies(buttons, Part.BUTTON));
    parts.addAll(Collections.nCopies(aside, Part.ASIDE));
    return parts;
  }

  private static DoubleBinaryOperator picture(int width, int height, int density, boolean art) {
    return (wide, high) ->
        (double) Viewport.fit(width, height, wide * density, high * density, art).pixelWidth()
            / density;
  }

  private static boolean overlap(Bounds a, Bounds b) {
    return a.left() < b.right()
        && b.left() < a.right()
        && a.top() < b.bottom()
        && b.top() < a.bottom();
  }

  @Test
  void anyGamesControlsLieOnTheScreenClearOfThePictureAndOfEachOther() {
    for (int seed = 0; seed < 3000; seed++) {
      Rng random = new Rng(seed);
      List<Part> parts =
          parts(random.chance(0.7), random.chance(0.3), random.nextInt(9), random.nextInt(4));
      int shortSide = 280 + random.nextInt(500);
      int longSide = Math.max(shortSide, 560 + random.nextInt(600));
      boolean upright = random.chance(0.5);
      int width = upright ? shortSide : longSide;
      int height = upright ? longSide : shortSide;
      DoubleBinaryOperator picture =
          picture(
              100 + random.nextInt(400),
              100 + random.nextInt(400),
              1 + random.nextInt(3),
              random.chance(0.5));
      TouchLayout layout = TouchLayout.of(parts, width, height, picture);

      List<Bounds> taken = new ArrayList<>(List.of(layout.picture()));
      for (Bounds box : layout.places()) {
        assertThat(taken).as("seed %d", seed).noneMatch(other -> overlap(box, other));
        assertThat(Math.min(box.right() - box.left(), box.bottom() - box.top())).isGreaterThan(44);
        taken.add(box);
      }
      assertThat(taken)
          .as("seed %d", seed)
          .hasSize(parts.size() + 1)
          .allMatch(box -> box.left() >= 0 && box.left() < box.right() && box.right() <= width)
          .allMatch(box -> box.top() >= 0 && box.top() < box.bottom() && box.bottom() <= height);
    }
  }

  @Test
  void aGamesOwnButtonsLieOnTheScreenClearOfEachOtherAndOfAnUprightPicture() {
    TouchButtons.Button any = new TouchButtons.Button("Go", new Action("Go", "KeyG"));
    for (int seed = 0; seed < 1000; seed++) {
      Rng random = new Rng(seed);
      TouchButtons buttons =
          new TouchButtons(
              Collections.nCopies(random.nextInt(4), any),
              Collections.nCopies(random.nextInt(4), any),
              Collections.nCopies(random.nextInt(4), any));
      int shortSide = 280 + random.nextInt(500);
      int longSide = Math.max(shortSide + 1, 560 + random.nextInt(600));
      boolean upright = random.chance(0.5);
      int width = upright ? shortSide : longSide;
      int height = upright ? longSide : shortSide;
      TouchLayout layout = ThumbLayout.of(buttons, width, height);
      List<Bounds> taken = new ArrayList<>(upright ? List.of(layout.picture()) : List.of());
      for (Bounds box : layout.places()) {
        assertThat(taken).as("seed %d", seed).noneMatch(other -> overlap(box, other));
        assertThat(Math.min(box.right() - box.left(), box.bottom() - box.top())).isGreaterThan(45);
        assertThat(box.left() >= 0 && box.right() <= width && box.bottom() <= height).isTrue();
        taken.add(box);
      }
    }
  }

  @Test
  void eachSidesButtonsLieInItsOwnHalfClearOfEachOtherAndOfThePicture() {
    TouchButtons.Button any = new TouchButtons.Button("Go", new Action("Go", "KeyG"));
    for (int seed = 0; seed < 1000; seed++) {
      Rng random = new Rng(seed);
      int left = random.nextInt(6);
      int right = random.nextInt(6);
      TouchButtons buttons =
          new TouchButtons(
              Collections.nCopies(left, any),
              Collections.nCopies(right, any),
              Collections.nCopies(random.nextInt(4), any));
      int shortSide = 320 + random.nextInt(500);
      int longSide = Math.max(shortSide + 1, 480 + random.nextInt(600));
      boolean upright = random.chance(0.5);
      int width = upright ? shortSide : longSide;
      int height = upright ? longSide : shortSide;
      TouchLayout layout = SidesLayout.of(buttons, width, height);
      List<Bounds> places = layout.places();
      for (int i = 0; i < places.size(); i++) {
        Bounds box = places.get(i);
        assertThat(places.subList(0, i)).as("seed %d", seed).noneMatch(it -> overlap(box, it));
        assertThat(Math.min(box.right() - box.left(), box.bottom() - box.top())).isGreaterThan(44);
        assertThat(box.left() >= 0 && box.top() >= 0).isTrue();
        assertThat(box.right() <= width && box.bottom() <= height).isTrue();
        if (i < left + right) {
          assertThat(overlap(box, layout.picture())).isFalse();
          assertThat(i < left ? box.right() < width / 2.0 : box.left() > width / 2.0).isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"667, 375, 2, 480", "740, 360, 3, 533", "844, 390, 3, 640", "375, 667, 2, 320"})
  void theControlsGrowOnlyIntoRoomThatPixelArtCannotUse(
      int width, int height, int density, int wide) {
    DoubleBinaryOperator picture = picture(320, 180, density, true);
    TouchLayout layout = TouchLayout.of(parts(true, false, 3, 3), width, height, picture);
    assertThat((int) layout.measure(picture)).isEqualTo(wide);
  }
}
