package dev.pekoe.web.internal.audio;

import dev.pekoe.audio.internal.Recording;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.Sound;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.GainNode;

/** Plays a recording round and round. Web Audio makes the join itself, so it has no gap. */
final class LoopPlayer implements Recording.Player {
  /** Long enough that a change of music is a blend and not a cut. */
  private static final double FADE_SECONDS = 0.1;

  private final Mixer mixer;
  private final AssetCache library;
  private @Nullable Recording recording;
  private @Nullable Runnable stopper;
  private @Nullable AudioBufferSourceNode source;
  private double playedSeconds;
  private double lastTime;
  private double lastSpeed;

  LoopPlayer(Mixer mixer, AssetCache library) {
    this.mixer = mixer;
    this.library = library;
  }

  /** Call it every frame. */
  @Override
  public void play(Recording wanted, double speed) {
    if (!wanted.equals(recording)) {
      rewind();
      recording = wanted;
    }
    Sound sound = library.sound(wanted.sound());
    if (sound == null) {
      return;
    }
    double now = mixer.context.getCurrentTime();
    AudioBufferSourceNode playing = source;
    if (playing == null) {
      playing = start(wanted, sound.bufferAt(0), now);
    } else {
      playedSeconds += (now - lastTime) * lastSpeed;
    }
    playing.getPlaybackRate().setValue((float) speed);
    source = playing;
    lastTime = now;
    lastSpeed = speed;
  }

  /** Stops, and keeps the place. */
  void stop() {
    if (stopper != null) {
      stopper.run();
    }
    stopper = null;
    source = null;
  }

  void rewind() {
    stop();
    playedSeconds = 0;
  }

  private AudioBufferSourceNode start(Recording wanted, AudioBuffer buffer, double now) {
    AudioBufferSourceNode started = mixer.context.createBufferSource();
    GainNode gain = mixer.context.createGain();
    started.setBuffer(buffer);
    started.setLoop(true);
    started.setLoopStart(wanted.start(buffer.getDuration()));
    started.setLoopEnd(wanted.end(buffer.getDuration()));
    if (playedSeconds > 0) {
      // Starting in the middle of a wave would click.
      fade(gain, 0, 1, now);
    }
    started.connect(gain);
    gain.connect(mixer.music);
    AudioOutput.disconnectAtEnd(started, gain);
    started.start(now, wanted.placeAfter(playedSeconds, buffer.getDuration()));
    stopper =
        () -> {
          double time = mixer.context.getCurrentTime();
          fade(gain, gain.getGain().getValue(), 0, time);
          started.stop(time + FADE_SECONDS);
        };
    return started;
  }

  private static void fade(GainNode gain, float from, float to, double time) {
    gain.getGain().cancelScheduledValues(time);
    gain.getGain().setValueAtTime(from, time);
    gain.getGain().linearRampToValueAtTime(to, time + FADE_SECONDS);
  }
}
