package dev.pekoe.web.internal.replay;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.replay.ReplayChecker;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.app.internal.shell.viewer.LiveRunReplays;
import dev.pekoe.app.internal.shell.viewer.ReplayController;
import dev.pekoe.app.internal.shell.viewer.ReplayViewer;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.NameField;
import dev.pekoe.web.internal.screens.ScreenExtension;
import dev.pekoe.web.internal.screens.ScreenLayer;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;

/** The cards about replays, and their buttons on the page's own. */
final class ReplayCards implements ScreenExtension {
  private final ScreenLayer layer;
  private final Flow flow;
  private final ReplayController controller;
  private final ReplayImport replayImport;
  private final Settings settings;

  ReplayCards(
      ScreenLayer layer,
      Flow flow,
      ReplayController controller,
      ReplayImport replayImport,
      Settings settings) {
    this.settings = settings;
    this.layer = layer;
    this.flow = flow;
    this.controller = controller;
    this.replayImport = replayImport;
  }

  @Override
  public boolean build(Screen screen) {
    ReplayViewer viewer = controller.viewer();
    if (screen.kind() == Screen.Kind.PAUSE && viewer != null) {
      showWatched(viewer);
    } else if (screen.kind() == Screen.Kind.SHARE_REPLAY) {
      showShare(Objects.requireNonNull(controller.liveReplays()));
    } else if (screen.kind() == Screen.Kind.OPEN_REPLAY) {
      showOpen(screen.messages());
    } else if (screen.kind() == Screen.Kind.OLD_REPLAY) {
      showUnplayable(controller.unplayable(), screen.messages().get(0));
    } else {
      return false;
    }
    return true;
  }

  @Override
  public void addTo(Screen.Kind kind, HTMLElement parent) {
    LiveRunReplays liveReplays = controller.liveReplays();
    if (kind == Screen.Kind.FRONT) {
      return;
    } else if (controller.isTakenOver()) {
      Dom.add(parent, "p", "note", "You are playing on from a replay. It counts for no record.");
    } else if (liveReplays != null && kind == Screen.Kind.PAUSE) {
      Dom.button(parent, "Replay", () -> flow.screens.open(Screen.of(Screen.Kind.SHARE_REPLAY)));
    } else if (liveReplays != null) {
      if (kind == Screen.Kind.ERROR) {
        Dom.add(parent, "p", "note", "To report it, send the replay that leads here.");
      }
      if (kind == Screen.Kind.END && !liveReplays.raceResult().isEmpty()) {
        Dom.add(parent, "h2", "problem", liveReplays.raceResult());
      }
      if (kind == Screen.Kind.END && liveReplays.isLevel()) {
        addProof(parent, liveReplays);
      } else {
        addShare(parent, liveReplays::whole);
      }
    }
  }

  private void addProof(HTMLElement parent, LiveRunReplays liveReplays) {
    if (!liveReplays.hasProof()) {
      Dom.add(parent, "p", "", liveReplays.invitation());
      return;
    }
    HTMLElement sender = Dom.add(parent, "label", "sender", liveReplays.invitation());
    NameField.add(sender, settings.name(), settings::setName);
    new ShareButtons(parent, liveReplays::proof).prominent().addCopyAndSave();
  }

  @Override
  public void addToScores(HTMLElement list) {
    controller.kept.list(
        names -> {
          NodeList<? extends HTMLElement> rows = list.querySelectorAll("li");
          for (int i = 0; i < rows.getLength(); i++) {
            String item = rows.get(i).getAttribute("data-item");
            if (names.contains(item)) {
              Dom.button(
                  rows.get(i),
                  "Watch",
                  () -> controller.kept.get(item, text -> replayImport.open(text, false)));
            }
          }
        });
  }

  private void addShare(HTMLElement parent, Supplier<ReplayFile> replay) {
    new ShareButtons(parent, replay)
        .add("Watch", file -> controller.open(file, false))
        .addCopyAndSave();
  }

  private void showShare(LiveRunReplays liveReplays) {
    HTMLElement card = layer.open("card wide", "Replay");
    if (liveReplays.isLevel()) {
      addProof(card, liveReplays);
    } else {
      if (!liveReplays.excerptTitle().isEmpty()) {
        Dom.add(card, "h2", "", liveReplays.excerptTitle());
        addShare(card, liveReplays::excerpt);
      }
      Dom.add(card, "h2", "", "This run so far");
      addShare(card, liveReplays::whole);
    }
    Dom.button(Dom.add(card, "div", "row"), "Back", flow.screens::close);
    Dom.focusFirst(card.querySelector("button"));
  }

