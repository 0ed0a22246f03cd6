package dev.pekoe.web;

import dev.pekoe.audio.SoundCue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.WaveShaperNode;

/** Plays sound cues through Web Audio. */
final class Speakers {
  private static final int MOST_VOICES = 24;

  /** Long enough to avoid a click, and too short to hear as a fade. */
  private static final double RAMP_SECONDS = 0.015;

  /** A context takes a moment to start. The sound of the key that started it should still play. */
  private static final double WAKING_MS = 300;

  /** The limiter's curve spans this many times full scale, and is flat beyond. */
  private static final int HEADROOM = 4;

  private record Voice(AudioBufferSourceNode source, GainNode gain, double volume, double endsAt) {}

  private record Output(AudioContext context, GainNode input) {}

  private final AssetLoader.Library library;
  private final List<Voice> voices = new ArrayList<>();
  private @Nullable Output output;
  private double wokenAtMs;
  private boolean muted;

  Speakers(AssetLoader.Library library) {
    this.library = library;
    // Browsers start sound only in a gesture, and may suspend it again at any time.
    for (String gesture : List.of("keydown", "pointerdown", "pointerup")) {
      Window.current().addEventListener(gesture, event -> wake(), true);
    }
  }

  boolean isMuted() {
    return muted;
  }

  void toggleMute() {
    muted = !muted;
    stopAll();
  }

  void stopAll() {
    while (output != null && !voices.isEmpty()) {
      fadeOut(voices.remove(0), output.context().getCurrentTime());
    }
  }

  /** A cue that cannot be heard now is dropped, never kept for later. */
  void play(List<SoundCue> cues) {
    for (SoundCue cue : cues.subList(0, Math.min(cues.size(), MOST_VOICES))) {
      library.manager().expect(cue.key());
      AudioBuffer sound = library.sounds().get(cue.key());
      if (sound != null
          && !muted
          && output != null
          && (isRunning(output) || Performance.now() - wokenAtMs < WAKING_MS)) {
        start(output, sound, cue);
      }
    }
  }

  private void start(Output to, AudioBuffer sound, SoundCue cue) {
    double now = to.context().getCurrentTime();
    voices.removeIf(voice -> voice.endsAt() <= now);
    if (voices.size() == MOST_VOICES) {
      fadeOut(voices.remove(0), now);
    }
    AudioBufferSourceNode source = to.context().createBufferSource();
    GainNode gain = to.context().createGain();
    source.setBuffer(sound);
    source.getPlaybackRate().setValue((float) cue.pitch());
    gain.getGain().setValue((float) cue.volume());
    source.connect(gain);
    gain.connect(to.input());
    source.setOnEnded(event -> gain.disconnect());
    source.start();
    voices.add(new Voice(source, gain, cue.volume(), now + sound.getDuration() / cue.pitch()));
  }

  private static void fadeOut(Voice voice, double now) {
    voice.gain().getGain().setValueAtTime((float) voice.volume(), now);
    voice.gain().getGain().linearRampToValueAtTime(0, now + RAMP_SECONDS);
    voice.source().stop(now + RAMP_SECONDS);
  }

  private void wake() {
    if (output == null && mayStart()) {
      output = connect(new AudioContext());
    }
    if (output != null && !isRunning(output)) {
      wokenAtMs = Performance.now();
      resume(output.context());
    }
  }

  private static boolean isRunning(Output output) {
    return output.context().getState().equals(AudioContext.STATE_RUNNING);
  }

  /** The mix passes unchanged up to 0.7, and then bends towards 1 without reaching it. */
  private static Output connect(AudioContext context) {
    Float32Array curve = new Float32Array(2049);
    for (int i = 0; i < curve.getLength(); i++) {
      double level = (i / 1024.0 - 1) * HEADROOM;
      double excess = Math.max(0, Math.abs(level) - 0.7);
      curve.set(i, (float) (level - Math.signum(level) * excess * excess / (excess + 0.3)));
    }
    GainNode input = context.createGain();
    WaveShaperNode limiter = context.createWaveShaper();
    input.getGain().setValue(1f / HEADROOM);
    limiter.setCurve(curve);
    input.connect(limiter);
    limiter.connect(context.getDestination());
    return new Output(context, input);
  }

  /** Not every key counts as a gesture, and a context made without one logs a warning. */
  @JSBody(
      script =
          "return !!window.AudioContext && (!navigator.userActivation ||"
              + " navigator.userActivation.hasBeenActive);")
  private static native boolean mayStart();

  @JSBody(params = "context", script = "context.resume().catch(function () {});")
  private static native void resume(AudioContext context);
}
