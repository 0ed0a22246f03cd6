package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.GameInfo;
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
 *
 * <p>A mode has one saved run, which tabs share. This run writes over only the save that it came
 * from or last wrote. Any other is a rival, and stays until the player says otherwise.
 *
 * <p>A run has one id and so one score, however many tabs or files hold a copy of it. Only a copy
 * that another has overtaken in points, and that then scores more of its own, becomes a second run.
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
  private String id;
  private @Nullable SavedRun own;
  private Map<String, Integer> checkpoint = Map.of();
  private Map<String, Integer> firstCheckpoint = Map.of();
  private int points;

  /** The most points that were saved or entered under its id, by this copy or before it began. */
  private int published;

  private int aids;
  private int ownTick;
  private int dueFromTick;
  private boolean disqualified;
  private boolean unsaved;
  private boolean entered;
  private boolean overtaken;
  private boolean yielded;
  private boolean celebrated;

  /** For a session on tick 0. {@code from} is the save that it continues, if any. */
  public RunKeeper(RunConfig run, Session session, @Nullable SavedRun from, PlayerData data) {
    this.run = run;
    this.session = session;
    this.data = data;
    runs = new SavedRuns(run.game(), data);
    board = new Board(session.info(), run.board(), data.saves());
    log = session.simulation().inputLog();
    progress = new SavedProgress(session.info(), data.saves());
    id = from == null ? data.freshIds().get() : from.id();
    aids = from == null ? 0 : from.aids();
    entered = from != null && from.entered();
    own = from != null && from.isSameAs(runs.ofBoard(run.board())) ? from : null;
    published = from == null ? 0 : Math.max(from.points(), enteredPoints());
    reload();
  }

  /** Looks again at what other tabs, or an import, have saved. */
  public void reload() {
    scoreToBeat = 0;
    for (Board.Entry entry : board.best()) {
      scoreToBeat = entry.id().equals(id) ? scoreToBeat : Math.max(scoreToBeat, entry.points());
    }
    progress.reload();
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

  /**
   * The progress that was saved before this run, or since by others. Null unless it is the
   * player's.
   */
  public @Nullable State progressToBeat() {
    return isPlayersOwn() ? progress.elsewhere() : null;
  }

  public String id() {
    return id;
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
    SavedRun saved = isSaved() && !yielded && !session.isOver() ? runs.ofBoard(run.board()) : null;
    return saved == null || saved.isSameAs(own) ? null : saved;
  }

  /** The rival makes way, and earns what it had scored. */
  public void replaceRival() {
    SavedRun rival = rival();
    if (rival != null && rival.id().equals(id) && rival.points() <= published) {
      // A copy of this very run that has scored no more has nothing of its own to enter.
      own = rival;
      save();
    } else if (rival != null) {
      retire(rival, data);
    }
  }

  /** The rival stays, and this run is entered when it is left. */
  public void yieldToRival() {
    yielded = true;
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

  /** Notes that the session is back at the moment that was saved. */
  public void arrive() {
    ownTick = session.world().tick();
    dueFromTick = ownTick;
    // What a run earned on its way back to this moment was saved the first time round.
    progress.note(ownTick > 0 ? progress.in(session.world()) : run.progress());
    look();
    firstCheckpoint = checkpoint;
    celebrated = isBest();
    if (ownTick > 0) {
      reportSave(true);
    }
  }

  private boolean isBest() {
    return scoreToBeat > 0 && points > scoreToBeat;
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
      runs.removeFromTab(id);
    } else if (checkpoint.isEmpty() && own != null) {
      giveUpSave();
    } else if (due || !checkpoint.equals(before)) {
      dueFromTick = session.world().tick();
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
    } else if (!isAsSaved() && !save()) {
      keepInTab();
    }
    if (holdsSave() && !data.saves().isStored(runs.nameOf(run.board()))) {
      // A score may fit where a run does not. The save then has to say that it was entered.
      enter();
      save();
    }
    reportSave(true);
  }

  /** The player is leaving. A run that the menu cannot continue earns its score now. */
  public void leave() {
    secure();
    if (isSaved() && !session.isOver() && !holdsSave() && !isAsSaved()) {
      enter();
      keepInTab();
    }
  }

  /** Puts a name to this score, and to later ones. */
  public void rename(String name) {
    data.settings().setName(name);
    enter();
    if (overtaken && enteredPoints() > 0) {
      // The run's one score is that of the copy that went further.
      board.put(new Board.Entry(id, enteredPoints(), data.settings().name()));
    }
  }

  /** Whether it has not moved since it was saved. Whoever took that save on then answers for it. */
  private boolean isAsSaved() {
    return own != null && session.world().tick() == ownTick;
  }

  private void enter() {
    if (!counts() || points <= 0 || !session.info().listing().keepsScores) {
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

  private int enteredPoints() {
    Board.Entry entry = board.find(id);
    return entry == null ? 0 : entry.points();
  }

  private void branchIfOvertaken() {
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

  private void look() {
    points = run.game().score(session.world());
    checkpoint = session.isOver() ? Map.of() : run.game().checkpoint(session.world());
  }

  private void giveUpSave() {
    enter();
    if (listener != null) {
      listener.removed(itemName());
    }
    if (holdsSave()) {
      runs.remove(run.board(), board.itemOf(id));
    }
    own = null;
  }

  private boolean holdsSave() {
    return own != null && own.isSameAs(runs.ofBoard(run.board()));
  }

  @DeterminismExempt("the maps are only compared")
  private boolean save() {
    boolean matters =
        own != null
            || points > 0
            || !checkpoint.equals(firstCheckpoint)
            || session.world().tick() * session.world().dt() >= SECONDS_TO_MATTER;
    if (checkpoint.isEmpty() || !matters || yielded || rival() != null) {
      return false;
    }
    data.saves().retry();
    SavedRun saved = toSavedRun();
    runs.write(saved);
    published = Math.max(published, points);
    own = saved;
    ownTick = session.world().tick();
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
    return holdsSave() ? runs.nameOf(run.board()) : runs.nameInTab();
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
    branchIfOvertaken();
    boolean whole = hasAllInputs();
    return new SavedRun(
        run,
        id,
        data.freshIds().get(),
        points,
        entered,
        checkpoint,
        whole ? session.world().hashOfPresent() : "",
        whole ? log.tape(log.ticks()).toText() : "",
        session.info().listing().rulesVersion(),
        aids,
        run.game().status(session.world()));
  }
}
