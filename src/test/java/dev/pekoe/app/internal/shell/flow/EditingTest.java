package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.app.StartingData;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.app.internal.shell.viewer.LiveRunReplays;
import dev.pekoe.app.internal.shell.viewer.ReplayViewer;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.editor.Draft;
import dev.pekoe.editor.Workbench;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Starting data, and an editor that makes it, in the page. */
class EditingTest {
  private static final Action TEST = new Action("Test", "KeyT");

  /** It ends on the tick that its second byte names. */
  private record Timer(int mostTicks) implements Game {
    static int read(byte[] bytes, int mostTicks) {
      if (bytes[1] > mostTicks) {
        throw new IllegalArgumentException("It is too long");
      }
      return bytes[1];
    }

    StartingData<Integer> length() {
      return new StartingData<>(4, bytes -> read(bytes, mostTicks))
          .asLevel(ticks -> ticks + " ticks", world -> world.hasState(GameOver.class));
    }

    @Override
    public GameInfo info() {
      return new GameInfo("timer", "Timer")
          .keepScores()
          .replays(1)
          .race("Race it")
          .startingData(length());
    }

    @Override
    public void setUp(World world, Schedule systems) {
      Integer own = length().in(world);
      systems.add(
          "end",
          w -> {
            if (w.tick() >= (own == null ? 5 : own)) {
              w.setState(new GameOver("Done", ""));
            }
          });
    }

    @Override
    public int score(World world) {
      return world.tick();
    }

    @Override
    public void draw(World world, Graphics graphics) {}
  }

