package dev.pekoe.assets.internal;

import dev.pekoe.math.Maths;
import java.util.List;

/**
 * One animation of a sprite sheet, with its direction and repeats written out.
 *
 * @param frames the key of each frame, in order
 * @param ends the second at which each frame ends
 * @param loops whether it starts again, or stays on its last frame
 */
public record Clip(List<String> frames, List<Double> ends, boolean loops) {
  /** The frame that shows this long after the start. */
  public String frameAt(double seconds) {
    double time = loops ? Maths.wrap(seconds, 0, ends.get(ends.size() - 1)) : seconds;
    int frame = 0;
    while (frame < frames.size() - 1 && time >= ends.get(frame)) {
      frame++;
    }
    return frames.get(frame);
  }
}
