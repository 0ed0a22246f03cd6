package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.ecs.State;
import dev.pekoe.input.Action;
import dev.pekoe.math.DeterminismExempt;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sees that a run is never lost: it is either saved, to be continued, or its score is entered.
 * {@link RunSlot} knows whose save is stored, and {@link RunScore} what the board has.
 */
public final class RunKeeper {
  /** Bits of {@link #aids}. Saved runs and replays hold them. */
  public static final int ASSISTED = ReplayHeader.ASSISTED;

  public static final int SLOWED = ReplayHeader.SLOWED;

  private static final int SECONDS_BETWEEN_SAVES = 5;

  /** A fifth of what a browser stores for a whole site. */
  private static final int MOST_INPUT_BYTES = 750_000;

  /** A younger run that has no score and no new checkpoint is not worth a question later. */
  private static final int SECONDS_TO_MATTER = 10;

  public final RunConfig run;
  public final Board board;

  /** The board's best score, other than this run's own, or 0. */
  public int scoreToBeat;

  public @Nullable SaveListener listener;

  private final Session session;
  private final PlayerData data;
  private final SavedRuns runs;
  private final InputLog log;
  private final SavedProgress progress;
  private final RunScore score;
  private final RunSlot slot;
  private Map<String, Integer> checkpoint = Map.of();
  private Map<String, Integer> firstCheckpoint = Map.of();
  private int aids;
  private int dueFromTick;
  private boolean disqualified;
  private boolean unsaved;
  private boolean celebrated;

  /** For a session on tick 0. {@code from} is the save that it continues, if any. */
  public RunKeeper(RunConfig run, Session session, @Nullable SavedRun from, PlayerData data) {
    this.run = run;
    this.session = session;
    this.data = data;
    runs = new SavedRuns(run.game(), data);
    score = new RunScore(run, session, from, data);
    slot = new RunSlot(runs, run.board(), session.world(), from);
    board = score.board;
    log = session.simulation().inputLog();
    progress = new SavedProgress(session.info(), data.saves());
    aids = from == null ? 0 : from.aids();
    reload();
  }

  /** Looks again at what other tabs, or an import, have saved. */
  public void reload() {
    scoreToBeat = score.bestOfOthers();
    progress.reload();
  }

  /**
   * The text to copy at the end of a daily run. Nothing for another, or one that sets no record.
   */
  public String dailyResult() {
    return counts() && run.mode().daily() && session.info().listing().keepsScores
        ? new DailyBoards(session.info(), data.saves())
            .result(run.seed(), score.points, run.game().result(session.world()))
        : "";
  }

  /**
   * The progress that was saved before this run, or since by others. Null unless it is the
   * player's.
   */
  public @Nullable State progressToBeat() {
    return isPlayersOwn() ? progress.elsewhere() : null;
  }

  public String id() {
    return score.id;
  }

  /** From now on the run saves nothing, since a bot or a tool has had a hand in it. */
  public void disqualify() {
    disqualified = true;
  }

  /** From now on the run is not saved, as an editor's test run is not. It still earns progress. */
  public void neverSave() {
    unsaved = true;
  }

  /** Whether it is saved. A run with starting data is, although it can set no record. */
  public boolean isSaved() {
    return counts() || (isPlayersOwn() && run.data().length > 0 && !unsaved);
  }

