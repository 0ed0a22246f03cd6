package dev.pekoe.audio;

import dev.pekoe.audio.internal.Recording;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A piece of music, made of tracks. Each track plays one sound at different pitches, following a
 * pattern that loops independently, and joins in when the {@link Music#intensity} is high enough.
 *
 * <p>Each character of a pattern is a sixteenth note. A {@code .} is a rest, and {@code 0} to
 * {@code 9} and {@code a} to {@code z} are degrees of the minor scale, counted from the pitch at
 * which the sound was recorded. Spaces are ignored.
 *
 * <p>A song can instead be {@link #recorded}, which loops one sound file.
 */
public final class Song {
  private static final double STEPS_PER_BAR = 16;
  private static final List<Integer> MINOR_SCALE = List.of(0, 2, 3, 5, 7, 8, 10);

  private record Track(String sound, double volume, double from, String pattern, boolean tuned) {}

  final double stepSeconds;
  private final int[] chords;
  private final List<Track> tracks;
  private final @Nullable Recording recording;

  /**
   * Creates a song with no tracks. Each chord lasts one bar, and is the number of scale degrees by
   * which the notes are transposed. Throws unless the tempo is from 10 to 1,000 beats a minute.
   */
  public Song(double beatsPerMinute, int... chords) {
    this(15 / beatsPerMinute, chords.length == 0 ? new int[] {0} : chords.clone(), List.of(), null);
    if (!(beatsPerMinute >= 10 && beatsPerMinute <= 1000)) {
      throw new IllegalArgumentException("A song needs from 10 to 1,000 beats a minute");
    }
  }

  private Song(
      double stepSeconds, int[] chords, List<Track> tracks, @Nullable Recording recording) {
    this.stepSeconds = stepSeconds;
    this.chords = chords;
    this.tracks = tracks;
    this.recording = recording;
  }

  /** Creates a song that loops a whole sound file without a gap. */
  public static Song recorded(String sound) {
    return recorded(sound, 0, Double.POSITIVE_INFINITY);
  }

  /**
   * Creates a song that plays a sound file from its start, and then loops the part between two
   * times, in seconds.
   */
  public static Song recorded(String sound, double loopFrom, double loopTo) {
    if (!(loopFrom >= 0 && loopTo > loopFrom)) {
      throw new IllegalArgumentException(
          "The loop of " + sound + " must start at 0 s or later, and end after it starts");
    }
    return new Song(1, new int[] {0}, List.of(), new Recording(sound, loopFrom, loopTo));
  }

  /**
   * Its file, or null if it is made of patterns.
   *
   * @hidden
   */
  @Internal("the page plays it")
  public @Nullable Recording recording() {
    return recording;
  }

  /**
   * Returns a copy with one more track, whose notes are transposed by the chords. The track plays
   * while the intensity is at least {@code from}.
   */
  public Song notes(String sound, double volume, double from, String pattern) {
    return with(new Track(sound, volume, from, pattern.replace(" ", ""), true));
  }

  /**
   * Returns a copy with one more track that ignores the chords, such as drums. The track plays
   * while the intensity is at least {@code from}.
   */
  public Song beats(String sound, double volume, double from, String pattern) {
    return with(new Track(sound, volume, from, pattern.replace(" ", ""), false));
  }

  /**
   * Returns the pitch, as a multiplier, of a degree of the minor scale: 1 for degree 0, and 2 for
   * degree 7.
   */
  public static double pitch(int degree) {
    int octave = Maths.floor(degree / 7.0);
    return Maths.pow(2, octave + MINOR_SCALE.get(degree - 7 * octave) / 12.0);
  }

  /**
   * The key of each track's sound.
   *
   * @hidden
   */
  @Internal("the test kit checks a song's keys")
  public List<String> sounds() {
    return recording != null
        ? List.of(recording.sound())
        : tracks.stream().map(Track::sound).toList();
  }

  private Song with(Track track) {
    if (recording != null) {
      throw new IllegalArgumentException(
          recording.sound() + " is recorded, so you cannot add tracks to it");
    }
    boolean valid = !track.pattern().isEmpty();
    for (char step : track.pattern().toCharArray()) {
      valid &= step == '.' || degreeOf(step) >= 0;
    }
    if (!valid) {
      throw new IllegalArgumentException(
          "The pattern of " + track.sound() + " must be dots, digits and lowercase letters");
    }
    if (!(track.volume() >= 0 && track.volume() <= 100)) {
      throw new IllegalArgumentException(
          track.sound() + " needs a volume from 0 to 100, but got " + track.volume());
    }
    List<Track> all = new ArrayList<>(tracks);
    all.add(track);
    return new Song(stepSeconds, chords, all, null);
  }

  /** Gives each sound of a step, which may be negative. */
  void play(int step, Music music, Consumer<SoundCue> cues) {
    int chord = chords[Maths.floorMod(Maths.floor(step / STEPS_PER_BAR), chords.length)];
    for (Track track : tracks) {
      int degree = degreeOf(track.pattern().charAt(Maths.floorMod(step, track.pattern().length())));
      if (degree >= 0 && music.intensity() >= track.from()) {
        cues.accept(
            new SoundCue(
                track.sound(),
                track.volume(),
                pitch(degree + (track.tuned() ? chord : 0)) * Math.abs(music.speed()),
                0,
                0));
      }
    }
  }

  private static int degreeOf(char step) {
    return step >= '0' && step <= '9'
        ? step - '0'
        : step >= 'a' && step <= 'z' ? step - 'a' + 10 : -1;
  }
}
