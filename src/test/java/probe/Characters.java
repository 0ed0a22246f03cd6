package probe;

import static probe.Log.see;

/** {@code Character}, over ASCII, Latin-1, and samples of other scripts. */
final class Characters {
  private Characters() {}

  static void run() {
    for (char letter = 0; letter < 256; letter++) {
      of(letter);
    }
    for (char letter : "ıİłŁσςΣяЯ٣あ漢\u2003😀".toCharArray()) {
      of(letter);
    }
    for (int digit = -1; digit < 18; digit++) {
      see(Character.forDigit(digit, 16));
    }
  }

  private static void of(char letter) {
    see(Character.isDigit(letter), Character.isLetter(letter), Character.isLetterOrDigit(letter));
    see(Character.isUpperCase(letter), Character.isLowerCase(letter));
    see(Character.toUpperCase(letter), Character.toLowerCase(letter));
    see(
        Character.isWhitespace(letter),
        Character.digit(letter, 16),
        Character.compare(letter, 'a'));
    see(Character.toString(letter), String.valueOf(letter), "" + letter);
    int point = letter;
    see(Character.isDigit(point), Character.isLetter(point), Character.isWhitespace(point));
    see(Character.isUpperCase(point), Character.isLowerCase(point));
    Character boxed = letter;
    see(boxed.charValue(), boxed.equals('a'), boxed.compareTo('a'), boxed.toString());
  }
}
