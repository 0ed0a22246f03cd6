package dev.pekoe.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameOver;
import dev.pekoe.ecs.World;
import dev.pekoe.testkit.faulty.Hoarder;
import dev.pekoe.testkit.faulty.Meddler;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class DeterminismTest {
  /** By reflection, so that a reader which is added to {@link Game} cannot be forgotten. */
  static Stream<String> readers() {
    return Stream.of(Game.class.getMethods())
        .filter(method -> List.of(method.getParameterTypes()).contains(World.class))
        .map(Method::getName)
        .filter(name -> !name.equals("setUp"));
  }

  private static void assertCaught(BiPredicate<String, World> meddles, String... words) {
    assertThatThrownBy(() -> Playtest.assertDeterministic(() -> new Meddler(meddles)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(words);
  }

  @ParameterizedTest
  @MethodSource("readers")
  void everyReaderThatChangesTheWorldIsCaught(String reader) {
    assertCaught((name, world) -> name.equals(reader), "should only read the world");
  }

  @Test
  void aFaultInOneModeOrOnSomeSeedsIsCaught() {
    assertCaught((name, world) -> Meddler.LEVEL.in(world) == 2, "In Hard");
    assertCaught((name, world) -> Meddler.LEVEL.in(world) == 3, "In Daily, on seed 2027");
    assertCaught((name, world) -> world.seed() < 0, "on seed -");
  }

  @Test
  void aReaderMayThrowAtATimeWhenThePageWouldNotCallIt() {
    Meddler game =
        new Meddler(
            (name, world) ->
                name.equals("result") && world.state(GameOver.class).headline().isEmpty());
    assertThatCode(() -> Playtest.assertDeterministic(() -> game)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "UNREAD, coins of the service Purse, implement Stateful",
    "SCORED, latest of the service Purse, [score]",
    "PLAYED, latest of the service Purse, First difference on tick",
    "INCOMPLETE, forgotten of the service Safe, save and restore leave it out"
  })
  void aServiceThatSnapshotsLeaveOutIsNamed(Hoarder.Kind kind, String field, String reason) {
    assertThatThrownBy(() -> Playtest.assertDeterministic(() -> new Hoarder(kind)))
        .hasMessageContainingAll(field, reason);
    assertThatThrownBy(() -> Playtest.assertRollsBack(() -> new Hoarder(kind)))
        .hasMessageContainingAll(field, reason);
  }

  @ParameterizedTest
  @EnumSource(names = {"STATEFUL", "CACHE"})
  void aStatefulServiceAndACachePass(Hoarder.Kind kind) {
    assertThatCode(() -> Playtest.assertDeterministic(() -> new Hoarder(kind)))
        .doesNotThrowAnyException();
    assertThatCode(() -> Playtest.assertRollsBack(() -> new Hoarder(kind)))
        .doesNotThrowAnyException();
  }
}
