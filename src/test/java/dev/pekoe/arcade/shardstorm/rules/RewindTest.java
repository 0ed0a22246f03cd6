package dev.pekoe.arcade.shardstorm.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Resumed;
import dev.pekoe.arcade.shardstorm.view.Dialogs;
import dev.pekoe.arcade.shardstorm.view.Hints;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rewind, its meter and its lesson. */
class RewindTest extends Stage {
  @ParameterizedTest
  @CsvSource({
    "0, 0.0, false",
    "58, 0.9, false",
    "59, 0.9, false",
    "60, 1.0, true",
    "180, 3.0, true"
  })
  void aFatalHitGetsAnOfferExactlyWhenTheMeterShowsASecond(int ticks, String shown, boolean offer) {
    start(Map.of("shield", 0, "charge", ticks));
    hit(ship());
    assertThat(charge().seconds()).isEqualTo(shown);
    assertThat(world.hasState(Doom.class)).isEqualTo(offer);
  }

  @Test
  void aKeyHeldAtAFatalHitSpendsOneSecond() {
    start(Map.of("shield", 0, "charge", 180));
    run(300);
    hit(ship());
    game.hold(Keys.REWIND);
    run(200);
    assertThat(charge().ticks()).isEqualTo(120);
    assertThat(world.hasState(Doom.class)).isFalse();
  }

  @Test
  void theTutorialsRewindCostsNeitherChargeNorPointsAndTheNextDoes() {
    start(Map.of("wave", 1));
    run(60);
    game.tap(Keys.FIRE);
    run(45);
    List<Integer> before = List.of(score(), charge().ticks());
    game.hold(Keys.REWIND).runUntil(now -> !now.events(Resumed.class).isEmpty(), 70);
    assertThat(List.of(score(), charge().ticks())).isEqualTo(before).doesNotContain(0);
    run(100);
    assertThat(charge().ticks()).isEqualTo(before.get(1));
    game.release(Keys.REWIND).run(1).hold(Keys.REWIND).run(10);
    assertThat(charge().ticks()).isEqualTo(before.get(1) - 10);
  }

  @Test
  void anEmptyMeterSaysSo() {
    start(Map.of("charge", 0));
    run(10);
    game.tap(Keys.REWIND).run(1).assertPlayed("assets/shardstorm/empty.wav");
    assertThat(Hints.prompt(world, actions -> "")).contains("empty");
    run(130);
    assertThat(Hints.prompt(world, actions -> "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, 0", "1, 1"})
  void aRunThatGoesOnFromACheckpointHasNoTutorial(int wave, int won) {
    start(Map.of("wave", wave, "won", won));
    if (won == 1) {
      game.choose(Dialogs.of(world).choices().get(0).label());
    }
    run(5);
    assertThat(world.state(Run.class).wave()).isEqualTo(2);
    assertThat(Hints.prompt(world, actions -> "key")).isEmpty();
  }
}
