package dev.pekoe.app.internal.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.input.Action;
import dev.pekoe.math.DeterminismExempt;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sees that a run is never lost: it is either saved, to be continued, or its score is entered.
 *
 * <p>A mode has one saved run, which tabs share. This run writes over only the save that it came
 * from or last wrote. Any other is a rival, and stays until the player says otherwise.
 */
public final class RunKeeper {
  /** Bits of {@link #aids}. Saved runs and replays hold them. */
  public static final int ASSISTED = 2;

  public static final int SLOWED = 4;

  private static final int SECONDS_BETWEEN_SAVES = 5;

  /** A run with no score that is younger than this is not worth a question later. */
  private static final int SECONDS_TO_MATTER = 10;

  public final Run run;
  public final Board board;

  /** The board's best score when this run began, other than its own, or 0. */
  public final int scoreToBeat;

  private final Session session;
  private final PlayerData data;
  private final SavedRuns runs;
  private final SavedInputs log;
  private final SavedProgress progress;
  private String id;
  private @Nullable SavedRun own;
  private Map<String, Integer> checkpoint = Map.of();
  private int points;
  private int aids;
  private int ownTick;
  private int dueFromTick;
  private boolean disqualified;
  private boolean entered;
  private boolean yielded;
  private boolean celebrated;

  /** For a session on tick 0. {@code from} is the save that it continues, if any. */
  public RunKeeper(Run run, Session session, @Nullable SavedRun from, PlayerData data) {
    this.run = run;
    this.session = session;
    this.data = data;
    runs = new SavedRuns(run.game(), data);
    board = new Board(session.info(), run.board(), data.saves());
    log = new SavedInputs(session.simulation(), session.info().listing().replays != null);
    progress = new SavedProgress(session.info(), data.saves());
    id = from == null ? data.freshIds().get() : from.id();
    aids = from == null ? 0 : from.aids();
    entered = from != null && from.entered();
    own = from != null && from.isSameAs(runs.ofBoard(run.board())) ? from : null;
    int best = 0;
    for (Board.Entry entry : board.best()) {
      best = entry.id().equals(id) ? best : Math.max(best, entry.points());
    }
    scoreToBeat = best;
  }

  /**
   * The text to copy at the end of a daily run. Nothing for another, or one that sets no record.
   */
  public String dailyResult() {
    return counts() && run.mode().daily() && session.info().listing().keepsScores
        ? new DailyBoards(session.info(), data.saves())
            .result(run.seed(), points, run.game().result(session.world()))
        : "";
  }

  public String id() {
    return id;
  }

  /** From now on the run saves nothing, since a bot or a tool has had a hand in it. */
  public void disqualify() {
    disqualified = true;
  }

  /** Whether it is saved and can set a record. */
  public boolean counts() {
    return isPlayersOwn() && !run.board().isEmpty();
  }

  /** Whether no bot or tool has had a hand in it. */
  public boolean isPlayersOwn() {
    return !disqualified && !session.simulation().wasAltered();
  }

  /** Which of the player's settings have helped, at any time in the run. */
  public int aids() {
    return aids;
  }

  /** Call it as ticks are played at the player's settings. */
  public void noteAids() {
    boolean firing = false;
    if (data.settings().isOn(Settings.Setting.AUTO_FIRE)) {
      for (Action action : session.info().actions()) {
        firing |= action.isAutoFire();
      }
    }
    boolean slowed = data.settings().get(Settings.Setting.SPEED) < Settings.Setting.SPEED.max;
    aids |= (firing ? ASSISTED : 0) | (slowed ? SLOWED : 0);
  }

  /** Progress is earned under any options, since those may well pick a level. */
  private void keepProgress(boolean urgent) {
    if (isPlayersOwn()) {
      progress.keep(session.world(), urgent);
    }
  }

  /** The saved run that this one would take the place of, or null. */
  public @Nullable SavedRun rival() {
    SavedRun saved = counts() && !yielded && !session.isOver() ? runs.ofBoard(run.board()) : null;
    return saved == null || saved.isSameAs(own) ? null : saved;
  }

  /** The rival makes way, and earns what it had scored. */
  public void replaceRival() {
    SavedRun rival = rival();
    if (rival != null) {
      enter(rival, data);
      runs.remove(run.board());
    }
  }

  /** The rival stays, and this run is entered when it is left. */
  public void yieldToRival() {
    yielded = true;
  }

