package dev.pekoe.web.internal.screens;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.flow.CardGuard;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.DailyBoards;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.input.Command;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Highlight;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.MenuPictures;
import dev.pekoe.web.internal.dom.Clipboard;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.render.LivePictures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;

/** The cards that follow from how a run stands. */
public final class GameCards {
  private final ScreenLayer layer;
  private final Flow flow;
  private final Navigation navigation;
  private final CardGuard guard;
  private final Devices devices;
  private final Settings settings;
  private final AssetCache library;
  private final boolean hasInspector;

  public GameCards(
      ScreenLayer layer,
      Flow flow,
      Navigation navigation,
      CardGuard guard,
      Devices devices,
      Settings settings,
      AssetCache library,
      boolean hasInspector) {
    this.layer = layer;
    this.flow = flow;
    this.navigation = navigation;
    this.guard = guard;
    this.devices = devices;
    this.settings = settings;
    this.library = library;
    this.hasInspector = hasInspector;
  }

  void showPause() {
    HTMLElement card = layer.open("card pause", "Paused");
    Session session = play().session;
    List<Widget.Readout> facts = new ArrayList<>(session.game().pauseFacts(session.world()));
    if (play().keeper.scoreToBeat > 0) {
      facts.add(0, new Widget.Readout("Best to beat", Numerals.grouped(play().keeper.scoreToBeat)));
    }
    new Facts(card).show(facts);
    if (session.simulation().wasAltered() && !flow.isReplayOrMatch()) {
      Dom.add(card, "p", "note", "A tool has changed this run. It is not saved or scored.");
    }
    HTMLElement actions = Dom.add(card, "div", "actions");
    Dom.focusFirst(Dom.button(actions, "Resume", () -> flow.hold(false)));
    Dom.button(actions, "Restart", navigation::restart);
    if (play().isLocal() && !session.simulation().seats.hasBot()) {
      session.info().listing().pauseCommands.forEach(each -> addCommand(actions, each));
    }
    addOpener(actions, "Help", Screen.Kind.HELP);
    addOpener(actions, "Settings", Screen.Kind.SETTINGS);
    if (play().seating.seats > 1) {
      addOpener(actions, "Players", Screen.Kind.SEATS);
    }
    layer.addExtras(Screen.Kind.PAUSE, actions);
    SettingsCard.addFullscreen(actions);
    Dom.button(actions, "Menu", navigation::toMenu);
    if (devices.lastUsed() == Devices.Kind.KEYBOARD) {
      SettingsCard.addLayoutButtons(actions, play().bindings, flow.screens);
    }
  }

  private void addCommand(HTMLElement parent, Listing.PauseCommand button) {
    Command command = button.command().apply(play().session.world());
    if (command != null) {
      Dom.button(
          parent,
          button.label(),
          () -> {
            play().send(command);
            flow.hold(false);
          });
    }
  }

  void showDialog() {
    Dialog dialog = Objects.requireNonNull(flow.dialog());
    HTMLElement card = layer.open("card widest", dialog.title());
    layer.addLive(
        card, "p", "body", () -> Objects.requireNonNullElse(flow.dialog(), dialog).body());
    Facts facts = new Facts(card);
    layer.keepFresh(() -> facts.show(Objects.requireNonNullElse(flow.dialog(), dialog).facts()));
    HTMLElement row = Dom.add(card, "div", dialog.columns() > 0 ? "choices grid" : "choices");
    row.getStyle().setProperty("--columns", Integer.toString(dialog.columns()));
    HTMLElement first = null;
    LivePictures pictures = new LivePictures(play().session, library);
    for (int number = 0; number < dialog.choices().size(); number++) {
      HTMLElement button = addChoice(row, dialog, number, pictures);
      if (dialog.allows(number) && (first == null || number == dialog.first())) {
        first = button;
      }
    }
    // Scrubbing past a dialog must not take the keys from the inspector's timeline.
    if (first != null && Dom.byId("game").querySelector(".tool :focus") != null) {
      first.setClassName("first");
    } else if (first != null) {
      Dom.focusFirst(first);
    }
    addHint(card);
  }

  /** A locked choice can have the focus, so that it can be read and passed over. */
  private HTMLElement addChoice(HTMLElement row, Dialog dialog, int number, LivePictures pictures) {
    Dialog.Choice choice = dialog.choices().get(number);
    HTMLElement button = Dom.button(row, "", () -> flow.answer(number));
    if (choice.picture() == null) {
      MenuPictures.add(button, library, choice.icon());
    } else {
      layer.keepFresh(pictures.add(button, choice.picture()));
    }
    Dom.add(button, "b", "", choice.label());
    Dom.add(button, "span", "", choice.detail());
    if (choice.locked()) {
      button.setAttribute("aria-disabled", "true");
      Dom.add(button, "small", "lock", "Locked");
    } else if (dialog.columns() == 0) {
      button.setAttribute("data-number", Integer.toString(number + 1));
      if (number < 9 && !play().bindings.isBound("Digit" + (number + 1))) {
        Dom.add(button, "kbd", "", Integer.toString(number + 1));
      }
    }
    return button;
  }

