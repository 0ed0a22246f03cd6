package dev.pekoe.ecs;

/**
 * Folds state into 64 bits, as two lanes of int arithmetic. Each step is reversible, so a change to
 * any one word always changes the result.
 */
final class StateHash implements StateVisitor {
  private int low = 0x243f6a88;
  private int high = 0x13198a2e;

  @Override
  public void subject(String name) {
    text(name);
  }

  @Override
  public void entity(int index, int generation) {
    word(index);
    word(generation);
  }

  @Override
  public void field(String name, double value) {
    long bits = Double.doubleToLongBits(value);
    word((int) bits);
    word((int) (bits >>> 32));
  }

  @Override
  public void field(String name, int value) {
    word(value);
  }

  @Override
  public void field(String name, String value) {
    text(value);
  }

  String result() {
    return hex(high) + hex(low);
  }

  static String hex(int value) {
    String digits = Integer.toHexString(value);
    return "00000000".substring(digits.length()) + digits;
  }

  private void text(String text) {
    word(text.length());
    for (int i = 0; i < text.length(); i++) {
      word(text.charAt(i));
    }
  }

  private void word(int word) {
    low = Integer.rotateLeft((low ^ word) * 0x9e3779b1, 15) + high;
    high = Integer.rotateLeft((high ^ low) * 0x85ebca77, 13);
  }
}
