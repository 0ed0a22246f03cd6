package dev.pekoe.arcade.elevenses.model;

/** Tracks 11 to 15, which need leaning in the air. */
final class RooftopTracks {
  private RooftopTracks() {}

  static Track get(int index) {
    return switch (index) {
      case 0 -> gaps().build("Mind the Gap", Place.ROOFTOPS, Load.TEA);
      case 1 -> chimneys().build("Chimney Pots", Place.ROOFTOPS, Load.TEA);
      case 2 -> belts().build("The Night Shift", Place.ROOFTOPS, Load.GLASSES);
      case 3 -> awnings().build("Spring in Your Step", Place.ROOFTOPS, Load.EGGS);
      default -> loops().build("Loop the Loop", Place.ROOFTOPS, Load.TEA);
    };
  }

  private static TrackBuilder gaps() {
    TrackBuilder track = new TrackBuilder();
    track.lamp().flat(700).ramp(300, 44).lamp().gap(190, -60).flat(700).lamp().flat(300);
    track.ramp(320, 56).gap(260, -80).lamp().curve(600, -60).flat(300).lamp();
    track.curve(900, 170).lamp().flat(500).gap(200, -90).flat(600).lamp().gap(220, -100);
    track.flat(700).lamp().ramp(340, 70).gap(300, -70).lamp().flat(700).hill(700, 60).lamp();
    track.curve(900, -180).lamp().ramp(420, 100).gap(440, -150).lamp().curve(800, -120).flat(600);
    return track.lamp();
  }

  private static TrackBuilder chimneys() {
    TrackBuilder track = new TrackBuilder();
    track.lamp().put(ContraptionKind.FAN, 700, 240, 420, 80, 0).flat(1300).lamp().flat(300);
    track.ramp(300, 40).putAt(ContraptionKind.FAN, 250, -200, 500, 700, 70, 0).gap(500, -40);
    track.lamp().flat(800).lamp().hill(700, 60).lamp().flat(400);
    track.ramp(300, 44).putAt(ContraptionKind.FAN, 350, -200, 700, 900, 105, 0).gap(800, 110);
    track.lamp().flat(900).lamp().put(ContraptionKind.FAN, 400, 700, 400, 0, -20).flat(1100).lamp();
    track.ramp(300, 40).putAt(ContraptionKind.FAN, 600, -300, 1200, 900, 85, 0).gap(1200, -80);
    return track.lamp().flat(900).lamp();
  }

  private static TrackBuilder belts() {
    TrackBuilder track = new TrackBuilder();
    track.lamp().flat(500).belt(700, 160).lamp().flat(600).belt(700, -200).lamp().flat(400);
    track.hill(800, 60).lamp().flat(300).belt(500, 240).belt(500, -240).lamp().belt(500, 240);
    track.flat(500).lamp().curve(800, -100).lamp().belt(1000, 300).lamp();
    track.ramp(360, 44).gap(320, -70).lamp().flat(900).lamp().belt(700, -280).flat(400);
    return track.lamp();
  }

  private static TrackBuilder awnings() {
    TrackBuilder track = new TrackBuilder();
    track.lamp().flat(700).put(ContraptionKind.SPRINGBOARD, 0, 160, 420).flat(900).lamp().flat(500);
    track.put(ContraptionKind.SPRINGBOARD, 0, 160, 600).flat(160).gap(280, 70).lamp().flat(1100);
    track.lamp().put(ContraptionKind.SPRINGBOARD, 0, 160, 760).flat(160).gap(320, 170).lamp();
    track.flat(800).curve(800, -140).lamp().flat(400);
    track.put(ContraptionKind.SPRINGBOARD, 0, 160, 560).flat(160).gap(300, 0).lamp();
    track.put(ContraptionKind.SPRINGBOARD, 0, 400, 560).flat(400).gap(240, 0).lamp().flat(1200);
    track.lamp().put(ContraptionKind.SPRINGBOARD, 0, 160, 940).flat(160).gap(560, 60).lamp();
    return track.flat(1300).lamp();
  }

  private static TrackBuilder loops() {
    TrackBuilder track = new TrackBuilder();
    track.lamp().flat(300).curve(900, -160).lamp().put(ContraptionKind.LOOP, 600, 280);
    track.flat(1400).lamp().ramp(320, 54).gap(260, -80).lamp().flat(700).bridge(700, 0, 50);
    track.lamp().flat(300).curve(900, -180).lamp().put(ContraptionKind.LOOP, 500, 260);
    track.put(ContraptionKind.LOOP, 1400, 340).flat(950).lamp().flat(1300).lamp();
    track.putAt(ContraptionKind.SHELF, 0, 0, 300, 11).flat(300).gap(300, -60).lamp().flat(900);
    return track.lamp();
  }
}
