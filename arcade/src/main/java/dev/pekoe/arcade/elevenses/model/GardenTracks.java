package dev.pekoe.arcade.elevenses.model;

/** Tracks 1 to 5. Nothing on them needs more than the keys that drive and brake. */
final class GardenTracks {
  private GardenTracks() {}

  static Track get(int index) {
    return switch (index) {
      case 0 -> lawn().build("Across the Lawn", Place.GARDEN, Load.TEA);
      case 1 -> bridges().build("The Rope Bridge", Place.GARDEN, Load.TEA);
      case 2 -> seesaws().build("Ups and Downs", Place.GARDEN, Load.PLATES);
      case 3 -> croquet().build("Croquet, Anyone?", Place.GARDEN, Load.EGGS);
      default -> pond().build("The Lily Pond", Place.GARDEN, Load.TEA);
    };
  }

  private static TrackBuilder lawn() {
    TrackBuilder track = new TrackBuilder();
    track.flat(200).hill(440, 26).flat(160).hill(800, 80).flat(200);
    track.ramp(300, 44).ramp(60, -44).flat(700);
    track.on(Surface.COBBLES).flat(600).on(Surface.FLOOR).flat(200);
    track.curve(900, 170).flat(200).curve(900, -230).flat(300);
    track.ramp(340, 64).ramp(120, -84).curve(700, -70).flat(300);
    track.hill(520, 40).hill(520, 50).hill(520, 40).flat(300);
    track.curve(800, 130).ramp(300, 50).ramp(100, -70).curve(800, -130).flat(400);
    return track;
  }

  private static TrackBuilder bridges() {
    TrackBuilder track = new TrackBuilder();
    track.flat(400).bridge(440, 0, 26).flat(400).curve(700, 110).flat(200);
    track.bridge(760, 0, 60).flat(400).hill(600, 50).flat(200);
    track.bridge(600, -90, 40).flat(260).bridge(600, 60, 45).flat(400);
    track.curve(800, 140).flat(240).bridge(1200, 0, 120).flat(500);
    track.curve(900, -200).flat(200).bridge(500, 0, 50).flat(400);
    return track;
  }

  private static TrackBuilder seesaws() {
    TrackBuilder track = new TrackBuilder();
    track.flat(500).seesaw(480, 30).flat(700).hill(700, 50).flat(300);
    track.seesaw(640, 55).flat(700).curve(700, 90).flat(300);
    track.seesaw(480, 36).flat(260).seesaw(480, 36).flat(600).curve(800, -130).flat(400);
    track.seesaw(800, 90).flat(800);
    return track;
  }

  private static TrackBuilder croquet() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.BALLS, 400, 3, 48, 60).flat(900).curve(700, -90).flat(200);
    track.ramp(260, 36).gap(130, -50).flat(600).hill(700, 70);
    track.put(ContraptionKind.BALLS, 250, 6, 44, 10).flat(700).curve(900, -170).flat(200);
    track.ramp(260, 40).gap(150, -60).flat(600).hill(460, 36).hill(460, 36).curve(700, 110);
    track.put(ContraptionKind.BALLS, 250, 1, 140, 0).flat(500).curve(900, -150).flat(200);
    track.ramp(300, 50).gap(190, -80).flat(700);
    return track;
  }

  private static TrackBuilder pond() {
    TrackBuilder track = new TrackBuilder();
    track.flat(400).rafts(1, 360, 3).flat(400).hill(700, 60).flat(200);
    track.rafts(3, 300, 3).flat(400).on(Surface.COBBLES).curve(700, 90).on(Surface.FLOOR);
    track.flat(200).curve(700, -120).flat(300).rafts(4, 260, 4).flat(400);
    track.hill(600, 50).flat(300).rafts(6, 280, 5).flat(600);
    return track;
  }
}
