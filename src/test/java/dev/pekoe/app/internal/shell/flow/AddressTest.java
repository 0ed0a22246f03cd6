package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.balls.BallsGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
  @Test
  void readsEveryParameter() {
    Address address =
        Address.parse(
            Map.of(
                "game",
                "balls",
                "seed",
                "-2147483648",
                "n",
                "200000",
                "paused",
                "",
                "autoplay",
                "",
                "utm",
                "x"),
            Arcade.games(),
            false);
    assertThat(address.game()).isInstanceOf(BallsGame.class);
    assertThat(address)
        .isEqualTo(
            new Address(
                address.game(),
                Integer.MIN_VALUE,
                Map.of("n", 200_000),
                false,
                true,
                true,
                List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "game | tetris | game must be one of shardstorm, encore, elevenses, pong, ship, balls,"
            + " toybox",
        "seed | 2147483648 | seed must be a whole number",
        "seed | - | seed must be a whole number",
        "n | 200001 | from 0 to 200,000, but is \"200001\"",
        "n | 1e3 | 200,000",
        "n | -1 | 200,000",
        "n | '' | 200,000",
        "n | 99999999999999999999999 | 200,000",
        "paused | no | paused must be 1, 0 or have no value",
        "backend | flash | backend must be wasm or js"
      })
  void aBadValueIsNamedAndStartsNoGame(String name, String value, String message) {
    Map<String, String> parameters = new HashMap<>(Map.of("game", "balls"));
    parameters.put(name, value);
    Address address = Address.parse(parameters, Arcade.games(), false);
    assertThat(address.game()).isNull();
    assertThat(address.problems()).singleElement().asString().contains(message);
  }

  @Property(seed = "6", tries = 500)
  void anyTextGivesAGameOrANamedProblemAndNeverThrows(
      @ForAll String text, @ForAll int number, @ForAll @IntRange(max = 5) int which) {
    String name = List.of("game", "seed", "wave", "upgrades", "difficulty", "backend").get(which);
    for (String value : List.of(text, Integer.toString(number), number + text)) {
      Map<String, String> parameters = new HashMap<>(Map.of("game", "shardstorm"));
      parameters.put(name, value);
      Address address = Address.parse(parameters, Arcade.games(), false);
      if (address.game() == null) {
        assertThat(address.problems())
            .singleElement()
            .asString()
            .startsWith(name + " must be")
            .hasSizeLessThan(160);
      } else {
        RunConfig run = address.run(address.game(), 1, 20_270_101);
        assertThat(new Session(run.game(), run.seed(), run.options()).step(5)).isEqualTo(5);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "x, 0, difficulty=2~1, 5",
    "difficulty, 3, difficulty=3~1, 5",
    "daily, 1, daily=20270101, 20270101",
    "daily, 0, difficulty=2~1, 5",
    "wave, 9, '', 5"
  })
  void onlyAModesOwnOptionsCompete(String name, String value, String board, int seed) {
    Address address =
        Address.parse(Map.of("game", "shardstorm", name, value), Arcade.games(), false);
    RunConfig run = address.run(address.game(), 5, 20_270_101);
    assertThat(List.of(run.board(), run.seed())).containsExactly(board, seed);
  }
}