  private void showOpen(List<String> problems) {
    HTMLElement card = layer.open("card wide", "Watch a replay");
    Dom.add(card, "p", "", "Paste a replay's link here, or drop its file anywhere on the page.");
    HTMLInputElement field = (HTMLInputElement) Dom.add(card, "input", "paste");
    field.setAttribute("aria-label", "A replay's link or text");
    field.setAttribute("placeholder", "Paste here");
    Runnable open = () -> replayImport.open(field.getValue(), false);
    field.addEventListener(
        "keydown",
        (KeyboardEvent event) -> {
          if (event.getKey().equals("Enter")) {
            event.stopPropagation();
            open.run();
          }
        });
    problems.forEach(text -> Dom.add(card, "p", "problem", text).setAttribute("role", "alert"));
    Dom.add(card, "p", "note", "Your own best runs are under each game's Scores.");
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.button(row, "Watch", open).setClassName("first");
    Dom.button(row, "Choose a file", replayImport::pickFile);
    Dom.button(row, "Back", flow.screens::close);
    field.focus();
  }

  private void showUnplayable(ReplayFile file, String reason) {
    HTMLElement card = layer.open("card wide", "This replay cannot be played");
    addByline(card, file.header);
    Dom.add(card, "p", "", file.header.result());
    if (file.header.points() != 0) {
      Dom.add(card, "p", "detail", Numerals.grouped(file.header.points()));
    }
    Dom.add(card, "p", "problem", reason);
    HTMLElement actions = Dom.add(card, "div", "actions");
    new ShareButtons(actions, () -> file).addCopyAndSave();
    Dom.focusFirst(Dom.button(Dom.add(actions, "div", "row"), "Back", flow.screens::close));
  }

  private void showWatched(ReplayViewer viewer) {
    GameInfo info = viewer.replayPlayer.session.info();
    HTMLElement card = layer.open("card wide", info.title() + " replay");
    addLevelTitle(card, viewer);
    addByline(card, viewer.file.header);
    layer.addLive(card, "p", "", viewer.replayPlayer.checker::result);
    layer.addLive(card, "p", "note", () -> String.join(" · ", viewer.remarks()));
    HTMLElement verdict = layer.addLive(card, "p", "verdict", viewer::verdict);
    layer.keepFresh(() -> markVerdict(verdict, viewer.replayPlayer.checker));
    Dom.add(card, "p", "note", "A replay is verified if its inputs, played here, give its result.");
    HTMLElement actions = Dom.add(card, "div", "actions");
    new ShareButtons(actions, () -> viewer.file).addCopyAndSave();
    HTMLElement row = Dom.add(actions, "div", "row");
    String race = viewer.raceLabel();
    if (viewer.isAtEnd() && !race.isEmpty()) {
      Dom.button(row, race, controller::race);
    }
    Dom.button(row, viewer.isAtEnd() ? "Watch again" : "Resume", viewer::toggle);
    if (!viewer.isAtEnd() && !race.isEmpty()) {
      Dom.button(row, race, controller::race);
    }
    if (!viewer.replayPlayer.session.isOver()) {
      Dom.button(row, "Play from here", controller::playFromHere);
    }
    layer.addExtras(Screen.Kind.PAUSE, row);
    Dom.button(row, "Close", controller::close);
    Dom.focusFirst(row.querySelector("button"));
  }

  static void addLevelTitle(HTMLElement parent, ReplayViewer viewer) {
    if (!viewer.levelTitle().isEmpty()) {
      Dom.add(Dom.add(parent, "h2", "level"), "bdi", "", viewer.levelTitle());
    }
  }

  /** Lets the style colour a verdict. */
  static void markVerdict(HTMLElement verdict, ReplayChecker checker) {
    verdict.setAttribute("data-verified", checker.isDone() ? "" + checker.problem().isEmpty() : "");
  }

  /** The name is set apart, so that one written right to left cannot turn the line round. */
  static void addByline(HTMLElement parent, ReplayHeader header) {
    HTMLElement line = Dom.add(parent, "p", "byline");
    Dom.add(line, "span", "", "Replay by ");
    Dom.add(line, "bdi", "", header.player());
    Dom.add(line, "span", "", " · " + Numerals.date(header.date()));
  }
}