  void showEnd() {
    Session session = play().session;
    GameOver over = session.world().state(GameOver.class);
    Highlight highlight = play().highlight();
    HTMLElement card =
        layer.open(highlight == null ? "card wide" : "card wide aside", over.headline());
    Dom.add(card, "p", "detail", over.detail());
    if (highlight != null) {
      Dom.add(card, "p", "caption", highlight.caption());
    }
    new Facts(card).show(session.game().facts(session.world()));
    if (session.info().listing().keepsScores && play().keeper.run.data().length == 0) {
      addScores(card, play().keeper);
    }
    String result = play().keeper.dailyResult();
    if (!result.isEmpty()) {
      Dom.add(card, "p", "copy", result);
    }
    HTMLElement actions = Dom.add(card, "div", "actions");
    layer.addExtras(Screen.Kind.END, actions);
    HTMLElement row = Dom.add(actions, "div", "row");
    Dom.focusFirst(Dom.button(row, "Play again", navigation::restart));
    if (!result.isEmpty()) {
      HTMLElement outcome = Dom.add(actions, "p", "note hint");
      outcome.setAttribute("role", "status");
      Dom.button(row, "Copy result", () -> Clipboard.copy(result, outcome, "Result copied."));
    }
    Dom.button(row, "Menu", navigation::toMenu);
    addHint(row);
  }

  void showError(String message) {
    HTMLElement card = layer.open("card wide", "The game has stopped");
    Dom.add(card, "p", "cause", message);
    layer.addExtras(Screen.Kind.ERROR, card);
    HTMLElement row = Dom.add(card, "div", "row");
    if (hasInspector && flow.canStepBack()) {
      Dom.button(row, "Inspect the tick before", flow::inspectFailure);
    }
    Dom.button(row, "Restart", navigation::restart);
    Dom.button(row, "Menu", navigation::toMenu);
    Dom.focusFirst(row.querySelector("button"));
    addHint(row);
  }

  void showResuming() {
    Play play = play();
    HTMLElement card = layer.open("card", "Returning to your run");
    HTMLElement bar = Dom.add(card, "progress", "");
    bar.setAttribute("aria-label", "Returning");
    bar.setAttribute("max", "100");
    layer.keepFresh(
        () -> bar.setAttribute("value", Integer.toString(Maths.round(100 * play.returned()))));
    Dom.button(card, "Menu", navigation::toMenu);
  }

  void showReplace() {
    SavedRun rival = Objects.requireNonNull(play().keeper.rival());
    boolean begun = play().session.world().tick() > 0;
    HTMLElement card =
        layer.open("card wide", begun ? "Another run has been saved" : "You have a saved run");
    Dom.add(card, "p", "", rival.describe());
    Dom.add(
        card,
        "p",
        "note",
        "Each mode keeps one run."
            + (play().session.info().listing().keepsScores
                ? " One that is replaced still earns its score."
                : ""));
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.focusFirst(
        begun
            ? Dom.button(
                row, "Keep it, and play on unsaved", () -> flow.questions.answerReplace(false))
            : Dom.button(row, "Continue it", () -> navigation.resume(rival)));
    Dom.button(
        row,
        begun ? "Replace it with this run" : "Start a new run",
        () -> flow.questions.answerReplace(true));
    Dom.button(row, "Menu", navigation::toMenu);
    addHint(row);
  }

  void showPrune() {
    HTMLElement card = layer.open("card wide", "Clear old daily scores?");
    Dom.add(
        card,
        "p",
        "",
        "Scores of more than "
            + DailyBoards.MOST_DAYS
            + " days are stored. You can keep the latest "
            + DailyBoards.DAYS_KEPT
            + " and any streak, and export them all first from Settings.");
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.focusFirst(Dom.button(row, "Not now", () -> flow.questions.answerPrune(false)));
    Dom.button(row, "Clear the oldest", () -> flow.questions.answerPrune(true));
    addOpener(row, "Settings", Screen.Kind.SETTINGS);
  }

  private void addScores(HTMLElement card, RunKeeper keeper) {
    if (!keeper.counts()) {
      Dom.add(
          card,
          "p",
          "note",
          "This run sets no record: a bot, a tool, a replay or an option in the link had a hand in"
              + " it.");
      return;
    }
    HTMLElement own = ScoresCard.addList(card, keeper.board, keeper.id());
    if (own != null) {
      String preset = settings.name();
      NameField.add(own, preset, typed -> keeper.rename(typed.isBlank() ? preset : typed));
      layer.addLive(card, "p", "note", this::aboutName);
    }
  }

  private String aboutName() {
    Devices.Kind device = devices.lastUsed();
    if (layer.isOnName() && guard.allowsTyping()) {
      return device == Devices.Kind.GAMEPAD
          ? "← → pick a letter, A adds one, X deletes."
          : "Type your name.";
    }
    return "You are in the best ten. "
        + (device == Devices.Kind.TOUCH ? "Tap" : "Choose")
        + " your name to change it.";
  }

  private void addHint(HTMLElement parent) {
    layer.addLive(parent, "p", "note hint", () -> guard.hint(devices.lastUsed()));
  }

  private void addOpener(HTMLElement parent, String label, Screen.Kind kind) {
    Dom.button(parent, label, () -> flow.screens.open(Screen.of(kind, play().bindings)))
        .setAttribute("aria-label", label);
  }

  private Play play() {
    return Objects.requireNonNull(flow.play());
  }
}
