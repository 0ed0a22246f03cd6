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
import dev.pekoe.editor.Draft;
import dev.pekoe.editor.Workbench;
import dev.pekoe.input.Command;
import java.util.Arrays;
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
  private Workbench.@Nullable Question question;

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
  }

  /** Call it after each frame, since a run cannot be left in the middle of its tick. */
  public void update() {
    Workbench.Run wanted = workbench.takeRun();
    Workbench.Question asked = workbench.takeQuestion();
    if (wanted != null) {
      host.attempt(() -> test(wanted), host::notice);
    } else if (asked != null) {
      question = asked;
      flow.screens.open(Screen.of(Screen.Kind.TEXT));
    }
  }

  private void test(Workbench.Run wanted) {
    RunConfig run =
        RunConfig.of(game, host.freshSeed(), wanted.options(), false).withData(wanted.data());
    Runnable start =
        () -> {
          flow.start(run, false, navigation.address().paused());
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
    return isTesting() && flow.screens.depth() == 0 && isTestKey(code);
  }

  public boolean isTestKeyInEditor(String code) {
    return isEditing() && flow.screens.depth() == 0 && isTestKey(code);
  }

  private boolean isTestKey(String code) {
    return new Bindings(info, data.saves()).keys(workbench.testKey()).contains(code);
  }

  /** Sends the editor a command, if no card is up. Returns whether it did. */
  public boolean send(String command) {
    Play play = flow.play();
    boolean open = isEditing() && flow.screens.top().kind() == Screen.Kind.PLAY;
    if (play != null && open) {
      play.session.controls().send(new Command(command, 1));
    }
    return open;
  }

  public Workbench.Question question() {
    return Objects.requireNonNull(question);
  }

  public void answer(String text) {
    flow.screens.close();
    flow.drive(play -> question().answer().accept(text));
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

  /** Makes the data on show a draft, unless it is one already. */
  public void keepDataOnShow() {
    byte[] bytes = dataOnShow();
    boolean known = false;
    for (Draft draft : workbench.drafts()) {
      known |= Arrays.equals(draft.bytes(), bytes);
    }
    if (!known) {
      workbench.save(null, bytes);
    }
    if (!data.saves().isFailing()) {
      host.notice("It is kept. You will find it under " + info.title() + ".");
    }
  }
}
