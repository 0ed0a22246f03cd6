package dev.pekoe.web.internal.screens;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.ScreenStack;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.DailyBoards;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Clipboard;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A game's best tens. Those of its daily runs are shown a day at a time. */
public final class ScoresCard {
  private final ScreenLayer layer;
  private final ScreenStack screens;
  private final Saves saves;
  private int shownDay;

  public ScoresCard(ScreenLayer layer, ScreenStack screens, Saves saves) {
    this.layer = layer;
    this.screens = screens;
    this.saves = saves;
  }

  void show(GameInfo info) {
    HTMLElement card = layer.open("card widest", info.title() + " scores");
    HTMLElement boards = Dom.add(card, "div", "boards");
    List<String> retired = info.listing().retiredScores;
    addEra(boards, info, retired.size());
    if (hasDailyMode(info)) {
      addDays(boards, new DailyBoards(info, saves));
    }
    if (!boards.hasChildNodes()) {
      Dom.add(boards, "p", "", "No scores yet. The first one is yours to set.");
    }
    for (int era = retired.size() - 1; era >= 0; era--) {
      HTMLElement heading = Dom.add(card, "h2", "retired", retired.get(era));
      HTMLElement earlier = Dom.add(card, "div", "boards");
      addEra(earlier, info, era);
      heading.setHidden(!earlier.hasChildNodes());
      earlier.setHidden(!earlier.hasChildNodes());
    }
    Dom.focusFirst(Dom.button(Dom.add(card, "div", "row"), "Back", screens::close));
  }

  private static boolean hasDailyMode(GameInfo info) {
    for (Mode mode : info.listing().modes()) {
      if (mode.daily()) {
        return true;
      }
    }
    return false;
  }

  private void addEra(HTMLElement boards, GameInfo info, int era) {
    List<Mode> modes = info.listing().modes();
    for (Mode mode : modes) {
      Board best = new Board(info, RunConfig.boardInEra(info, mode, era), saves);
      if (!mode.daily() && !best.best().isEmpty()) {
        HTMLElement board = Dom.add(boards, "div", "");
        Dom.add(board, "h2", "", modes.size() > 1 ? mode.label() : "Best ten");
        addList(board, best, "");
        layer.addExtrasToScores(board);
      }
    }
  }

  private void addDays(HTMLElement boards, DailyBoards daily) {
    List<Integer> days = daily.days();
    if (days.isEmpty()) {
      return;
    }
    HTMLElement board = Dom.add(boards, "div", "");
    HTMLElement heading = Dom.add(board, "h2", "");
    HTMLElement list = Dom.add(board, "div", "");
    HTMLElement copying = Dom.add(board, "div", "row quiet");
    HTMLElement outcome = Dom.add(board, "p", "note");
    outcome.setAttribute("role", "status");
    Dom.button(
        copying,
        "Copy result",
        () -> Clipboard.copy(daily.bestResult(days.get(shownDay)), outcome, "Result copied."));
    IntConsumer turn =
        by -> {
          shownDay = by == 0 ? 0 : Maths.floorMod(shownDay + by, days.size());
          int day = days.get(shownDay);
          heading.setTextContent(day == Browser.today() ? "Today" : Numerals.date(day));
          Dom.clear(list);
          Dom.clear(outcome);
          addList(list, daily.of(day), "");
          layer.addExtrasToScores(list);
        };
    turn.accept(0);
    int streak = daily.streak(days.get(0));
    if (streak > 1) {
      Dom.add(board, "p", "note", streak + " days in a row, up to " + Numerals.date(days.get(0)));
    }
    if (days.size() > 1) {
      HTMLElement row = Dom.add(board, "div", "row quiet");
      Dom.button(row, "‹ Earlier", () -> turn.accept(1));
      Dom.button(row, "Later ›", () -> turn.accept(-1));
    }
  }

  /** Returns the place for the name of the entry with an id, which is left empty. */
  static @Nullable HTMLElement addList(HTMLElement parent, Board board, String ownId) {
    HTMLElement list = Dom.add(parent, "ol", "board");
    HTMLElement own = null;
    for (Board.Entry entry : board.best()) {
      boolean isOwn = entry.id().equals(ownId);
      HTMLElement item = Dom.add(list, "li", isOwn ? "own" : "");
      item.setAttribute("data-item", board.itemOf(entry.id()));
      HTMLElement name = Dom.add(item, "bdi", "", isOwn ? "" : entry.name());
      Dom.add(item, "b", "", Numerals.grouped(entry.points()));
      own = isOwn ? name : own;
    }
    return own;
  }
}
