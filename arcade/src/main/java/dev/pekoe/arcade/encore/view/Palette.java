package dev.pekoe.arcade.encore.view;

/** The colours of what is drawn without a picture. */
final class Palette {
  static final int INK = 0x120c1e;
  static final int PANEL = 0x241a38;
  static final int FAINT = 0x4c4270;
  static final int VELVET = 0x5c1c3c;
  static final int STEEL = 0x8478b0;
  static final int QUIET = 0xb4a8d4;
  static final int PAPER = 0xfff6ec;
  static final int GOLD = 0xffd95a;
  static final int RED = 0xff5d5d;
  static final int GEM = 0x38e0d0;

  /** Behind whatever was earned with help. */
  static final int ASSISTED = 0x2c5aa8;

  private Palette() {}
}
