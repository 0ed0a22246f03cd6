package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import org.jspecify.annotations.Nullable;

/**
 * A run's points, and their entry on its board.
 *
 * <p>A run has one id and so one score, however many tabs or files hold a copy of it. Only a copy
 * that another has overtaken in points, and that then scores more of its own, becomes a second run.
 */
final class RunScore {
  final Board board;
  String id;
  int points;

  /** Whether the board has an entry of it. */
  boolean entered;

  /** The most points that were saved or entered under its id, by this copy or before it began. */
  int published;

  private final RunConfig run;
  private final Session session;
  private final PlayerData data;
  private final SavedRuns runs;
  private boolean overtaken;

  RunScore(RunConfig run, Session session, @Nullable SavedRun from, PlayerData data) {
    this.run = run;
    this.session = session;
    this.data = data;
    runs = new SavedRuns(run.game(), data);
    board = new Board(session.info(), run.board(), data.saves());
    id = from == null ? data.freshIds().get() : from.id();
    entered = from != null && from.entered();
    published = from == null ? 0 : Math.max(from.points(), enteredPoints());
  }

  /** Enters the score of a saved run that will not go on. Returns whether that changed a board. */
  static boolean enter(SavedRun saved, PlayerData data) {
    GameInfo info = saved.start().game().info();
    Board board = new Board(info, saved.start().board(), data.saves());
    Board.Entry known = board.find(saved.id());
    boolean entered =
        info.listing().keepsScores
            && !saved.start().board().isEmpty()
            && saved.points() > (known == null ? 0 : known.points())
            && board.put(new Board.Entry(saved.id(), saved.points(), data.settings().name()));
    if (entered) {
      data.archives().forEach(archive -> archive.entered(board.itemOf(saved.id()), saved));
    }
    return entered;
  }

  /** The board's best score, other than this run's own, or 0. */
  int bestOfOthers() {
    int best = 0;
    for (Board.Entry entry : board.best()) {
      best = entry.id().equals(id) ? best : Math.max(best, entry.points());
    }
    return best;
  }

  /** Puts the points so far on the board. */
  void enter() {
    if (points <= 0 || !session.info().listing().keepsScores) {
      return;
    }
    branchIfOvertaken();
    if (overtaken) {
      // All of its points are in the score of the copy that went further.
      return;
    }
    entered = true;
    published = Math.max(published, points);
    board.put(new Board.Entry(id, points, data.settings().name()));
    if (session.isOver() && run.mode().daily()) {
      new DailyBoards(session.info(), data.saves())
          .keepWords(run.seed(), points, run.game().result(session.world()));
    }
    // An entry's points never go down, so it may still be that of an earlier moment.
    if (enteredPoints() == points) {
      data.archives().forEach(archive -> archive.entered(board.itemOf(id), session));
    }
  }

  /** If a copy that went further has the run's one score, gives that the player's name. */
  void renameOvertaker() {
    if (overtaken && enteredPoints() > 0) {
      board.put(new Board.Entry(id, enteredPoints(), data.settings().name()));
    }
  }

  private int enteredPoints() {
    Board.Entry entry = board.find(id);
    return entry == null ? 0 : entry.points();
  }

  /** Takes a new id if another copy has overtaken this one, which has since scored more. */
  void branchIfOvertaken() {
    SavedRun saved = runs.ofBoard(run.board());
    int savedPoints = saved != null && saved.id().equals(id) ? saved.points() : 0;
    overtaken |= Math.max(savedPoints, enteredPoints()) > published;
    if (overtaken && points > published) {
      runs.removeFromTab(id);
      id = data.freshIds().get();
      entered = false;
      overtaken = false;
    }
  }
}
