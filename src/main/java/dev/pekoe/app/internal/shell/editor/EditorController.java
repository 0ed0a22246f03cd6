package dev.pekoe.app.internal.shell.editor;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.flow.Address;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.editor.Workbench;
import dev.pekoe.input.Command;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Does what one editor asks of the page. During a test run the address still names the editor, so a
 * reload returns to it.
 */
public final class EditorController {
  public final GameInfo info;
  public final Workbench workbench;

  private final Game game;
  private final Flow flow;
  private final Navigation navigation;
  private final Host host;
  private final PlayerData data;
  private @Nullable Play testRun;
  private boolean startingTest;
  private Workbench.@Nullable Card shownCard;

  public EditorController(
      Game editor, List<Game> games, Flow flow, Navigation navigation, Host host, PlayerData data) {
    info = editor.info();
    workbench = Objects.requireNonNull(info.listing().workbench);
    game = Address.find(workbench.game(), games);
    this.flow = flow;
    this.navigation = navigation;
    this.host = host;
    this.data = data;
    workbench.keepIn(new SavedDrafts(workbench.game(), data));
    flow.onBegin(
        play -> {
          if (startingTest) {
            play.keeper.neverSave();
          }
        });
  }

  /** Call it after each frame, since a run cannot be left in the middle of its tick. */
  public void update() {
    Workbench.Run wanted = workbench.takeRun();
    if (wanted != null) {
      host.attempt(() -> test(wanted), host::notice);
    }
    boolean up = flow.screens.top().kind() == Screen.Kind.EDITOR && isEditing();
    if (shownCard != null && !up && shownCard.equals(workbench.card())) {
      // The player has closed it.
      workbench.closeCard();
    }
    Workbench.Card before = shownCard;
    shownCard = isEditing() ? workbench.card() : null;
    if (up && !Objects.equals(before, shownCard)) {
      flow.screens.close();
    }
    if (shownCard != null && !shownCard.equals(before)) {
      flow.screens.open(Screen.of(Screen.Kind.EDITOR));
    }
  }

  /** Gives the editor a screen of this size, whose foot is covered so far. */
  public void resize(double width, double height, double covered) {
    Play play = flow.play();
    if (play != null && isEditing() && width > 0 && height > 0) {
      play.session.info().screen(width, height, info.background());
      workbench.resize(width, height, covered);
    }
  }

  /** Runs some of the editor's own code. A failure opens the error panel. */
  public void guard(Runnable work) {
    if (isEditing() && !flow.screens.isCovered(Screen.Kind.ERROR)) {
      flow.guard(work);
    }
  }

  private void test(Workbench.Run wanted) {
    RunConfig run =
        RunConfig.of(game, host.freshSeed(), wanted.options(), false).withData(wanted.data());
    Runnable start =
        () -> {
          startingTest = true;
          flow.start(run, false, navigation.address().paused());
          startingTest = false;
          testRun = flow.play();
        };
    start.run();
    navigation.restartBy(start);
  }

  /** Shows the editor. */
  public void enter() {
    Play own = flow.guestRuns.ownPlay();
    if (own != null && own.equals(testRun)) {
      navigation.returnToAddress();
    } else {
      navigation.start(info, info.listing().modes().get(0));
    }
  }

  public boolean isEditing() {
    Play play = flow.play();
    return play != null && play.session.info().id().equals(info.id());
  }

  public boolean isTesting() {
    return testRun != null && testRun.equals(flow.play());
  }

  /** Whether a key now leads back from a test run. */
  public boolean leadsBack(String code) {
    Play run = testRun;
    return run != null
        && isTesting()
        && flow.screens.depth() == 0
        && isTestKey(code)
        && !run.bindings.isBound(code);
  }

  public boolean isTestKeyInEditor(String code) {
    return isEditing() && flow.screens.depth() == 0 && isTestKey(code);
  }

  private boolean isTestKey(String code) {
    return testKeys().contains(code);
  }

  /** The codes of the keys that start a test run and lead back from it. */
  public List<String> testKeys() {
    return new Bindings(info, data.saves()).keys(workbench.testKey());
  }

  /** Sends the editor a command, if no card is up. Returns whether it did. */
  public boolean send(String command) {
    Play play = flow.play();
    if (play != null && isOpen()) {
      play.session.controls().send(new Command(command, 1));
    }
    return isOpen();
  }

  /** Does what Esc does in the editor. Returns false if it is left to the page. */
  public boolean escape() {
    Runnable own = isOpen() ? workbench.toolbars().escape() : null;
    if (own != null) {
      guard(own);
    }
    return own != null;
  }

  /** Whether the editor is on show, with no card over it. */
  public boolean isOpen() {
    return isEditing() && flow.screens.top().kind() == Screen.Kind.PLAY;
  }

  /** The starting data of the run on show, if this editor can open it. Otherwise it is empty. */
  public byte[] dataOnShow() {
    Play play = flow.play();
    return play != null && !play.isShared() && play.session.info().id().equals(workbench.game())
        ? play.keeper.run.data()
        : RunConfig.NO_DATA;
  }

  public void openDataOnShow() {
    workbench.open(dataOnShow());
    enter();
  }

  /** Makes the data on show a draft, unless it is one already. Returns whether it is in storage. */
  public boolean keepDataOnShow() {
    return workbench.isStored(workbench.keep(dataOnShow()));
  }
}
