package dev.pekoe.web.internal.audio;

import dev.pekoe.app.internal.shell.saves.Settings;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.WaveShaperNode;

/** The audio graph: a bus for effects and one for music, both into a limiter. */
final class Mixer {
  /** The limiter's curve spans this many times full scale, and is flat beyond. */
  private static final int HEADROOM = 4;

  /** Keeps music under the effects, which tell the player more. */
  private static final double MUSIC_TRIM = 0.75;

  final AudioContext context = new AudioContext();
  final GainNode effects = context.createGain();
  final GainNode music = context.createGain();

  /** The mix passes unchanged up to 0.7, and then bends towards 1 without reaching it. */
  Mixer() {
    Float32Array curve = new Float32Array(2049);
    for (int i = 0; i < curve.getLength(); i++) {
      double level = (i / 1024.0 - 1) * HEADROOM;
      double excess = Math.max(0, Math.abs(level) - 0.7);
      curve.set(i, (float) (level - Math.signum(level) * excess * excess / (excess + 0.3)));
    }
    WaveShaperNode limiter = context.createWaveShaper();
    limiter.setCurve(curve);
    effects.connect(limiter);
    music.connect(limiter);
    limiter.connect(context.getDestination());
  }

  void setVolumes(Settings settings) {
    double master = gain(settings.get(Settings.Setting.VOLUME)) / HEADROOM;
    effects.getGain().setValue((float) (master * gain(settings.get(Settings.Setting.EFFECTS))));
    music
        .getGain()
        .setValue((float) (master * MUSIC_TRIM * gain(settings.get(Settings.Setting.MUSIC))));
  }

  boolean isRunning() {
    return context.getState().equals(AudioContext.STATE_RUNNING);
  }

  /** Squared, so that the middle of a slider sounds about half as loud. */
  private static double gain(int percent) {
    return percent * percent / 10_000.0;
  }
}
