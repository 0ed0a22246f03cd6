package dev.pekoe.web.internal.audio;

import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.audio.Music;
import dev.pekoe.audio.Sequencer;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.audio.internal.Recording;
import dev.pekoe.internal.Lists;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.Sound;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.dom.Notices;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.GainNode;

/** Plays sound cues and music through Web Audio. */
public final class AudioOutput {
  private static final int MOST_VOICES = 24;
  private static final int MOST_PAGE_VOICES = 3;
  private static final double FULL_VOICES = 6;

  /** Long enough to avoid a click, and too short to hear as a fade. */
  private static final double RAMP_SECONDS = 0.015;

  /** A context takes a moment to start. The sound of the key that started it should still play. */
  private static final double WAKING_MS = 300;

  private record Voice(AudioBufferSourceNode source, GainNode gain, double volume, double endsAt) {}

  private final AssetCache library;
  private final Settings settings;
  private final SilentSwitch silentSwitch;
  private final List<Voice> effects = new ArrayList<>();
  private final List<Voice> notes = new ArrayList<>();
  private final List<Voice> pageSounds = new ArrayList<>();
  private Sequencer sequencer = new Sequencer();
  private @Nullable Mixer mixer;
  private @Nullable LoopPlayer loopPlayer;
  private double wokenAtMs;

  public AudioOutput(AssetCache library, Settings settings, Notices notices) {
    this.library = library;
    this.settings = settings;
    silentSwitch = new SilentSwitch(notices);
    Dom.on(HTMLDocument.current(), "visibilitychange", this::applySettings);
    // Browsers start sound only in a gesture, and may suspend it again at any time.
    for (String gesture : List.of("keydown", "pointerdown", "pointerup")) {
      Window.current().addEventListener(gesture, event -> wake(), true);
    }
  }

  public void applySettings() {
    if (settings.isOn(Settings.Setting.MUTED)) {
      stopAll();
    }
    if (mixer != null) {
      mixer.setVolumes(settings);
      silentSwitch.pass(
          !settings.isOn(Settings.Setting.MUTED)
              && settings.get(Settings.Setting.VOLUME) > 0
              && settings.get(Settings.Setting.EFFECTS) + settings.get(Settings.Setting.MUSIC) > 0
              && !Browser.isHidden());
    }
  }

  public void stopAll() {
    stop(effects, 0);
    stopMusic();
  }

  private void stopMusic() {
    stop(notes, 0);
    if (loopPlayer != null) {
      loopPlayer.stop();
    }
  }

  /** Stops everything, and makes the next music start from its first step. */
  public void reset() {
    stopAll();
    sequencer = new Sequencer();
    if (loopPlayer != null) {
      loopPlayer.rewind();
    }
  }

  /** A cue that cannot be heard now is dropped, never kept for later. */
  public void play(List<SoundCue> cues) {
    forgetEnded();
    for (SoundCue cue : Lists.slice(cues, 0, Math.min(cues.size(), MOST_VOICES))) {
      Sound sound = library.sound(cue.key());
      Mixer out = audible();
      if (sound != null && out != null) {
        double now = out.context.getCurrentTime();
        // In a crowd each new sound is quieter, so that a long chain does not lean on the limiter.
        double share = Math.sqrt(FULL_VOICES / Math.max(FULL_VOICES, effects.size()));
        start(
            out,
            out.effects,
            effects,
            sound,
            new SoundCue(cue.key(), share * cue.volume(), cue.pitch(), cue.pan(), cue.tick()),
            now);
        stop(effects, MOST_VOICES);
      }
    }
  }

  /** Plays a menu's sound. It goes on as the game is paused, started or left. */
  public void playForPage(String key, double volume) {
    Sound sound = library.sound(key);
    Mixer out = audible();
    if (sound != null && out != null) {
      SoundCue cue = new SoundCue(key, volume, 1, 0, 0);
      start(out, out.effects, pageSounds, sound, cue, out.context.getCurrentTime());
      stop(pageSounds, MOST_PAGE_VOICES);
    }
  }

