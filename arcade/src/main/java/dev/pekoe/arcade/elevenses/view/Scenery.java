package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Place;

/** How each place looks. */
enum Scenery {
  GARDEN("garden", Sheet.GARDEN, 7, 0x86cb5e, 0x4f9c52, 0x9ccb86, 0x27483c, 0xd9eefa, 0xe8dcc4),
  MANOR("manor", Sheet.MANOR, 5, 0xd2434c, 0xf0bc54, 0x96603f, 0x150e1c, 0xf3dfae, 0xc98f58),
  WILLOW("willow", Sheet.WILLOW, 7, 0xffffff, 0xefb83e, 0xd5e1f4, 0x5478c4, 0xa9e6e4, 0xb6cbee);

  final String far;
  final String near;
  final String soil;
  final Sheet sheet;

  /** How many large ornaments its sheet has, which are numbered from 0. */
  final int ornaments;

  /** The top of the ground, and the border under that. */
  final int turf;

  final int trim;

  /** What lies below the near painting, and at the bottom of a gap. */
  final int foreground;

  final int depths;
  final int polish;
  final int stone;

  Scenery(
      String name,
      Sheet sheet,
      int ornaments,
      int turf,
      int trim,
      int foreground,
      int depths,
      int polish,
      int stone) {
    far = "assets/elevenses/" + name + "-far.webp";
    near = "assets/elevenses/" + name + "-near.webp";
    soil = "assets/elevenses/" + name + "-ground.svg";
    this.sheet = sheet;
    this.ornaments = ornaments;
    this.turf = turf;
    this.trim = trim;
    this.foreground = foreground;
    this.depths = depths;
    this.polish = polish;
    this.stone = stone;
  }

  static Scenery of(Place place) {
    return switch (place) {
      case GARDEN -> GARDEN;
      case MANOR -> MANOR;
      case WILLOW -> WILLOW;
    };
  }

  /** The manor has one wall in place of two layers of landscape, and is lit by lamps. */
  boolean isIndoors() {
    return this == MANOR;
  }
}
