package dev.pekoe.arcade.elevenses.model;

/** Tracks 11 to 15, which need leaning in the air. */
final class WillowTracks {
  private WillowTracks() {}

  static Track get(int index) {
    return switch (index) {
      case 0 -> gaps().build("Mind the Gap", Place.WILLOW, Load.TEA);
      case 1 -> steam().build("Full Steam", Place.WILLOW, Load.TEA);
      case 2 -> belts().build("The Mill Race", Place.WILLOW, Load.GLASSES);
      case 3 -> springs().build("Spring in Your Step", Place.WILLOW, Load.EGGS);
      default -> loops().build("Loop the Loop", Place.WILLOW, Load.TEA);
    };
  }

  private static TrackBuilder gaps() {
    TrackBuilder track = new TrackBuilder();
    track.flat(700).ramp(300, 44).gap(190, -60).flat(700).flat(300);
    track.ramp(320, 56).gap(260, -80).curve(600, -60).flat(300);
    track.curve(900, 170).flat(500).gap(200, -90).flat(600).gap(220, -100);
    track.flat(700).ramp(340, 70).gap(300, -70).flat(700).hill(700, 60);
    track.curve(900, -180).ramp(420, 100).gap(440, -150).curve(800, -120).flat(600);
    return track;
  }

  private static TrackBuilder steam() {
    TrackBuilder track = new TrackBuilder();
    track.put(ContraptionKind.FAN, 700, 240, 420, 80, 0).flat(1300).flat(300);
    track.ramp(300, 40).putAt(ContraptionKind.FAN, 250, -200, 500, 700, 70, 0).gap(500, -40);
    track.flat(800).hill(700, 60).flat(400);
    track.ramp(300, 44).putAt(ContraptionKind.FAN, 350, -200, 700, 900, 105, 0).gap(800, 110);
    track.flat(900).put(ContraptionKind.FAN, 400, 700, 400, 0, -20).flat(1100);
    track.ramp(300, 40).putAt(ContraptionKind.FAN, 600, -300, 1200, 900, 85, 0).gap(1200, -80);
    return track.flat(900);
  }

  private static TrackBuilder belts() {
    TrackBuilder track = new TrackBuilder();
    track.flat(500).belt(700, 160).flat(600).belt(700, -200).flat(400);
    track.hill(800, 60).flat(300).belt(500, 240).belt(500, -240).belt(500, 240);
    track.flat(500).curve(800, -100).belt(1000, 300);
    track.ramp(360, 44).gap(320, -70).flat(900).belt(700, -280).flat(400);
    return track;
  }

  private static TrackBuilder springs() {
    TrackBuilder track = new TrackBuilder();
    track.flat(700).put(ContraptionKind.SPRINGBOARD, 0, 160, 420).flat(900).flat(500);
    track.put(ContraptionKind.SPRINGBOARD, 0, 160, 600).flat(160).gap(280, 70).flat(1100);
    track.put(ContraptionKind.SPRINGBOARD, 0, 160, 760).flat(160).gap(320, 170);
    track.flat(800).curve(800, -140).flat(400);
    track.put(ContraptionKind.SPRINGBOARD, 0, 160, 560).flat(160).gap(300, 0);
    track.put(ContraptionKind.SPRINGBOARD, 0, 400, 560).flat(400).gap(240, 0).flat(1200);
    track.put(ContraptionKind.SPRINGBOARD, 0, 160, 940).flat(160).gap(560, 60);
    return track.flat(1300);
  }

  private static TrackBuilder loops() {
    TrackBuilder track = new TrackBuilder();
    track.flat(300).curve(900, -160).put(ContraptionKind.LOOP, 600, 280);
    track.flat(1400).ramp(320, 54).gap(260, -80).flat(700).bridge(700, 0, 50);
    track.flat(300).curve(900, -180).put(ContraptionKind.LOOP, 500, 260);
    track.put(ContraptionKind.LOOP, 1400, 340).flat(950).flat(1300);
    track.putAt(ContraptionKind.SHELF, 0, 0, 300, 11).flat(300).gap(300, -60).flat(900);
    return track;
  }
}