  /** Call it every frame. With null the music stops, and keeps its place. */
  public void play(@Nullable Music music) {
    Mixer out = audible();
    if (music == null || out == null) {
      stopMusic();
      return;
    }
    Recording recording = music.song().recording();
    if (loopPlayer != null && recording != null) {
      recording.playOn(loopPlayer, Math.abs(music.speed()));
    } else if (loopPlayer != null) {
      loopPlayer.stop();
    }
    sequencer.advance(
        music,
        out.context.getCurrentTime(),
        (cue, time) -> {
          Sound sound = library.sound(cue.key());
          if (sound != null) {
            start(out, out.music, notes, sound, cue, time);
          }
        });
  }

  /** A gamepad's button sends no event, so its poller calls this. */
  public void wake() {
    if (mixer == null && mayStart()) {
      mixer = new Mixer();
      loopPlayer = new LoopPlayer(mixer, library);
      applySettings();
    }
    if (mixer != null && !mixer.isRunning()) {
      wokenAtMs = Performance.now();
      resume(mixer.context);
    }
  }

  private void forgetEnded() {
    if (mixer != null) {
      double now = mixer.context.getCurrentTime();
      effects.removeIf(voice -> voice.endsAt() <= now);
      notes.removeIf(voice -> voice.endsAt() <= now);
      pageSounds.removeIf(voice -> voice.endsAt() <= now);
    }
  }

  private @Nullable Mixer audible() {
    return mixer != null
            && !settings.isOn(Settings.Setting.MUTED)
            && (mixer.isRunning() || Performance.now() - wokenAtMs < WAKING_MS)
        ? mixer
        : null;
  }

  private static void start(
      Mixer out, GainNode bus, List<Voice> voices, Sound sound, SoundCue cue, double time) {
    AudioBufferSourceNode source = out.context.createBufferSource();
    GainNode gain = out.context.createGain();
    AudioNode last = cue.pan() == 0 ? gain : panner(out.context, gain, cue.pan());
    AudioBuffer buffer = sound.bufferAt(cue.pan());
    double volume = cue.volume() * sound.gainAt(cue.pan());
    source.setBuffer(buffer);
    source.getPlaybackRate().setValue((float) cue.pitch());
    gain.getGain().setValue((float) volume);
    source.connect(gain);
    last.connect(bus);
    disconnectAtEnd(source, last);
    source.start(time);
    voices.add(new Voice(source, gain, volume, time + buffer.getDuration() / cue.pitch()));
  }

  /** Fades out the oldest voices, until only so many are left. */
  private void stop(List<Voice> voices, int kept) {
    while (mixer != null && voices.size() > kept) {
      double now = mixer.context.getCurrentTime();
      Voice voice = voices.remove(0);
      voice.gain().getGain().setValueAtTime((float) voice.volume(), now);
      voice.gain().getGain().linearRampToValueAtTime(0, now + RAMP_SECONDS);
      voice.source().stop(now + RAMP_SECONDS);
    }
  }

  @JSBody(
      params = {"context", "input", "pan"},
      script = "return input.connect(new StereoPannerNode(context, {pan: pan}));")
  private static native AudioNode panner(AudioContext context, AudioNode input, double pan);

  @JSBody(
      params = {"source", "node"},
      script = "source.onended = function () { node.disconnect(); };")
  static native void disconnectAtEnd(AudioBufferSourceNode source, AudioNode node);

  /** Not every key counts as a gesture, and a context made without one logs a warning. */
  @JSBody(
      script =
          "return !!window.AudioContext && (!navigator.userActivation ||"
              + " navigator.userActivation.hasBeenActive);")
  private static native boolean mayStart();

  @JSBody(params = "context", script = "context.resume().catch(function () {});")
  private static native void resume(AudioContext context);
}
