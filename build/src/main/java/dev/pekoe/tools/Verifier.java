package dev.pekoe.tools;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.replay.ReplayText;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import dev.pekoe.ui.Numerals;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.TreeMap;

/** Checks a replay on the JVM. */
public final class Verifier {
  private Verifier() {}

  /** Prints the result and then the state hash, or else the reason. Returns the exit code. */
  public static int run(List<Game> games, String fileOrText, PrintStream out, PrintStream err) {
    Replay replay;
    try {
      replay = Replay.read(textOf(fileOrText));
    } catch (IllegalArgumentException | IOException e) {
      err.println(e instanceof IOException ? "Cannot read the file: " + e : e.getMessage());
      return 1;
    }
    out.println(
        printable(replay.game() + ", by " + replay.player() + ", " + Numerals.date(replay.date())));
    Verdict verdict =
        replay.verify(
            games.stream()
                .filter(game -> game.info().id().equals(replay.game()))
                .findFirst()
                .orElse(games.get(0)),
            ReplayPolicy.ANY_RUN);
    if (!verdict.verified()) {
      if (!replay.result().isBlank()) {
        out.println(printable("It claims: " + replay.result()));
      }
      err.println(printable("Not verified. " + verdict.problem()));
      return 1;
    }
    out.println(
        (verdict.mode().isEmpty()
                ? "Custom options " + new TreeMap<>(verdict.options())
                : verdict.mode())
            + ", seed "
            + verdict.seed());
    verdict.remarks().forEach(out::println);
    if (!verdict.result().isBlank()) {
      out.println(printable(verdict.result()));
    }
    out.println("Verified: " + verdict.points() + " points in " + replay.ticks() + " ticks");
    out.println(verdict.hash());
    return 0;
  }

  private static String textOf(String fileOrText) throws IOException {
    File file = new File(fileOrText);
    if (!file.isFile()
        && fileOrText.matches("[^#\\s]{1,250}\\.\\w{1,8}")
        && !fileOrText.startsWith("PKR")) {
      throw new IllegalArgumentException("There is no file " + fileOrText + ".");
    } else if (!file.isFile()) {
      return fileOrText;
    } else if (file.length() > ReplayText.MOST_CHARACTERS) {
      throw new IllegalArgumentException(ReplayText.tooLong());
    }
    // A replay is ASCII, and its reader passes over every other byte.
    return Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
  }

  /** A stranger's text must not start a line of its own, or steer the terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
  }
}