  private record Editor(Workbench workbench) implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("timer-editor", "Editor").control("Test", TEST).editor(workbench);
    }

    @Override
    public void setUp(World world, Schedule systems) {}

    @Override
    public void draw(World world, Graphics graphics) {}
  }

  private static final class Site {
    final Workbench workbench = new Workbench("timer", TEST);
    final Tab tab;
    final EditorController editor;

    Site(MapStore store, String query) {
      tab = new Tab(store, query, new Timer(100), new Editor(workbench));
      editor =
          new EditorController(
              tab.games.get(1), tab.games, tab.flow, tab.navigation, tab, tab.data);
    }

    String finish(byte[] level) {
      workbench.play(Map.of(), level);
      editor.update();
      tab.frames(60);
      return tab.controller.present().toText();
    }

    List<Integer> drafts() {
      return workbench.drafts().stream().map(draft -> (int) draft.bytes()[0]).toList();
    }
  }

  @Test
  void aTestRunIsALinkThatAFriendWatchesRacesKeepsAndEdits() {
    byte[] level = {7, 30, -1};
    Site maker = new Site(new MapStore(), "game=timer-editor");
    String link = maker.finish(level);
    assertThat(maker.tab.score()).isEqualTo(30);
    assertThat(maker.tab.board("all")).isEmpty();
    assertThat(maker.editor.leadsBack("KeyT")).isTrue();
    maker.editor.enter();
    assertThat(maker.editor.isEditing()).isTrue();

    Site friend = new Site(new MapStore(), "");
    friend.tab.controller.open(ReplayFile.read(link), false);
    assertThat(friend.editor.keepDataOnShow()).isTrue();
    friend.tab.press("Enter");
    assertThat(friend.tab.controller.viewer()).isNull();
    friend.tab.frames(60);
    assertThat(friend.tab.score()).isEqualTo(30);
    friend.editor.keepDataOnShow();
    assertThat(friend.drafts()).containsExactly(7);
    friend.editor.openDataOnShow();
    assertThat(friend.editor.isEditing()).isTrue();
    assertThat(friend.workbench.takeOpened()).isEqualTo(level);
  }

  @Test
  void onlyARunThatFinishesALevelIsAProof() {
    Site maker = new Site(new MapStore(), "game=timer-editor");
    maker.workbench.play(Map.of(), new byte[] {0, 90});
    maker.editor.update();
    maker.tab.frames(30);
    LiveRunReplays run = Objects.requireNonNull(maker.tab.controller.liveReplays());
    assertThat(run.hasProof()).isFalse();
    String unfinished = run.whole().toText();
    maker.tab.frames(90);
    assertThat(run.hasProof()).isTrue();

    assertThat(verdictOn(run.proof().toText())).isEqualTo("90 ticks. Verified: it can be finished");
    assertThat(verdictOn(unfinished)).contains("Not verified", "short of the finish");
    assertThat(Replay.read(unfinished).verify(new Timer(100), ReplayPolicy.ANY_RUN).verified())
        .isFalse();
  }

  private static String verdictOn(String link) {
    Tab friend = new Site(new MapStore(), "").tab;
    friend.controller.open(ReplayFile.read(link), false);
    friend.frames(120);
    ReplayViewer viewer = Objects.requireNonNull(friend.controller.viewer());
    return viewer.levelTitle() + ". " + viewer.verdict();
  }

  @Test
  void aCardOpensIsReplacedAndClosesFromEitherSide() {
    Site site = new Site(new MapStore(), "game=timer-editor");
    for (String title : List.of("First", "Second")) {
      site.workbench.showCard(title, List::of);
      site.editor.update();
      assertThat(site.tab.flow.screens.depth()).isOne();
    }
    site.tab.flow.screens.close();
    site.editor.update();
    assertThat(site.workbench.card()).isNull();
    site.workbench.showCard("Third", List::of);
    site.editor.update();
    site.workbench.closeCard();
    site.editor.update();
    site.tab.flow.interrupt();
    assertThat(site.editor.isOpen()).as("looking away does not pause it").isTrue();
  }

  @Test
  void eachTabGoesBackToItsOwnDraftAndIsToldOfFullStorage() {
    MapStore store = new MapStore();
    Workbench one = new Site(store, "").workbench;
    Workbench other = new Site(store, "").workbench;
    Draft own = one.save(null, new byte[] {1});
    assertThat(Objects.requireNonNull(other.current()).id()).isEqualTo(own.id());
    other.save(null, new byte[] {2});
    assertThat(Objects.requireNonNull(one.current()).id()).isEqualTo(own.id());
    assertThat(one.isStored(own)).isTrue();
    store.full = true;
    assertThat(one.isStored(one.save(own, new byte[] {3}))).isFalse();
    assertThat(other.drafts()).as("the last stored version stays").hasSize(2);
  }

  @Test
  void aReplayWithDataIsVerifiedOnlyWhereThatIsAskedFor() {
    Replay replay =
        Replay.read(new Site(new MapStore(), "game=timer-editor").finish(new byte[] {0, 30}));
    assertThat(replay.verify(new Timer(100)).problem()).contains("data of its own");
    assertThat(replay.verify(new Timer(100), ReplayPolicy.ANY_RUN).verified()).isTrue();
    assertThat(replay.startingData(new Timer(100))).containsExactly(0, 30);
    assertThat(replay.verify(new Timer(20), ReplayPolicy.ANY_RUN).problem())
        .isEqualTo("This replay is refused. It is too long.");
  }

  @Test
  void dataThatTheReaderRefusesStartsNothing() {
    assertThatThrownBy(() -> Session.withData(new Timer(9), 1, Map.of(), new byte[5]))
        .hasMessageContaining("5 bytes, and the limit is 4");
    assertThatThrownBy(() -> Session.withData(new Timer(9), 1, Map.of(), new byte[1]))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("damaged");
    Site site = new Site(new MapStore(), "game=timer-editor");
    site.workbench.play(Map.of(), new byte[] {0, 120});
    site.editor.update();
    assertThat(site.editor.isEditing()).isTrue();
    assertThat(site.tab.notices).singleElement().asString().contains("too long");
  }

  @Test
  void draftsAreExportedAndImported() {
    Site here = new Site(new MapStore(), "");
    here.workbench.save(here.workbench.save(null, new byte[] {1}), new byte[] {2});
    here.workbench.save(null, new byte[] {3});
    Site there = new Site(new MapStore(), "");
    List<String> said = new ArrayList<>();
    Backup.export(
        here.tab.games,
        here.tab.data,
        (file, message) -> file.mergeInto(there.tab.data, there.tab.games, said::add));
    assertThat(said).containsExactly("Imported 2 drafts.");
    assertThat(there.drafts()).containsExactly(3, 2);
  }

  @Test
  void eachExportFromFullStorageBringsItsOwnVersionOfADraftOnce() {
    MapStore store = new MapStore();
    store.full = true;
    Site here = new Site(store, "");
    Site there = new Site(new MapStore(), "");
    Draft draft = null;
    for (byte version : new byte[] {1, 2, 2}) {
      draft = here.workbench.save(draft, new byte[] {version});
      Backup.export(
          here.tab.games,
          here.tab.data,
          (file, message) -> file.mergeInto(there.tab.data, there.tab.games, said -> {}));
    }
    assertThat(there.drafts()).containsExactly(2, 1);
  }

  @Test
  void noTabLosesItsLatestVersionOfADraftThatOthersChangeToo() {
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(7919L * seed);
      MapStore store = new MapStore();
      List<Site> sites = List.of(new Site(store, ""), new Site(store, ""), new Site(store, ""));
      Draft first = sites.get(0).workbench.save(null, new byte[] {0});
      Draft[] held = {first, first, first};
      for (byte version = 1; version < 40; version++) {
        store.full = random.nextInt(3) == 0;
        int tab = random.nextInt(3);
        held[tab] = sites.get(tab).workbench.save(held[tab], new byte[] {version});
        assertThat(store.items.keySet()).as("seed %d", seed).anyMatch(it -> it.contains("/draft/"));
      }
      store.full = false;
      sites.forEach(site -> site.tab.close());
      assertThat(new Site(store, "").drafts())
          .as("seed %d", seed)
          .containsExactlyInAnyOrder(
              (int) held[0].bytes()[0], (int) held[1].bytes()[0], (int) held[2].bytes()[0]);
    }
  }
}
