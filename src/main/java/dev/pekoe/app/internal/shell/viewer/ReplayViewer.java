package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.LevelRules;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayChecker;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayPlayer;
import dev.pekoe.app.internal.runtime.sim.Clock;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.RunDriver;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves a run through a replay, at the watcher's command, and checks it in the spare time. */
public final class ReplayViewer implements RunDriver {
  private static final List<String> SPEED_LABELS = List.of("¼", "½", "1", "2", "4", "8");
  private static final int NORMAL = 2;

  /** From this speed on, sounds would only be noise. */
  private static final int FIRST_SILENT = 4;

  private static final int JUMP_SECONDS = 5;

  /** How much of a frame the check may take while the replay plays, and while it stands. */
  private static final double CHECK_MS_PLAYING = 6;

  private static final double CHECK_MS_STANDING = 25;
  private static final int NONE = -1;

  public final ReplayFile file;
  public final ReplayPlayer replayPlayer;

  private final Flow flow;
  private final Host host;
  private final Runnable race;
  private final Play play;
  private final Clock clock;
  private final @Nullable LevelRules level;
  private int speed = NORMAL;

  /** A tick to go to as soon as the check has got there. */
  private int wanted = NONE;

  ReplayViewer(
      ReplayFile file, ReplayBody replayBody, Play play, Flow flow, Host host, Runnable race) {
    this.race = race;
    this.file = file;
    this.play = play;
    this.flow = flow;
    this.host = host;
    level = replayBody.run.level();
    replayPlayer = new ReplayPlayer(replayBody, play.session);
    GameInfo info = play.session.info();
    clock = new Clock(info.ticksPerSecond(), 4 * info.listing().maxTicksPerFrame);
  }

  @Override
  public double advance(double nowMs, boolean running) {
    boolean moving = running && wanted == NONE;
    double until = host.nowMs() + (moving ? CHECK_MS_PLAYING : CHECK_MS_STANDING);
    guard(() -> replayPlayer.check(Integer.MAX_VALUE, () -> host.nowMs() < until));
    if (wanted != NONE
        && (replayPlayer.checker.isDone() || replayPlayer.checker.checked() >= wanted)) {
      seek(wanted);
    }
    if (!moving) {
      clock.pause();
      return 1;
    }
    if (isAtEnd()) {
      // The card at the end has been closed, to get at the timeline.
      flow.hold(true);
      return 1;
    }
    step(clock.ticksDue(nowMs, (double) (1 << speed) / (1 << NORMAL)));
    if (speed >= FIRST_SILENT) {
      AudioManager.of(play.session.world()).drain();
    }
    if (isAtEnd()) {
      flow.togglePause();
    }
    return clock.progress();
  }

  @Override
  public void step(int ticks) {
    guard(() -> replayPlayer.step(ticks));
  }

  @Override
  public void seek(int tick) {
    wanted = NONE;
    guard(() -> replayPlayer.seek(tick));
  }

  @Override
  public void requireReachable(int tick) {
    if (tick > replayPlayer.length()) {
      throw new IllegalArgumentException(
          "Cannot seek to tick " + tick + ": the replay has ticks 0 to " + replayPlayer.length());
    }
  }

