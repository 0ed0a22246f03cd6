package dev.pekoe.web.internal.assets;

import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioBuffer;

/**
 * A decoded sound, and what keeps it equally loud at every pan.
 *
 * <p>A panner shares a mono sound between the ears, which halves its power. For a stereo sound it
 * pours the far channel into the near one, which doubles the power if the two are the same, leaves
 * it if they are unrelated, and cancels it if they are opposite.
 */
public final class Sound {
  private final AudioBuffer buffer;

  /** How alike the channels are, from -1 for opposite to 1. Measured when first panned. */
  private double likeness = Double.NaN;

  private @Nullable AudioBuffer inPhase;

  Sound(AudioBuffer buffer) {
    this.buffer = buffer;
  }

  /** No gain brings back what has cancelled, so opposed channels are panned with one inverted. */
  public AudioBuffer bufferAt(double pan) {
    if (pan == 0 || isMono() || likeness() >= 0) {
      return buffer;
    }
    if (inPhase == null) {
      inPhase = withRightInverted(buffer);
    }
    return inPhase;
  }

  /** What makes up for the panner, which a pan of 0 does not go through. */
  public double gainAt(double pan) {
    if (pan == 0) {
      return 1;
    }
    double poured = Maths.sin(Math.abs(pan) * Math.PI / 2);
    return Math.sqrt(isMono() ? 2 : 1 / (1 + poured * Math.abs(likeness())));
  }

  private boolean isMono() {
    return buffer.getNumberOfChannels() == 1;
  }

  private double likeness() {
    if (Double.isNaN(likeness)) {
      double power = product(buffer, 0, 0) + product(buffer, 1, 1);
      likeness = power > 0 ? 2 * product(buffer, 0, 1) / power : 0;
    }
    return likeness;
  }

  /** In JavaScript, since WebAssembly would make a call for each sample. */
  @JSBody(
      params = {"buffer", "first", "second"},
      script =
          "var a = buffer.getChannelData(first), b = buffer.getChannelData(second), sum = 0;"
              + " for (var i = 0; i < a.length; i++) sum += a[i] * b[i]; return sum;")
  private static native double product(AudioBuffer buffer, int first, int second);

  @JSBody(
      params = "buffer",
      script =
          "var copy = new AudioBuffer(buffer); copy.copyToChannel(buffer.getChannelData(0), 0);"
              + " copy.copyToChannel(buffer.getChannelData(1).map(function (x) { return -x; }), 1);"
              + " return copy;")
  private static native AudioBuffer withRightInverted(AudioBuffer buffer);
}
