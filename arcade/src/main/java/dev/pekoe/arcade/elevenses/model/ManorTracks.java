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
    track.flat(400).stairs(3, 110, 12).flat(700).stairs(7, 90, 16).flat(900);
    track.stairs(6, 110, -6).flat(700).stairs(5, 70, 18).flat(600).stairs(5, 70, 18).flat(800);
    track.curve(1100, 170).flat(300).stairs(8, 130, -7).flat(700);
    return track.stairs(20, 80, 20).flat(900).stairs(3, 160, 30).flat(900);
  }

  private static TrackBuilder dominoes() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.DOMINOES, 400, 5, 110, 0, 90).flat(1500).stairs(4, 110, 12).flat(360);
    track.put(ContraptionKind.DOMINOES, 500, 1, 340, 0, 80).flat(520).gap(280, 0).flat(800);
    track.curve(900, 100).put(ContraptionKind.DOMINOES, 400, 10, 100, 10, 90).flat(2400);
    track.curve(1000, -140).put(ContraptionKind.DOMINOES, 400, 5, 120, 60, 90);
    track.flat(1180).gap(290, 0).flat(900).hop(50);
    return track.put(ContraptionKind.DOMINOES, 500, 3, 400, 0, 95).flat(520).gap(1100, 0).flat(700);
  }

  /** The first two gongs just miss a trolley that goes flat out, to show what is to come. */
  private static TrackBuilder gongs() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.GONG, 900, 190, 340, 70, 44, 75).flat(1900);
    track.put(ContraptionKind.GONG, 500, 130, 340, 75, 40, 25).flat(1300);
    track.put(ContraptionKind.GONG, 800, 130, 340, 75, 40, 70).flat(1300).stairs(5, 110, 10);
    track.put(ContraptionKind.GONG, 900, 130, 320, 75, 40, 50);
    track.put(ContraptionKind.GONG, 2100, 130, 320, 75, 40, 15).flat(2700).hop(40);
    track.put(ContraptionKind.GONG, 1000, 110, 460, 70, 50, 30).flat(1700).bridge(700, 0, 24);
    return track.put(ContraptionKind.GONG, 1000, 130, 340, 80, 34, 0).flat(2000);
  }

  /**
   * The way through the kitchens comes first, so that nobody is at a shaft before they can stop.
   */
  private static TrackBuilder lifts() {
    TrackBuilder track = new TrackBuilder();
    track.flat(300).stairs(3, 120, 8).flat(400).belt(700, -120).flat(300).cobbles(600, 0);
    track.flat(900).lift(400, 300, 0, 20).flat(600).hop(40).flat(700);
    track.lift(380, -480, 0, 24).flat(500).stairs(4, 100, 12).flat(700);
    return track.lift(380, 160, 700, 28).flat(800).lift(340, 700, 0, 24).flat(600);
  }

  private static TrackBuilder ballroom() {
    TrackBuilder track = new TrackBuilder();
    track.flat(500).on(Surface.POLISH).flat(600).hill(900, -70).flat(400).hill(900, 40);
    track.on(Surface.FLOOR).flat(400).curve(1000, 180).flat(200);
    track.on(Surface.POLISH).curve(1100, -260).ramp(400, 70).gap(260, -100).flat(800);
    track.hill(560, 36).hill(560, 36).on(Surface.FLOOR).flat(500).curve(900, 140);
    track.on(Surface.POLISH).curve(900, -200).jump(400, 80, 600, -130).flat(400);
    return track.hill(700, 40).curve(1000, -100).flat(800);
  }
}
