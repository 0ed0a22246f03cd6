package dev.pekoe.input.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TapeTest {
  private static InputFrame frame(Random random, InputFrame last) {
    if (random.nextInt(4) > 0) {
      return last.continued();
    }
    double far = Math.pow(10, random.nextInt(12));
    return new InputFrame(
        random.nextInt(),
        random.nextBoolean() ? 0 : random.nextInt(),
        random.ints(random.nextInt(3) * 16L, 0, 256).boxed().toList(),
        random.nextBoolean(),
        GridPointer.of(
                random.nextDouble(-far, far),
                random.nextDouble(far),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextInt(7) - 3)
            .in(random.nextInt(GridPointer.LAST_VIEW + 1)),
        random.nextBoolean()
            ? List.of()
            : List.of(new SentCommand(0, random.nextInt(), ""), new SentCommand(-1, 1, "星")));
  }

  private static List<List<InputFrame>> ticks(Random random, TapeWriter tape, int seats) {
    List<List<InputFrame>> ticks = new ArrayList<>();
    List<InputFrame> frames = Collections.nCopies(seats, InputFrame.IDLE);
    for (int left = random.nextInt(200); left > 0; left--) {
      frames = frames.stream().map(last -> frame(random, last)).toList();
      ticks.add(frames);
      tape.add(frames);
    }
    return ticks;
  }

  @Property(seed = "4", tries = 200)
  void anyFramesOfUpToFourSeatsComeBackTheSame(@ForAll long seed) {
    Random random = new Random(seed);
    int seats = 1 + random.nextInt(4);
    TapeWriter tape = new TapeWriter(seats);
    List<List<InputFrame>> ticks = ticks(random, tape, seats);
    assertThat(TapeReader.read(tape.toText(), 200)).isEqualTo(ticks);
  }

  @Property(seed = "5", tries = 500)
  void damagedBytesAreRefusedOrStayWithinTheLimit(@ForAll long seed) {
    Random random = new Random(seed);
    TapeWriter tape = new TapeWriter(2);
    ticks(random, tape, 2);
    byte[] bytes = Arrays.copyOf(tape.toBytes(), 1 + random.nextInt(tape.toBytes().length));
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    try {
      assertThat(TapeReader.read(bytes, 300)).hasSizeLessThanOrEqualTo(300);
    } catch (IllegalArgumentException refusal) {
      assertThat(refusal).hasMessageStartingWith("The ");
    }
  }

  @Test
  void aHeldKeyCostsNothingWhileItIsHeld() {
    TapeWriter tape = new TapeWriter(1);
    InputFrame pressed = new InputFrame(4, 4, List.of(), false, GridPointer.NONE, List.of());
    tape.add(List.of(pressed));
    IntStream.range(0, 300).forEach(i -> tape.add(List.of(pressed.continued())));
    assertThat(tape.toBytes()).containsExactly(1, 0, 1, 4, 0xac, 2);
  }

  @Test
  void thePointerIsOnAFineGridEvenFarOut() {
    assertThat(GridPointer.of(100.3, 0, false, false, 0).worldX())
        .isCloseTo(100.3, within(1.0 / 512));
    assertThat(GridPointer.of(0, -1e9 - 0.4, false, false, 0).worldY())
        .isCloseTo(-1e9, within(1.0));
  }
}