  /** Whether it can set a record. */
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
    return isSaved() && !session.isOver() ? slot.rival() : null;
  }

  /** The rival makes way, and earns what it had scored. */
  public void replaceRival() {
    SavedRun rival = rival();
    if (rival != null && rival.id().equals(score.id) && rival.points() <= score.published) {
      // A copy of this very run that has scored no more has nothing of its own to enter.
      slot.adopt(rival);
      save();
    } else if (rival != null) {
      retire(rival, data);
    }
  }

  /** The rival stays, and this run is entered when it is left. */
  public void yieldToRival() {
    slot.yielded = true;
  }

  /** Removes a saved run, which earns what it had scored. Returns whether that changed a board. */
  public static boolean retire(SavedRun saved, PlayerData data) {
    boolean entered = enter(saved, data);
    RunConfig start = saved.start();
    Board board = new Board(start.game().info(), start.board(), data.saves());
    new SavedRuns(start.game(), data).remove(start.board(), board.itemOf(saved.id()));
    return entered;
  }

  /** Enters the score of a saved run that will not go on. Returns whether that changed a board. */
  public static boolean enter(SavedRun saved, PlayerData data) {
    return RunScore.enter(saved, data);
  }

  /** Notes that the session is back at the moment that was saved. */
  public void arrive() {
    slot.arrive();
    dueFromTick = session.world().tick();
    // What a run earned on its way back to this moment was saved the first time round.
    progress.note(dueFromTick > 0 ? progress.in(session.world()) : run.progress());
    look();
    firstCheckpoint = checkpoint;
    celebrated = isBest();
    if (dueFromTick > 0) {
      reportSave(true);
    }
  }

  private boolean isBest() {
    return scoreToBeat > 0 && score.points > scoreToBeat;
  }

  /** Call it after ticks have run. Returns false if a rival kept it from saving. */
  @DeterminismExempt("the maps are only compared")
  public boolean watch() {
    keepProgress(session.isOver());
    if (!isSaved()) {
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
      runs.removeFromTab(score.id);
    } else if (checkpoint.isEmpty() && slot.isClaimed()) {
      giveUpSave();
    } else if (due || !checkpoint.equals(before)) {
      dueFromTick = session.world().tick();
      if (checkpoint.isEmpty()) {
        // A tab that crashes, or that a phone discards, gets no last event.
        keepInTab();
      }
      boolean unopposed = checkpoint.isEmpty() || save() || rival() == null;
      reportSave(false);
      return unopposed;
    }
    return true;
  }

  /** The player has looked away, and may not come back. */
  public void secure() {
    data.saves().retry();
    keepProgress(true);
    if (!isSaved() || session.isOver() || session.hasFailed()) {
      return;
    } else if (!slot.isAsSaved() && !save()) {
      keepInTab();
    }
    if (slot.isHeld() && !data.saves().isStored(runs.nameOf(run.board()))) {
      // A score may fit where a run does not. The save then has to say that it was entered.
      enter();
      save();
    }
    reportSave(true);
  }

  /** The player is leaving. A run that the menu cannot continue earns its score now. */
  public void leave() {
    secure();
    if (isSaved() && !session.isOver() && !slot.isHeld() && !slot.isAsSaved()) {
      enter();
      keepInTab();
    }
  }

  /** Puts a name to this score, and to later ones. */
  public void rename(String name) {
    data.settings().setName(name);
    enter();
    score.renameOvertaker();
  }

  private void enter() {
    if (counts()) {
      score.enter();
    }
  }

  private void look() {
    score.points = run.game().score(session.world());
    checkpoint = session.isOver() ? Map.of() : run.game().checkpoint(session.world());
  }

  private void giveUpSave() {
    enter();
    if (listener != null) {
      listener.removed(itemName());
    }
    slot.release(board.itemOf(score.id));
  }

  @DeterminismExempt("the maps are only compared")
  private boolean save() {
    boolean matters =
        slot.isClaimed()
            || score.points > 0
            || !checkpoint.equals(firstCheckpoint)
            || session.world().tick() * session.world().dt() >= SECONDS_TO_MATTER;
    if (checkpoint.isEmpty() || !matters || slot.yielded || rival() != null) {
      return false;
    }
    data.saves().retry();
    slot.write(toSavedRun());
    score.published = Math.max(score.published, score.points);
    return true;
  }

  private void keepInTab() {
    if (isWorthKeeping() && session.world().tick() > 0 && !session.hasFailed() && hasAllInputs()) {
      runs.writeToTab(toSavedRun());
    }
  }

  private boolean hasAllInputs() {
    return log.holds(log.ticks()) && log.bytes() <= MOST_INPUT_BYTES;
  }

  /** The name of the item that the run is saved in, or would be if the player left now. */
  public String itemName() {
    return slot.itemName();
  }

  private void reportSave(boolean stopped) {
    if (listener != null && isWorthKeeping() && hasAllInputs()) {
      listener.saved(stopped);
    }
  }

  private boolean isWorthKeeping() {
    return session.info().listing().keepsScores || !checkpoint.isEmpty();
  }

  private SavedRun toSavedRun() {
    score.branchIfOvertaken();
    boolean whole = hasAllInputs();
    return new SavedRun(
        run,
        score.id,
        data.freshIds().get(),
        score.points,
        score.entered,
        checkpoint,
        whole ? session.world().hashOfPresent() : "",
        whole ? log.tape(log.ticks()).toText() : "",
        session.info().listing().rulesVersion(),
        aids,
        run.game().status(session.world()));
  }
}
