package dev.pekoe.arcade.encore.view;

/** How each take is dressed. The hats tell them apart without their colours. */
enum Costume {
  HERO("hero", 0xff6a5c),
  TOPPER("topper", 0x6fe0f0),
  CLOWN("clown", 0xe6a0f8),
  QUEEN("queen", 0xb6e868);

  /** How far the middle of a frame is above the feet. */
  static final int LIFT = 8;

  final int color;
  final String hat = Pen.SIGNS + "hat " + ordinal();
  private final String sheet;

  Costume(String name, int color) {
    this.color = color;
    sheet = Pen.FOLDER + "cast/" + name + ".json#";
  }

  /** That of a performer's number. */
  static Costume of(int number) {
    return values()[number];
  }

  String key(String move) {
    return sheet + move;
  }
}
