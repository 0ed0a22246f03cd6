package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.ecs.Snapshot;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.List;

/** A snapshot and the inputs that followed it, from which each of those ticks can be run again. */
final class Segment {
  final Snapshot start;
  private final List<List<InputFrame>> inputs = new ArrayList<>();

  Segment(Snapshot start) {
    this.start = start;
  }

  int startTick() {
    return start.tick();
  }

  int endTick() {
    return start.tick() + inputs.size();
  }

  int length() {
    return inputs.size();
  }

  /** The frames of the tick after a given one. */
  List<InputFrame> framesAfter(int tick) {
    return inputs.get(tick - start.tick());
  }

  /** A copy of the frames so far. */
  List<List<InputFrame>> inputs() {
    return new ArrayList<>(inputs);
  }

  void add(List<InputFrame> frames) {
    inputs.add(frames);
  }

  void truncate(int endTick) {
    while (inputs.size() > endTick - start.tick()) {
      inputs.remove(inputs.size() - 1);
    }
  }
}
