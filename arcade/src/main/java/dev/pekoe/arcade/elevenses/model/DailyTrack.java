package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;

/** Makes a track from a date, by joining stretches that are each known to be passable. */
public final class DailyTrack {
  private static final int LENGTH = 12_000;
  private static final int FEATURES = 13;
  private static final List<String> FIRST_WORDS =
      List.of("Vicar's", "Duchess's", "Butler's", "Colonel's", "Cook's", "Aunt's", "Bishop's");
  private static final List<String> LAST_WORDS =
      List.of(
          "Errand", "Short Cut", "Folly", "Dash", "Detour", "Wager", "Constitutional", "Regret");

  private DailyTrack() {}

  /** The track for a date, such as 20270131, or for any other seed. */
  public static Track of(int date) {
    Rng random = new Rng(date);
    Place place = Place.values()[random.nextInt(Place.values().length)];
    Load load = Load.values()[random.nextInt(Load.values().length)];
    String title = "The " + oneOf(FIRST_WORDS, random) + " " + oneOf(LAST_WORDS, random);
    List<Integer> unused = new ArrayList<>();
    for (int feature = 0; feature < FEATURES; feature++) {
      unused.add(feature);
    }
    TrackBuilder track = new TrackBuilder().flat(300);
    while (track.length() < LENGTH && !unused.isEmpty()) {
      track.flat(300);
      add(track, unused.remove(random.nextInt(unused.size())), random);
      track.flat(300);
    }
    return track.build(title, place, load);
  }

  private static void add(TrackBuilder track, int feature, Rng random) {
    int size = random.nextInt(11);
    switch (feature) {
      case 0 -> track.hill(520, 30 + 2 * size).hill(600, 60 - 2 * size);
      case 1 -> track.on(Surface.COBBLES).curve(800, 60 + 8 * size).on(Surface.FLOOR);
      case 2 -> track.flat(300).ramp(320, 50).gap(150 + 10 * size, -80).flat(400);
      case 3 -> track.bridge(500 + 40 * size, 0, 18 + 3 * size);
      case 4 -> track.seesaw(480 + 20 * size, 28 + 3 * size).flat(200);
      case 5 -> track.stairs(4 + size / 2, 90, 16).flat(200);
      case 6 -> track.rafts(2 + size / 4, 300, 2 + size / 6);
      case 7 -> track.put(ContraptionKind.GONG, 500, 130, 320, 75, 42, 9 * size).flat(900);
      case 8 -> track.lift(380, size % 2 == 0 ? 200 + 20 * size : -200 - 20 * size, 0, 20);
      case 9 -> track.belt(600, size % 2 == 0 ? 200 : -200);
      case 10 -> track.on(Surface.POLISH).curve(900, -80 - 8 * size).flat(300).on(Surface.FLOOR);
      case 11 -> track.flat(300).springboard(160, 440 + 10 * size).gap(240, 8 * size).flat(700);
      default -> track.curve(700, -110).put(ContraptionKind.LOOP, 500, 290 + 6 * size).flat(1100);
    }
  }

  private static String oneOf(List<String> words, Rng random) {
    return words.get(random.nextInt(words.size()));
  }
}