  @Override
  public boolean press(String input, boolean repeat) {
    int jump = JUMP_SECONDS * play.session.info().ticksPerSecond();
    switch (input) {
      case "Space", "Enter", "A" -> {
        if (!repeat) {
          if (!input.equals("Space") && isChallenge()) {
            race.run();
          } else {
            toggle();
          }
        }
      }
      case "ArrowLeft", "STICK_LEFT", "DPAD_LEFT" -> goTo(position() - jump);
      case "ArrowRight", "STICK_RIGHT", "DPAD_RIGHT" -> goTo(position() + jump);
      case "ArrowUp", "STICK_UP", "DPAD_UP" -> changeSpeed(1);
      case "ArrowDown", "STICK_DOWN", "DPAD_DOWN" -> changeSpeed(-1);
      case "Comma", "LEFT_BUMPER" -> stepBy(-1);
      case "Period", "RIGHT_BUMPER" -> stepBy(1);
      case "PageUp", "LEFT_TRIGGER" -> goTo(markBefore(position() - jump / JUMP_SECONDS));
      case "PageDown", "RIGHT_TRIGGER" -> goTo(markAfter(position()));
      case "Home" -> goTo(0);
      case "End" -> goTo(replayPlayer.length());
      case "B" -> flow.togglePause();
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Whether it is a run of a player's level that can be raced, which is why a friend sends one. */
  public boolean isChallenge() {
    return level != null && !raceLabel().isEmpty();
  }

  /** The words on the button that races it, or nothing if the game has no races. */
  public String raceLabel() {
    return Objects.requireNonNull(play.session.info().listing().replays).raceLabel;
  }

  /** Plays or pauses. At the end it starts again. */
  public void toggle() {
    boolean running = flow.isRunning();
    if (!running && isAtEnd()) {
      goTo(0);
    }
    flow.hold(running);
  }

  /** Pauses, and moves by single ticks. */
  public void stepBy(int ticks) {
    flow.hold(true);
    if (ticks > 0 && wanted == NONE) {
      step(ticks);
    } else {
      goTo(position() + ticks);
    }
  }

  /** Goes to a tick on the next frame, or once the check has got there. */
  public void goTo(int tick) {
    wanted = Math.max(0, Math.min(tick, replayPlayer.length()));
  }

  public void changeSpeed(int by) {
    speed = Math.max(0, Math.min(SPEED_LABELS.size() - 1, speed + by));
  }

  public String speedLabel() {
    return SPEED_LABELS.get(speed) + "×";
  }

  /** The tick on show, or the one that is being gone to. */
  public int position() {
    return wanted == NONE ? replayPlayer.tick() : wanted;
  }

  public boolean isAtEnd() {
    return position() >= replayPlayer.length();
  }

  /** How the check stands, in words. */
  public String verdict() {
    ReplayChecker checker = replayPlayer.checker;
    if (!checker.isDone()) {
      return "Checking… " + Maths.floor(100.0 * checker.checked() / replayPlayer.length()) + "%";
    }
    if (!checker.problem().isEmpty()) {
      return "Not verified. " + checker.problem();
    }
    return level == null ? "Verified" : level.verifiedVerdict();
  }

  /** The title of the player's level that it is a run of, or nothing. */
  public String levelTitle() {
    return level == null ? "" : level.titleIn(play.session.world());
  }

  /** Its mode, and whatever about it is not a person's unaided play. */
  public List<String> remarks() {
    ReplayBody replayBody = replayPlayer.replayBody;
    List<String> remarks = ReplayHeader.remarks(replayPlayer.checker.flags());
    if (replayBody.run.board().isEmpty()
        && (level == null || !replayBody.chosenOptions().isEmpty())) {
      List<String> options = new ArrayList<>();
      replayBody
          .chosenOptions()
          .forEach(option -> options.add(option.name() + " " + replayBody.valueOf(option)));
      remarks.add(0, "From " + String.join(", ", options));
    } else if (level == null && play.session.info().listing().modes().size() > 1) {
      remarks.add(0, replayBody.run.mode().label());
    }
    return remarks;
  }

  /** The game's question if it is asking one, or else the last mark that has been passed. */
  public String caption() {
    Dialog dialog = play.session.game().dialog(play.session.world());
    if (dialog != null) {
      List<String> labels = new ArrayList<>();
      dialog.choices().forEach(choice -> labels.add(choice.label()));
      return dialog.title() + ": " + String.join(" / ", labels);
    }
    String caption = "";
    for (ReplayChecker.Marked marked : replayPlayer.checker.marks) {
      caption = marked.tick() <= replayPlayer.tick() ? marked.mark().label() : caption;
    }
    return caption;
  }

  private int markBefore(int tick) {
    int found = 0;
    for (ReplayChecker.Marked marked : replayPlayer.checker.marks) {
      found = marked.tick() < tick ? marked.tick() : found;
    }
    return found;
  }

  private int markAfter(int tick) {
    for (ReplayChecker.Marked marked : replayPlayer.checker.marks) {
      if (marked.tick() > tick) {
        return marked.tick();
      }
    }
    return replayPlayer.length();
  }

  private void guard(Runnable work) {
    host.attempt(work, replayPlayer::fail);
  }
}
