package dev.pekoe.arcade.elevenses.model;

/** Tracks 11 to 15, which reward leaning in the air. */
final class WillowTracks {
  private WillowTracks() {}

  static Track get(int index) {
    return switch (index) {
      case 0 -> gaps().build("Mind the Gap", Place.WILLOW, Load.TEA);
      case 1 -> steam().build("Full Steam", Place.WILLOW, Load.TEA);
      case 2 -> belts().build("The Mill Race", Place.WILLOW, Load.GLASSES);
      case 3 -> springs().build("Spring in Your Step", Place.WILLOW, Load.PLATES);
      default -> loops().build("Loop the Loop", Place.WILLOW, Load.TEA);
    };
  }

  private static TrackBuilder gaps() {
    TrackBuilder track = new TrackBuilder();
    track.flat(700).ramp(360, 50).gap(200, -50).flat(1000);
    track.ramp(420, 76).gap(300, -50).ramp(500, -70).flat(500);
    track.curve(1100, 170).flat(600).gap(160, -60).flat(800).gap(180, -80).flat(800);
    track.ramp(460, 100).gap(360, -40).ramp(500, -90).flat(500).curve(1100, -180).flat(200);
    return track
        .ramp(600, 140)
        .gap(400, -80)
        .ramp(600, -200)
        .curve(400, -50)
        .flat(900)
        .gap(140, -40)
        .flat(800);
  }

  private static TrackBuilder steam() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.FAN, 700, 240, 420, 80, 0).flat(1500);
    track.ramp(360, 40).putAt(ContraptionKind.FAN, 250, -200, 500, 700, 60, 0).gap(500, -40);
    track.flat(1000).put(ContraptionKind.FAN, 450, 400, 500, 50, 0).bridge(900, 0, 30).flat(500);
    track.ramp(360, 50).putAt(ContraptionKind.FAN, 350, -200, 700, 900, 90, 0).gap(800, 70);
    track.flat(1100).put(ContraptionKind.FAN, 400, 700, 400, 0, -30).flat(1500);
    track.ramp(400, 60).putAt(ContraptionKind.FAN, 600, -300, 1200, 1000, 80, 0).gap(1200, -60);
    return track
        .ramp(500, -70)
        .flat(900)
        .put(ContraptionKind.FAN, 300, 600, 400, 0, 30)
        .flat(1200)
        .rafts(3, 320, 2)
        .flat(900);
  }

  private static TrackBuilder belts() {
    TrackBuilder track = new TrackBuilder();
    track.flat(500).belt(700, 160).flat(600).belt(700, -200).flat(400);
    track.rafts(3, 300, 1).flat(300).belt(600, 240).belt(600, -240).belt(600, 240);
    track.flat(500).curve(900, -100).belt(1200, 300);
    track.ramp(400, 50).gap(300, -70).flat(1100).belt(800, -280).flat(400);
    return track.bridge(700, 0, 22).flat(300).belt(900, 260).flat(300).belt(600, -260).flat(400);
  }

  private static TrackBuilder springs() {
    TrackBuilder track = new TrackBuilder();
    track.flat(700).springboard(160, 320).flat(1300);
    track.springboard(160, 480).gap(280, 70).flat(1300);
    track.springboard(160, 640).gap(320, 180).flat(1000).curve(1000, -140).flat(500);
    track.springboard(160, 440).gap(260, 0).flat(700).springboard(160, 440).gap(260, 0).flat(1500);
    track.bridge(800, 0, 30).flat(600);
    return track.springboard(160, 820).gap(640, 260).flat(1500).springboard(160, 360).flat(1300);
  }

  private static TrackBuilder loops() {
    TrackBuilder track = new TrackBuilder();
    track.flat(300).curve(1000, -140).put(ContraptionKind.LOOP, 700, 320).flat(1600);
    track.ramp(400, 60).gap(240, -70).flat(900).bridge(700, 0, 26).flat(500);
    track.curve(1000, -160).put(ContraptionKind.LOOP, 600, 280);
    track.put(ContraptionKind.LOOP, 1600, 380).flat(2600);
    return track.put(ContraptionKind.SHELF, 0, 300, 6).flat(300).gap(200, -40).flat(1000);
  }
}
