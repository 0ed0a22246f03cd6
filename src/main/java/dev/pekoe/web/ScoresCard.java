package dev.pekoe.web;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.Board;
import dev.pekoe.app.internal.Mode;
import dev.pekoe.app.internal.Run;
import dev.pekoe.ui.Numerals;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A game's best tens. */
final class ScoresCard {
  private ScoresCard() {}

  static void show(Shell shell, GameInfo info, Runnable back) {
    HTMLElement card = shell.screens.open("card widest", info.title() + " scores", back);
    HTMLElement boards = Dom.add(card, "div", "boards");
    for (Mode mode : info.modes()) {
      List<Board.Entry> best =
          new Board(info, Run.boardOf(info, mode, Browser.today()), shell.saves).best();
      if (!best.isEmpty()) {
        HTMLElement board = Dom.add(boards, "div", "");
        Dom.add(
            board,
            "h2",
            "",
            mode.daily() ? "Today" : info.modes().size() > 1 ? mode.label() : "Best ten");
        addList(board, best, "");
      }
    }
    if (!boards.hasChildNodes()) {
      Dom.add(boards, "p", "", "No scores yet. The first one is yours to set.");
    }
    Dom.focusFirst(Dom.button(Dom.add(card, "div", "row"), "Back", back));
  }

  /** Returns the place for the name of the entry with an id, which is left empty. */
  static @Nullable HTMLElement addList(
      HTMLElement parent, List<Board.Entry> entries, String ownId) {
    HTMLElement list = Dom.add(parent, "ol", "board");
    HTMLElement own = null;
    for (Board.Entry entry : entries) {
      boolean isOwn = entry.id().equals(ownId);
      HTMLElement item = Dom.add(list, "li", isOwn ? "own" : "");
      HTMLElement name = Dom.add(item, "bdi", "", isOwn ? "" : entry.name());
      Dom.add(item, "b", "", Numerals.grouped(entry.points()));
      own = isOwn ? name : own;
    }
    return own;
  }
}
