package dev.pekoe.app.internal.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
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

  record Narrowed(int level, int coins) implements State {
    Narrowed {
      Objects.checkIndex(level, 30);
    }
  }

  record Haunted(List<Entity> ghosts) implements State {}

  sealed interface Quest {}

  record Paused(Quest quest) implements Quest {}

  record Fetch(long gold, float share) implements Quest {}

  record Done() implements Quest {}

  record Saga(long score, float share, Quest quest, List<Quest> past) implements State {}

  private static final ProgressKind<Saga> SAGA =
      new ProgressKind<>(new Saga(0, 0, new Fetch(5, 1), List.of()), (run, saved) -> run);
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

  @Property(seed = "5", tries = 200)
  void longsFloatsAndSealedInterfacesComeBackExactly(@ForAll long score, @ForAll float share) {
    Quest nested = new Paused(new Fetch(~score, -share));
    Saga saga = new Saga(score, share, nested, List.of(new Done(), new Paused(null), nested));
    assertThat(SAGA.read(SAGA.write(saga))).isEqualTo(saga);
  }

  @Test
  void aSealedValueIsStoredByItsSimpleNameAndFallsBackAsAnEnumDoes() {
    assertThat(SAGA.write(new Saga(1L << 40, 2, new Done(), List.of())))
        .isEqualTo("score=1099511627776,share=2,quest=Done,past=0,");
    assertThat(SAGA.read("quest=Fetch,quest.share=3,").quest()).isEqualTo(new Fetch(5, 3));
    String damaged = "score=9223372036854775808,quest=Gone,past=1,past.0=Gone,";
    assertThatThrownBy(() -> SAGA.read(damaged)).hasMessageContaining("damaged");
    assertThat(SAGA.read(SAGA.repair(damaged)))
        .isEqualTo(new Saga(0, 0, new Fetch(5, 1), List.of(new Paused(null))));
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
    assertThat(NEWER.read(OLD.merge(OLD.write(new Old(4, List.of(new OldBest(540)))), stored)))
        .isEqualTo(new Newer(0.25, List.of(best), 4, "Ace"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"level=3", "level=x,", "level=~,", "bests=2000000000,", "bests=1,level=2,", "3"})
  void damageIsRefused(String text) {
    assertThatThrownBy(() -> OLD.read(text)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aRepairGivesOnlyTheBadValueItsDefault() {
    Best first = new Best(Medal.GOLD, 540, "Zoë", List.of(true));
    Best second = new Best(Medal.GOLD, 600, "", List.of());
    String stored =
        NEWER
            .write(new Newer(0.25, List.of(first, second), 3, "Ace"))
            .replace("bests.0.medal=GOLD", "bests.0.medal=PLATINUM")
            .replace("share=", "share=x")
            .replace("bests=2", "bests=two");
    assertThat(NEWER.read(NEWER.repair(stored)))
        .isEqualTo(
            new Newer(
                0.5, List.of(new Best(Medal.NONE, 540, "Zoë", List.of(true)), second), 3, "Ace"));
  }

  @Test
  void aValueThatTheRecordItselfRefusesIsTheOnlyOneLost() {
    ProgressKind<Narrowed> kind = new ProgressKind<>(new Narrowed(1, 0), (run, saved) -> run);
    assertThat(kind.read(kind.repair("level=40,coins=7,"))).isEqualTo(new Narrowed(1, 7));
  }

  @Property(seed = "24")
  void anyDamageCanBeRepairedAndSparesTheOtherFields(
      @ForAll @IntRange(max = 500) int where, @ForAll @StringLength(max = 3) String inserted) {
    Best best = new Best(Medal.GOLD, 540, "Zoë", List.of(true, false));
    String whole = NEWER.write(new Newer(0.25, List.of(best, best), 3, "Ace"));
    int at = where % whole.indexOf(",level=");
    String damaged = whole.substring(0, at) + inserted + whole.substring(at + 1);
    Newer repaired = NEWER.read(NEWER.repair(damaged));
    assertThat(List.of(repaired.level(), repaired.title())).containsExactly(3, "Ace");
  }

  @Test
  void anEntityIsRefusedByName() {
    assertThatThrownBy(() -> new ProgressKind<>(new Haunted(List.of()), (run, saved) -> run))
        .hasMessageStartingWith("Haunted.ghosts cannot be part of progress");
  }
}
