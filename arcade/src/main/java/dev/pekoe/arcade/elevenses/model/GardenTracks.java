package dev.pekoe.arcade.elevenses.model;

/** Tracks 1 to 5. Nothing on them needs more than the keys that drive and brake. */
final class GardenTracks {
  private GardenTracks() {}

  static Track get(int index) {
    return switch (index) {
      case 0 -> lawn().build("Across the Lawn", Place.GARDEN, Load.TEA);
      case 1 -> bridges().build("The Rope Bridge", Place.GARDEN, Load.TEA);
      case 2 -> seesaws().build("Ups and Downs", Place.GARDEN, Load.PLATES);
      case 3 -> eggs().build("Egg and Spoon", Place.GARDEN, Load.EGGS);
      default -> pond().build("The Lily Pond", Place.GARDEN, Load.TEA);
    };
  }

  /** Flat out, its first ten seconds have a wobble, a hop, a rattle and a leap. */
  private static TrackBuilder lawn() {
    TrackBuilder track = new TrackBuilder();
    track.flat(200).hill(600, 24).flat(200).hill(900, 70).flat(200);
    track.jump(420, 96, 380, -96).flat(400).hill(380, 34).hill(380, 34).flat(300);
    track.on(Surface.COBBLES).flat(600).on(Surface.FLOOR).flat(200);
    track
        .jump(520, 110, 700, -170)
        .flat(400)
        .curve(1000, 170)
        .flat(200)
        .curve(1100, -210)
        .flat(300);
    track.hill(600, 40).hill(600, 50).hill(600, 40).flat(400);
    return track.curve(900, 110).jump(480, 110, 1100, -280).flat(400);
  }

  private static TrackBuilder bridges() {
    TrackBuilder track = new TrackBuilder();
    track.flat(400).bridge(500, 0, 16).flat(500).curve(900, 110).flat(300);
    track.bridge(800, 0, 36).flat(500).hop(60).flat(300);
    track.bridge(600, -50, 20).flat(360).bridge(600, 40, 24).flat(500);
    track.curve(1000, 140).flat(300).bridge(1200, 0, 80).flat(600);
    return track
        .cobbles(1100, -200)
        .flat(300)
        .bridge(700, 0, 36)
        .flat(500)
        .bridge(500, 0, 20)
        .flat(700);
  }

  private static TrackBuilder seesaws() {
    TrackBuilder track = new TrackBuilder();
    track.flat(500).seesaw(480, 26).flat(700).cobbles(800, 0).flat(300);
    track.seesaw(640, 46).flat(700).curve(800, 90).flat(300);
    track.seesaw(480, 30).flat(300).seesaw(480, 30).flat(300).seesaw(480, 30).flat(600);
    track.curve(900, -130).flat(400).seesaw(720, 60).flat(700).hop(44).flat(400);
    return track.seesaw(800, 84).flat(700).seesaw(480, 40).flat(700);
  }

  /** The balls come after the last gap, since a trolley that landed among them would overturn. */
  private static TrackBuilder eggs() {
    TrackBuilder track = new TrackBuilder();
    track.flat(300).hill(420, 34).hill(420, 34).curve(800, -90).flat(200);
    track.ramp(300, 40).gap(130, -60).flat(600).hill(700, 70).hill(400, 44).flat(200);
    track.on(Surface.COBBLES).flat(500).curve(900, -170).on(Surface.FLOOR).flat(300);
    track.ramp(300, 44).gap(170, -70).flat(600).hill(380, 48).hill(380, 48).hill(380, 48);
    track
        .curve(900, 130)
        .jump(400, 110, 600, -220)
        .flat(600)
        .ramp(360, 70)
        .gap(240, -110)
        .flat(900);
    track.put(ContraptionKind.BALLS, 100, 2, 64, 120).flat(600).curve(900, -120);
    return track.put(ContraptionKind.BALLS, 300, 1, 64, 0).flat(700);
  }

  private static TrackBuilder pond() {
    TrackBuilder track = new TrackBuilder();
    track.flat(400).rafts(1, 360, 2).flat(500).cobbles(800, 0).flat(300);
    track.rafts(3, 300, 2).flat(500).on(Surface.COBBLES).curve(800, 90).on(Surface.FLOOR);
    track.flat(200).curve(900, -120).flat(300).rafts(4, 280, 2).flat(500);
    track.bridge(700, 0, 26).flat(300).rafts(2, 440, 2).flat(400).jump(400, 60, 400, -60).flat(500);
    return track.rafts(7, 280, 2).flat(800);
  }
}