  /** Enters the score of a saved run that will not go on. */
  public static void enter(SavedRun saved, PlayerData data) {
    GameInfo info = saved.start().game().info();
    Board board = new Board(info, saved.start().board(), data.saves());
    Board.Entry known = board.find(saved.id());
    if (info.listing().keepsScores
        && saved.points() > 0
        && (known == null || known.points() != saved.points())) {
      String id = known == null || saved.entered() ? saved.id() : saved.stamp();
      if (board.put(new Board.Entry(id, saved.points(), data.settings().name()))) {
        data.scoreListeners().forEach(listener -> listener.entered(board.itemOf(id), saved));
      }
    }
  }

  /** Notes that the session is back at the moment that was saved. */
  public void arrive() {
    ownTick = session.world().tick();
    dueFromTick = ownTick;
    // What a run earned on its way back to this moment was saved the first time round.
    progress.note(ownTick > 0 ? progress.in(session.world()) : run.progress());
    look();
    celebrated = isBest();
  }

  private boolean isBest() {
    return scoreToBeat > 0 && points > scoreToBeat;
  }

  /** Call it after ticks have run. Returns false if a rival kept it from saving. */
  @DeterminismExempt("the maps are only compared")
  public boolean watch() {
    keepProgress(session.isOver());
    if (!counts()) {
      return true;
    }
    Map<String, Integer> before = checkpoint;
    look();
    if (!celebrated && isBest()) {
      celebrated = true;
      run.game().celebrateBest(session.world());
    }
    boolean due =
        (session.world().tick() - dueFromTick) * session.world().dt() >= SECONDS_BETWEEN_SAVES;
    if (session.isOver()) {
      giveUpSave();
      runs.removeFromTab(id);
    } else if (checkpoint.isEmpty() && own != null) {
      giveUpSave();
    } else if (due || !checkpoint.equals(before)) {
      dueFromTick = session.world().tick();
      return checkpoint.isEmpty() || save() || rival() == null;
    }
    return true;
  }

  /** The player has looked away, and may not come back. */
  public void secure() {
    keepProgress(true);
    if (counts() && !session.isOver() && !session.hasFailed()) {
      if (!(holdsSave() && session.world().tick() == ownTick) && !save()) {
        keepInTab();
      }
    }
  }

  /** The player is leaving. A run that the menu cannot continue earns its score now. */
  public void leave() {
    secure();
    if (counts() && !session.isOver() && !holdsSave()) {
      enter();
      keepInTab();
    }
  }

  /** Puts a name to this score, and to later ones. */
  public void rename(String name) {
    data.settings().setName(name);
    enter();
  }

  private void enter() {
    if (!counts() || points <= 0 || !session.info().listing().keepsScores) {
      return;
    }
    if (!entered && board.find(id) != null) {
      // Another tab took the same save further. From there on they were two runs.
      id = data.freshIds().get();
    }
    entered = true;
    board.put(new Board.Entry(id, points, data.settings().name()));
    // An entry's points never go down, so it may still be that of an earlier moment.
    Board.Entry entry = board.find(id);
    if (entry != null && entry.points() == points) {
      data.scoreListeners().forEach(listener -> listener.entered(board.itemOf(id), session));
    }
  }

  private void look() {
    points = run.game().score(session.world());
    checkpoint = session.isOver() ? Map.of() : run.game().checkpoint(session.world());
  }

  private void giveUpSave() {
    enter();
    if (holdsSave()) {
      runs.remove(run.board());
    }
    own = null;
  }

  private boolean holdsSave() {
    return own != null && own.isSameAs(runs.ofBoard(run.board()));
  }

  private boolean save() {
    boolean matters =
        own != null
            || points > 0
            || session.world().tick() * session.world().dt() >= SECONDS_TO_MATTER;
    if (checkpoint.isEmpty() || !matters || yielded || rival() != null) {
      return false;
    }
    SavedRun saved = snapshot();
    runs.write(saved);
    own = saved;
    ownTick = session.world().tick();
    return true;
  }

  private void keepInTab() {
    boolean worthKeeping = session.info().listing().keepsScores || !checkpoint.isEmpty();
    if (worthKeeping && session.world().tick() > 0 && !session.hasFailed() && log.isWhole()) {
      runs.writeToTab(snapshot());
    }
  }

  private SavedRun snapshot() {
    boolean whole = log.isWhole();
    return new SavedRun(
        run,
        id,
        data.freshIds().get(),
        points,
        entered,
        checkpoint,
        whole ? session.world().hashOfPresent() : "",
        whole ? log.toText() : "",
        session.info().listing().rulesVersion(),
        aids,
        run.game().status(session.world()));
  }
}
