package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.input.InputState;
import dev.pekoe.testing.CellarGame;
import dev.pekoe.testing.CellarGame.Unlocks;
import dev.pekoe.testing.MapStore;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A game with levels in the page: its title screen, its progress, and the mouse's buttons. */
class LevelsFlowTest {
  private static final String KEY = "pekoe/site/cellar/progress";

  private final MapStore store = new MapStore();

  private Tab open(String query) {
    Tab tab = new Tab(store, query, new CellarGame());
    tab.frames(2);
    return tab;
  }

  private static void enter(Tab tab, int level) {
    tab.flow.answer(level);
    tab.frames(20);
  }

  private static void clear(Tab tab, int level, int idleFrames) {
    enter(tab, level);
    tab.frames(idleFrames);
    tab.press("Space", "Space");
    tab.frames(40);
  }

  private static List<Integer> bests(Tab tab) {
    return tab.world().state(Unlocks.class).bestTicks();
  }

  @Test
  void aSiteOfOneGameCanOpenOnItsTitleScreen() {
    Tab tab = open("");
    tab.atOnce = false;
    tab.crashAndReload();
    assertThat(tab.screen()).isEqualTo(Screen.Kind.FRONT);
    tab.start("Play");
    tab.frames(2);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.DIALOG);
  }

  @Test
  void progressIsSavedAsItIsMadeAndEntersTheNextRun() {
    Tab first = open("");
    clear(first, 0, 0);
    assertThat(bests(open(""))).hasSize(1).isEqualTo(bests(first));
  }

  @Test
  void aLockedChoiceIsNotAnswered() {
    Tab tab = open("");
    enter(tab, 1);
    assertThat(tab.screen()).isEqualTo(Screen.Kind.DIALOG);
  }

  @Test
  void twoTabsKeepTheBestOfBoth() {
    Tab slow = open("");
    Tab quick = open("");
    clear(quick, 0, 0);
    clear(slow, 0, 100);
    clear(slow, 1, 0);
    assertThat(bests(open(""))).containsExactly(bests(quick).get(0), bests(slow).get(1));
  }

  @Test
  void aSavedRunIsRepeatedFromTheProgressThatItStartedWith() {
    clear(open(""), 0, 50);
    Tab tab = open("");
    clear(tab, 1, 0);
    String hash = tab.world().hash();
    tab.close();
    clear(open(""), 0, 0);
    tab.crashAndReload();
    assertThat(tab.world().hash()).isEqualTo(hash);
    assertThat(tab.notices).isEmpty();
    assertThat(bests(open("")).get(0)).isLessThan(bests(tab).get(0));
  }

  @Test
  void aBotOrAToolNeitherUsesNorEarnsAny() {
    Tab edited = open("");
    edited.flow.play().session.edit(world -> world.setState(new Unlocks(List.of(1, 1))));
    edited.frames(40);
    edited.close();
    assertThat(store.get(KEY)).isNull();
    clear(open(""), 0, 0);
    assertThat(bests(open("autoplay"))).isEmpty();
  }

  @Test
  void damagedProgressKeepsItsSoundPartAndItsOriginalAndSavingGoesOn() {
    store.set(KEY, "1;bestTicks=2,bestTicks.0=500,bestTicks.1=fast,");
    Tab tab = open("");
    assertThat(bests(tab)).containsExactly(500, 0);
    clear(tab, 0, 0);
    Tab later = open("");
    assertThat(bests(later).get(0)).isBetween(1, 499);
    assertThat(store.items).containsValue("1;1;bestTicks=2,bestTicks.0=500,bestTicks.1=fast,");
    assertThat(tab.notices).singleElement().asString().contains("damaged");
    assertThat(later.notices).isEmpty();
  }

  @Test
  void anImportIsMergedWithWhatIsHere() {
    store.set(KEY, "1;bestTicks=2,bestTicks.0=50,bestTicks.1=9,");
    Tab tab = open("");
    new Backup(1, "site", Map.of("cellar/progress", "1;bestTicks=1,bestTicks.0=7,"), Map.of())
        .mergeInto(tab.data, tab.games, message -> {});
    assertThat(bests(open(""))).containsExactly(7, 9);
  }

  @Test
  void aMouseButtonWorksItsActionAndCanBeRebound() {
    Tab tab = open("");
    enter(tab, 0);
    assertThat(tab.router.buttonDown("MouseMiddle")).isFalse();
    tab.flow.togglePause();
    Bindings bindings = tab.flow.play().bindings;
    tab.flow.screens.open(Screen.of(Screen.Kind.CONTROLS, bindings));
    tab.flow.screens.open(new Screen(Screen.Kind.CAPTURE, bindings, List.of(), CellarGame.DIG, 0));
    tab.router.buttonDown("MouseMiddle");
    tab.router.keyUp("MouseMiddle");
    Tab later = open("");
    enter(later, 0);
    assertThat(later.router.buttonDown("MouseMiddle")).isTrue();
    later.frames(3);
    assertThat(InputState.of(later.world()).held(CellarGame.DIG)).isTrue();
    later.router.keyUp("MouseMiddle");
    later.frames(2);
    assertThat(InputState.of(later.world()).held(CellarGame.DIG)).isFalse();
  }
}
