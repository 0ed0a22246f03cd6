package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.testing.Drift;
import dev.pekoe.testing.Recordings;
import dev.pekoe.tools.project.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifierTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);

  private List<String> lines() {
    List<String> lines = printed.toString(StandardCharsets.UTF_8).lines().toList();
    printed.reset();
    return lines;
  }

  @Test
  void aSimulatedRunVerifiesToTheSameHash(@TempDir Path folder) throws IOException {
    List<Game> games = LaunchedGames.of(Project.read(Path.of("")));
    String file = folder.resolve("a run.pekoe").toString();
    assertThat(
            Simulator.run(
                games,
                List.of("pong", "--ticks", "900", "--record", "a run.pekoe"),
                folder,
                out,
                out))
        .isZero();
    List<String> simulated = lines();
    assertThat(Verifier.run(games, file, out, out)).isZero();
    assertThat(lines())
        .doesNotContain("")
        .contains("Played by a bot or a tool")
        .endsWith(simulated.get(simulated.size() - 1));

    String text = Files.readString(Path.of(file));
    assertThat(Verifier.run(games, "https://example.test/#pekoe-replay=" + text, out, out))
        .isZero();
    assertThat(Verifier.run(games, text.substring(0, 50), out, out)).isOne();
    assertThat(lines()).last().asString().contains("cut short");
  }

  @Test
  void otherRulesAndMissingFilesAreNamed() {
    String text = Recordings.ofBot(new Drift(1, 1), 5);
    assertThat(Verifier.run(List.of(new Drift(2, 1)), text, out, out)).isOne();
    assertThat(lines())
        .doesNotContain("It claims: ", "")
        .contains("drift, by Zoë <b>, 2027-01-31")
        .last()
        .asString()
        .contains("version 1");
    assertThat(Verifier.run(Arcade.games(), "runs/gone.pekoe", out, out)).isOne();
    assertThat(lines()).containsExactly("There is no file runs/gone.pekoe.");
  }
}
