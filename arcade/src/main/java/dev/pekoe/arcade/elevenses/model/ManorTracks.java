package dev.pekoe.arcade.elevenses.model;

/** Tracks 6 to 10. */
final class ManorTracks {
  private ManorTracks() {}

  static Track get(int index) {
    return switch (index) {
      case 0 -> stairs().build("The Grand Staircase", Place.MANOR, Load.TEA);
      case 1 -> dominoes().build("The Games Room", Place.MANOR, Load.TEA);
      case 2 -> gongs().build("The Dinner Gong", Place.MANOR, Load.PLATES);
      case 3 -> lifts().build("The Dumb Waiter", Place.MANOR, Load.TEA);
      default -> ballroom().build("The Ballroom", Place.MANOR, Load.CAKE);
    };
  }

  private static TrackBuilder stairs() {
    TrackBuilder track = new TrackBuilder();
    track.flat(400).stairs(3, 110, 14).flat(600).stairs(7, 90, 18).flat(700);
    track.stairs(6, 110, -8).flat(600).stairs(5, 70, 22).flat(400).stairs(5, 70, 22).flat(700);
    track.curve(900, 150).flat(400).stairs(18, 76, 22).flat(900);
    return track;
  }

  private static TrackBuilder dominoes() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.DOMINOES, 400, 5, 100, 0, 90).flat(1400).hill(700, 60);
    track.put(ContraptionKind.DOMINOES, 300, 1, 300, 0, 80).flat(340).gap(200, 0).flat(800);
    track.curve(700, 100).put(ContraptionKind.DOMINOES, 300, 10, 90, 5, 90).flat(1900);
    track.curve(800, -140).put(ContraptionKind.DOMINOES, 400, 5, 120, 60, 90);
    track.flat(1200).gap(240, 0).flat(1000);
    return track;
  }

  private static TrackBuilder gongs() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.GONG, 900, 150, 320, 70, 44, 20).flat(1600).hill(700, 60);
    track.put(ContraptionKind.GONG, 700, 120, 320, 75, 40, 0).flat(1400).curve(700, -100);
    track.put(ContraptionKind.GONG, 600, 120, 300, 75, 40, 50);
    track.put(ContraptionKind.GONG, 1500, 120, 300, 75, 40, 0).flat(2100).hill(700, 60);
    track.put(ContraptionKind.GONG, 800, 100, 440, 70, 50, 30).flat(1500);
    return track;
  }

  private static TrackBuilder lifts() {
    TrackBuilder track = new TrackBuilder();
    track.flat(600).lift(340, 300, 0, 20).flat(700).hill(700, 60).flat(400);
    track.lift(320, -520, 0, 22).flat(600).stairs(4, 100, 14).flat(600);
    track.lift(320, 160, 700, 28).flat(600).hill(600, 44).flat(400);
    track.lift(300, 700, 0, 22).flat(800);
    return track;
  }

  private static TrackBuilder ballroom() {
    TrackBuilder track = new TrackBuilder();
    track.flat(400).on(Surface.POLISH).flat(600).hill(900, -70).flat(400).hill(900, 50);
    track.on(Surface.FLOOR).flat(400).curve(900, 180).flat(200);
    track.on(Surface.POLISH).curve(1100, -260).ramp(360, 50).gap(200, -70).flat(800);
    track.hill(640, 36).hill(640, 36).on(Surface.FLOOR).flat(400);
    track.on(Surface.POLISH).curve(1000, -120).flat(800);
    return track;
  }
}
