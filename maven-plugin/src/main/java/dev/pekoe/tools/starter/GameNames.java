package dev.pekoe.tools.starter;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * The names that a new project takes from its folder's, whatever that is.
 *
 * @param title what the player reads
 * @param id for Maven, files, the address and saved data
 * @param packageName the Java package
 * @param stem what the names of its classes start with
 */
record GameNames(String title, String id, String packageName, String stem) {
  private static final int LONGEST = 60;

  static GameNames of(String folder) {
    String plain =
        Normalizer.normalize(folder, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}|'", "")
            .replaceAll("[^A-Za-z0-9]+", " ")
            .strip();
    // Without Latin letters to go by, a number keeps two such games' saved data apart.
    String usable =
        plain.isEmpty()
            ? "my game " + Math.floorMod(folder.hashCode(), 10_000)
            : plain.substring(0, Math.min(LONGEST, plain.length()));
    List<String> words = List.of(usable.split(" "));
    String stem =
        words.stream()
            .map(GameNames::capitalised)
            .collect(Collectors.joining())
            .replaceFirst("^(?=\\d)", "The")
            .replaceFirst("(?<=.)Game$", "");
    String leaf = String.join("", words).toLowerCase(Locale.ROOT);
    // Windows refuses a folder that is named after a device.
    boolean valid = SourceVersion.isName(leaf) && !leaf.matches("con|prn|aux|nul|com\\d|lpt\\d");
    String title =
        Stream.of(folder.replaceAll("[\\p{Cntrl}_\\s-]+", " ").strip().split(" "))
            .map(GameNames::capitalised)
            .collect(Collectors.joining(" "));
    return new GameNames(
        title.isEmpty() ? "My Game" : title,
        String.join("-", words).toLowerCase(Locale.ROOT),
        "games." + (valid ? leaf : "game" + leaf),
        stem.equals("Game") ? "My" : stem);
  }

  private static String capitalised(String word) {
    return word.isEmpty()
        ? word
        : Character.toString(Character.toTitleCase(word.codePointAt(0)))
            + word.substring(word.offsetByCodePoints(0, 1));
  }
}
