package dev.pekoe.app.internal.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressKindTest {
  enum Medal {
    NONE,
    GOLD
  }

  record OldBest(int ticks) {}

  record Old(int level, List<OldBest> bests) implements State {}

  record Best(Medal medal, int ticks, String by, List<Boolean> gems) {}

  record Newer(double share, List<Best> bests, int level, String title) implements State {}

  record Haunted(List<Entity> ghosts) implements State {}

  private static final ProgressKind<Old> OLD =
      new ProgressKind<>(new Old(1, List.of()), (run, saved) -> run);
  private static final ProgressKind<Newer> NEWER =
      new ProgressKind<>(new Newer(0.5, List.of(), 1, "Novice"), (run, saved) -> run);

  @Test
  void theStoredFormIsTheOneInTheManual() {
    assertThat(OLD.write(new Old(3, List.of(new OldBest(540)))))
        .isEqualTo("level=3,bests=1,bests.0=1,bests.0.ticks=540,");
  }

  @Property(seed = "5")
  void anyValuesComeBackExactly(@ForAll double share, @ForAll int ticks, @ForAll String text) {
    Newer progress =
        new Newer(share, List.of(new Best(Medal.GOLD, ticks, text, List.of(true))), 2, "%0~,;=");
    assertThat(NEWER.read(NEWER.write(progress))).isEqualTo(progress);
    assertThat(NEWER.write(progress)).doesNotContain(";");
  }

  @Test
  void oddValuesComeBackToo() {
    for (double share : new double[] {-0.0, Double.NaN, Double.POSITIVE_INFINITY, 3e9}) {
      Newer progress = new Newer(share, null, 0, null);
      assertThat(NEWER.read(NEWER.write(progress))).isEqualTo(progress);
    }
  }

  @Test
  void anAddedFieldIsAsForANewPlayerOrInAListIsBlank() {
    assertThat(NEWER.read(OLD.write(new Old(3, List.of(new OldBest(540))))))
        .isEqualTo(new Newer(0.5, List.of(new Best(Medal.NONE, 540, "", List.of())), 3, "Novice"));
  }

  @Test
  void anOlderVersionKeepsTheFieldsThatItDoesNotKnow() {
    Best best = new Best(Medal.GOLD, 540, "Zoë", List.of(true));
    String stored = NEWER.write(new Newer(0.25, List.of(best), 3, "Ace"));
    assertThat(NEWER.read(OLD.merge(new Old(4, List.of(new OldBest(540))), stored)))
        .isEqualTo(new Newer(0.25, List.of(best), 4, "Ace"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"level=3", "level=x,", "level=~,", "bests=2000000000,", "bests=1,level=2,", "3"})
  void damageIsRefused(String text) {
    assertThatThrownBy(() -> OLD.read(text)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anEntityIsRefusedByName() {
    assertThatThrownBy(() -> new ProgressKind<>(new Haunted(List.of()), (run, saved) -> run))
        .hasMessageStartingWith("Haunted.ghosts cannot be part of progress");
  }
}
