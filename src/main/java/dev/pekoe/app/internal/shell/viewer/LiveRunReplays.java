package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.LevelRules;
import dev.pekoe.app.internal.runtime.replay.ExcerptRecorder;
import dev.pekoe.app.internal.runtime.replay.Ghosts;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayPlayer;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.replay.ReplaySource;
import dev.pekoe.app.internal.shell.flow.Backlog;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.ui.Numerals;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The replays that one live run gives: the whole of it, and its latest excerpt. */
public final class LiveRunReplays {
  private final Play play;
  public final ReplayRecorder recorder;
  private final Ghosts ghosts;
  private final KeptReplays kept;
  private final Settings settings;
  private final Host host;
  private final Backlog backlog;
  private @Nullable Excerpt excerpt;

  /** Null until the excerpt is needed, since recording it means playing it through. */
  private @Nullable ExcerptRecorder recording;

  /** For a run on tick 0. */
  LiveRunReplays(Play play, KeptReplays kept, Settings settings, Host host, Backlog backlog) {
    this.backlog = backlog;
    this.play = play;
    this.kept = kept;
    this.settings = settings;
    this.host = host;
    recorder = new ReplayRecorder(play.keeper.run, play.session);
    ghosts = new Ghosts(play.keeper.run, play.session, this::findBest, backlog::slice);
    play.session.world().addService(ghosts);
    play.session.world().addService(this);
    play.simulation.onInput(frames -> takeExcerpts());
  }

  /** Null for a game that has no replays, and in the viewer. */
  public static @Nullable LiveRunReplays of(@Nullable Session session) {
    return session == null || !session.world().hasService(LiveRunReplays.class)
        ? null
        : session.world().service(LiveRunReplays.class);
  }

  /** The run so far. Throws, with the reason, if it cannot be repeated. */
  public ReplayFile whole() {
    return play.driver() instanceof ReplaySource own ? own.replay(host.today()) : finish(recorder);
  }

  /** Whether it is a run of a player's level. */
  public boolean isLevel() {
    return play.keeper.run.level() != null;
  }

  /** Whether it has a {@link #proof} that its level can be finished. */
  public boolean hasProof() {
    LevelRules level = play.keeper.run.level();
    return level != null && (excerpt != null || level.finished().test(play.session.world()));
  }

  /** For a run of a level, what the card says about sharing it. */
  public String invitation() {
    return Objects.requireNonNull(play.keeper.run.level()).invitation(hasProof());
  }

  /** The try that finished the level, without those before it if the game has set it apart. */
  public ReplayFile proof() {
    return excerpt != null ? excerpt() : whole();
  }

  /** Nothing, if there is no excerpt. */
  public String excerptTitle() {
    return excerpt == null ? "" : excerpt.title();
  }

  public ReplayFile excerpt() {
    return finish(recording().finished());
  }

  private ExcerptRecorder recording() {
    if (recording == null) {
      recording = new ExcerptRecorder(play.keeper.run, Objects.requireNonNull(excerpt));
    }
    return recording;
  }

  /** How the score stands against that of the replay being raced, or nothing. */
  public String raceResult() {
    ReplayPlayer rival = ghosts.rival();
    if (rival == null || !play.session.info().listing().keepsScores) {
      return "";
    }
    ReplayHeader theirs = rival.replayBody.header;
    int lead = play.session.game().score(play.session.world()) - theirs.points();
    LevelRules level = play.keeper.run.level();
    if (level != null) {
      return level.describeRace(lead, theirs.player());
    }
    String gap = Numerals.grouped(Math.abs(lead));
    return lead == 0
        ? "Level with " + theirs.player()
        : lead > 0
            ? "You beat " + theirs.player() + " by " + gap
            : gap + " short of " + theirs.player();
  }

  void race(ReplayBody replayBody) {
    ghosts.race(replayBody);
  }

  private ReplayFile finish(ReplayRecorder of) {
    int flags = play.keeper.aids() | (play.keeper.isPlayersOwn() ? 0 : ReplayHeader.BOT);
    return of.finish(play.simulation.seats.hasBot() ? "Bot" : settings.name(), host.today(), flags);
  }

  /** Just before a tick, the world still has the events of the last. */
  private void takeExcerpts() {
    for (Excerpt wanted : play.session.world().events(Excerpt.class)) {
      excerpt = wanted;
      recording = null;
      boolean contends = wanted.best() && play.keeper.isPlayersOwn();
      // A level's proof is made ahead, so that Copy link answers at once.
      if (!play.isResuming() && (contends || isLevel())) {
        ExcerptRecorder recorded = recording();
        backlog.add(
            recorded::goOn,
            () -> {
              if (contends) {
                keepIfBest(wanted.options(), finish(recorded.finished()), null);
              }
            });
      }
    }
  }

  /**
   * The rules know only the progress that the run began with. So their word that an excerpt is the
   * best is enough only if nobody else has saved any since, and the game gives no ranking.
   */
  private void keepIfBest(
      Map<String, Integer> options, ReplayFile replay, @Nullable String beatenText) {
    Game game = play.session.game();
    String name = KeptReplays.nameOfBest(play.keeper.run, options);
    boolean certain =
        ReplayRanking.costIn(game) == null
            && Objects.equals(play.keeper.progressToBeat(), play.keeper.run.progress());
    kept.get(
        name,
        text -> {
          if (certain || text.isEmpty() || text.equals(beatenText)) {
            kept.put(name, replay);
            ghosts.forgetBest(options);
            return;
          }
          ReplayRanking ranking = new ReplayRanking(replay, text, game, host);
          backlog.add(
              ranking,
              () -> {
                if (ranking.wins()) {
                  // It looks again, since another tab may have kept a better one meanwhile.
                  keepIfBest(options, replay, text);
                } else {
                  ghosts.forgetBest(options);
                }
              });
        });
  }

  private void findBest(Map<String, Integer> options, Consumer<ReplayFile> found) {
    kept.get(
        KeptReplays.nameOfBest(play.keeper.run, options),
        text -> {
          if (!text.isEmpty()) {
            host.attempt(() -> found.accept(ReplayFile.read(text)), host::log);
          }
        });
  }
}
