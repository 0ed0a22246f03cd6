package dev.pekoe.arcade.encore.view;

import dev.pekoe.math.Maths;

/** The sign and the colours that a channel's switches, locks, doors and lifts share. */
enum Suit {
  DIAMONDS(0xffe9a0, 0xffb32e, 0xa8621e),
  SPADES(0xc8e6ff, 0x58a6ff, 0x2c56b0),
  HEARTS(0xffd0e8, 0xff6eb4, 0xa82c74),
  CLUBS(0xc8ffd8, 0x3ed67c, 0x1c8454);

  final int light;
  final int color;
  final int dark;

  Suit(int light, int color, int dark) {
    this.light = light;
    this.color = color;
    this.dark = dark;
  }

  static Suit of(int channel) {
    return values()[Maths.floorMod(channel, values().length)];
  }

  String sign(boolean lit) {
    return Pen.THINGS + "suit " + ordinal() + (lit ? " on" : "");
  }
}
