package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.Arcade;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatorTest {
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  private int run(String line) {
    PrintStream stream = new PrintStream(output, true, StandardCharsets.UTF_8);
    return Simulator.run(Arcade.games(), List.of(line.split(" ", -1)), Path.of(""), stream, stream);
  }

  /** A change here changes every run of that game, so it must be meant. */
  @ParameterizedTest
  @CsvSource({
    "shardstorm, ba5ad09249547a82",
    "encore, 967f1372d4b557bc",
    "ship, 85a4602102e3cdb1",
    "pong, 4f22ddfd5b93260b",
    "balls, 74ebea57eeddf7ab",
    "toybox, 02bfe98bad9fc42e"
  })
  void theLastLineIsThePinnedHash(String game, String hash) {
    assertThat(run(game + " --seed 1 --ticks 3000")).isZero();
    assertThat(output.toString(StandardCharsets.UTF_8).lines().toList()).last().isEqualTo(hash);
  }

  @ParameterizedTest
  @CsvSource({
    "chess, game must be one of",
    "pong --seed x, seed must be",
    "pong --ticks, Expected --NAME VALUE",
    "pong --n 5, pong has no option"
  })
  void badArgumentsAreNamed(String line, String message) {
    assertThat(run(line)).isEqualTo(2);
    assertThat(output.toString(StandardCharsets.UTF_8)).contains(message);
  }
}
