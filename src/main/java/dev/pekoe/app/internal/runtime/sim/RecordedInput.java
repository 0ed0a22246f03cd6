package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.input.internal.InputFrame;
import java.util.List;

/** Frames that were recorded earlier, as in a saved run or before a reload. */
public final class RecordedInput implements InputSource {
  private final List<List<InputFrame>> ticks;
  private int played;

  public RecordedInput(List<List<InputFrame>> ticks) {
    this.ticks = ticks;
  }

  public int left() {
    return ticks.size() - played;
  }

  public double progress() {
    return left() == 0 ? 1 : (double) played / ticks.size();
  }

  @Override
  public List<InputFrame> next() {
    return ticks.get(played++);
  }
}
