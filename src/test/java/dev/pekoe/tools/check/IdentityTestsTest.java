package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each habit is a line of "members | set-up | system | draw | the type that is reported". */
class IdentityTestsTest {
  private static final String SHARED =
      """
      public Map<String, Integer> checkpoint(World w) { return Map.of(); }
      enum Suit { CUPS, POTS }
      record Kind(int speed) {}
      record Item(int price) {}
      record Unstored(int n) {}
      sealed interface Mode {}
      record Idle() implements Mode {}
      record Foe(Kind kind, Mode mode, Suit suit) implements Component {}
      record Bag(List<Item> items) implements State {}
      static final Kind BOSS = new Kind(1);
      static final Item KEY = new Item(1);
      static final Idle IDLE = new Idle();
      static final Bag EMPTY = new Bag(List.of());
      static Foe foe(World w) { return w.get(w.single(Foe.class), Foe.class); }
      """;

  private static final String COPIED =
      """
      | | use(w, foe(w).kind() == BOSS ? 1 : 0); | | Kind
      | | | show(g, foe(w).kind() != BOSS ? 1 : 0); | Kind
      | | use(w, foe(w).mode() == IDLE ? 1 : 0); | | Mode
      | | use(w, w.state(Bag.class).items().get(0) == KEY ? 1 : 0); | | Item
      | | use(w, w.state(Bag.class) == EMPTY ? 1 : 0); | | State
      | | w.query(Parent.class).forEach((e, p) -> use(w, p.entity() == w.single(Foe.class) ? 1 : 0)); | | Entity
      | | w.query(Sprite.class).forEach((e, p) -> use(w, p.assetKey() == "boss" ? 1 : 0)); | | String
      """;

  private static final String SAFE =
      """
      | | use(w, foe(w).kind().equals(BOSS) && foe(w).mode() != null ? 1 : 0); | |
      | | use(w, foe(w).suit() == Suit.CUPS ? 1 : 0); | |
      static final List<Unstored> ALL = List.of(new Unstored(1)); | | use(w, ALL.get(w.tick()) == ALL.get(0) ? 1 : 0); | |
      | use(w, foe(w).kind() == BOSS ? 1 : 0); | | |
      """;

  @TempDir Path folder;

  @Test
  void aGameThatComparesStoredValuesByIdentityReplaysItsInputs() throws IOException {
    List<String> copied = COPIED.lines().toList();
    List<String> habits = (COPIED + SAFE).lines().toList();
    Project project = SampleGames.write(folder, habits, SHARED);
    SnapshotCheck check = SnapshotCheck.of(project, SampleGames.classPath(folder));

    assertThat(check.games()).containsExactlyInAnyOrder("G7", "G8", "G9", "G10");
    assertThat(check.warnings()).hasSameSizeAs(copied);
    for (int i = 0; i < copied.size(); i++) {
      String type = copied.get(i).split("\\|", -1)[4].strip();
      assertThat(check.warnings().get(i))
          .startsWith("Sample.java:" + (i + 2) + ": == is used on " + type + " objects")
          .endsWith("Use equals.");
    }
  }
}
