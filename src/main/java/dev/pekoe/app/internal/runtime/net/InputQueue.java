package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.List;

/** One seat's frames, numbered from 0 by the tick that each starts from. It keeps the latest. */
final class InputQueue {
  /** Well over what can be unconfirmed or unacknowledged at once. */
  static final int KEPT = 256;

  private final InputFrame[] ring = new InputFrame[KEPT];
  private int count;

  int count() {
    return count;
  }

  void add(InputFrame frame) {
    ring[count++ % KEPT] = frame;
  }

  /** Those from a number on. */
  List<InputFrame> from(int first) {
    List<InputFrame> frames = new ArrayList<>();
    for (int number = first; number < count; number++) {
      frames.add(get(number));
    }
    return frames;
  }

  /** One that has not come yet is predicted: what was held stays held, and nothing is pressed. */
  InputFrame get(int number) {
    if (number < count) {
      return ring[number % KEPT];
    }
    return count == 0 ? InputFrame.IDLE : get(count - 1).continued();
  }
}
