package dev.pekoe.testkit;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.TapeCursor;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Controls;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import dev.pekoe.ui.Dialog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game under test. Set the controls, run some ticks, and then assert on the world, the events and
 * the sounds. An asset that the game uses and {@code assets/} lacks fails the test.
 *
 * <pre>{@code
 * Playtest game = Playtest.start(new ShipGame()).hold(FIRE).run(30);
 * game.assertPlayed("assets/laser.wav");
 * }</pre>
 */
public final class Playtest {
  private final Session session;
  private final AssetCheck assets;
  private final MistakeCheck mistakes;
  private final List<Object> events = new ArrayList<>();
  private final List<String> sounds = new ArrayList<>();
  private @Nullable TapeCursor recorded;
  private int recordedTicks;
  private int seat;

  private Playtest(Session session) {
    this.session = session;
    assets = new AssetCheck(session);
    mistakes = new MistakeCheck(session);
  }

  /** Starts a game with seed 1 and its default options. */
  public static Playtest start(Game game) {
    return start(game, 1, Map.of());
  }

  /** Starts a game with a seed, and with some options set by name. */
  public static Playtest start(Game game, int seed, Map<String, Integer> options) {
    return new Playtest(new Session(game, seed, options));
  }

  /** Starts a game for a player who has this progress from earlier runs. */
  public static Playtest start(Game game, int seed, Map<String, Integer> options, State progress) {
    return new Playtest(new Session(game, seed, options, progress));
  }

  /** Starts a game with {@link dev.pekoe.app.StartingData}. */
  public static Playtest startWithData(Game game, Map<String, Integer> options, byte[] data) {
    return new Playtest(Session.withData(game, 1, options, data));
  }

  /**
   * Starts a game from a replay, such as one that the error panel offered. The recorded inputs play
   * until they run out, and then the test's inputs take over. The replay is not verified, so the
   * test keeps working after you fix the bug.
   *
   * @throws IllegalArgumentException if the replay is damaged, or was made with another version of
   *     the rules
   */
  public static Playtest replay(Game game, String text) {
    ReplayBody replayBody = ReplayFile.read(text).open(game);
    Playtest test = new Playtest(replayBody.run.begin(new AssetManager(warning -> {})));
    test.recorded = replayBody.inputs();
    test.recordedTicks = replayBody.header.ticks();
    return test;
  }

  /**
   * Fails, and explains what to do, unless the replay in this file still verifies. Keep one such
   * <em>golden replay</em> for each mode, and you will notice any change that would break players'
   * replays.
   */
  public static void assertReplays(Game game, Path file) throws IOException {
    Replay replay = Replay.read(Files.readString(file, StandardCharsets.ISO_8859_1));
    Verdict verdict = replay.verify(game, ReplayPolicy.ANY_RUN);
    if (verdict.verified()) {
      return;
    }
    throw new AssertionError(
        file + " no longer verifies. " + verdict.problem() + advice(replay, game));
  }

  private static String advice(Replay replay, Game game) {
    if (replay.rules() != game.info().listing().rulesVersion()) {
      return " Record this file again.";
    }
    return (replay.engine() == ReplayFile.ENGINE
            ? ""
            : " If your rules have not changed, the engine is the cause: record this file again.")
        + " Players' replays would fail too. If you did not mean to change the rules, undo the"
        + " change. If you did, raise the version in GameInfo.replays, and then record this file"
        + " again.";
  }

  /**
   * Fails unless the game gives the same result on every runtime.
   *
   * <p>It first checks the rules' code for operations that differ between runtimes. It then plays
   * each mode on several seeds, with the bot and with random input. Each run is repeated, repeated
   * after going back in time, and repeated while drawing and calling the game's other methods. It
   * also names any service that has state which snapshots miss.
   */
  public static void assertDeterministic(Supplier<? extends Game> game) {
    Determinism.check(game);
  }

  /**
   * Fails unless the game gives the same result with rollback, which online play requires. It plays
   * two seats, with the bot and with random input. Before every tick it runs a few ticks with wrong
   * input and undoes them, which exposes any state that the rules keep outside the world.
   */
  public static void assertRollsBack(Supplier<? extends Game> game) {
    Determinism.checkRollback(game);
  }

  /** Sends the following keys and clicks to this seat, numbered from 0. The default is seat 0. */
  public Playtest seat(int number) {
    session.simulation().inputs.requireSeat(number);
    seat = number;
    return this;
  }

  private Controls controls() {
    return session.controls(seat);
  }

  /** Holds an action until it is released. */
  public Playtest hold(Action action) {
    controls().hold(action, true);
    return this;
  }

  /** Releases an action. */
  public Playtest release(Action action) {
    controls().hold(action, false);
    return this;
  }

  /** Presses an action for the next tick only. */
  public Playtest tap(Action action) {
    controls().tap(action);
    controls().pressAnyKey();
    return this;
  }

  /** Clicks at this world position on the next tick. */
  public Playtest click(double x, double y) {
    return point(x, y).holdPointer().releasePointer();
  }

  /** Moves the pointer to this world position. */
  public Playtest point(double x, double y) {
    controls().point(x, y);
    return this;
  }

  /**
   * Holds the pointer's button down until it is released, along with any actions that are bound to
   * the left mouse button.
   */
  public Playtest holdPointer() {
    return holdPointer(true);
  }

  /** Releases the pointer's button. */
  public Playtest releasePointer() {
    return holdPointer(false);
  }

  private Playtest holdPointer(boolean on) {
    controls().holdPointer(on);
    for (Action action : session.info().actions()) {
      if (action.keys().contains("MouseLeft")) {
        controls().hold(action, on);
      }
    }
    return this;
  }

  /** Turns the wheel on the next tick. Positive is towards the player. */
  public Playtest turnWheel(double notches) {
    controls().turnWheel(notches);
    return this;
  }

  /**
   * Answers the game's dialog on the next tick, by the label of a choice. Fails if there is no such
   * choice, or it is locked.
   */
  public Playtest choose(String label) {
    Dialog dialog = session.game().dialog(world());
    List<String> labels =
        dialog == null ? List.of() : dialog.choices().stream().map(Dialog.Choice::label).toList();
    if (dialog == null || !labels.contains(label)) {
      throw new AssertionError(
          "There is no choice \""
              + label
              + "\" on tick "
              + world().tick()
              + ". The choices are "
              + labels);
    }
    if (!dialog.allows(labels.indexOf(label))) {
      throw new AssertionError("The choice \"" + label + "\" is locked on tick " + world().tick());
    }
    session.controls().send(dialog.answer(labels.indexOf(label)));
    return this;
  }

  /** Lets the game's bot play every seat. */
  public Playtest autoplay() {
    session.autoplay();
    return this;
  }

  /** Runs ticks, stopping early if the game ends. */
  public Playtest run(int ticks) {
    for (int i = 0; i < ticks && step(); i++) {
      events.addAll(world().allEvents());
      CollisionEvents contacts = CollisionEvents.of(world());
      for (int contact = 0; contact < contacts.size(); contact++) {
        if (contacts.began(contact)) {
          events.add(contacts.get(contact));
        }
      }
      for (SoundCue cue : AudioManager.of(world()).drain()) {
        sounds.add(cue.key());
        assets.expect(cue.key(), Kinds.SOUND);
      }
      assets.afterTick();
      assets.assertNoneMissing();
      mistakes.afterTick();
    }
    return this;
  }

  private boolean step() {
    TapeCursor inputs = world().tick() < recordedTicks ? recorded : null;
    return (inputs == null ? session.step(1) : session.simulation().run(1, inputs, TickMode.PLAY))
        == 1;
  }

  /** Runs the remaining ticks of a {@link #replay}. */
  public Playtest runReplay() {
    return run(recordedTicks - world().tick());
  }

  /**
   * Runs until the condition is true. Fails if that takes more than {@code mostTicks} ticks, or if
   * the game ends first.
   */
  public Playtest runUntil(Predicate<World> condition, int mostTicks) {
    for (int ticks = 0; !condition.test(world()); ticks++) {
      if (ticks >= mostTicks || isOver()) {
        throw new AssertionError(
            "The condition still did not hold "
                + (isOver() ? "when the game ended" : "after " + ticks + " ticks")
                + ", on tick "
                + world().tick());
      }
      run(1);
    }
    return this;
  }

  /** The world, which a test can read or change. */
  public World world() {
    return session.world();
  }

  /** Whether the game has ended. */
  public boolean isOver() {
    return session.isOver();
  }

  /**
   * Every event of a type so far, oldest first. A {@code CollisionEvent} is listed on the tick that
   * its contact began.
   */
  public <T> List<T> events(Class<T> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** The key of every sound that has been played so far, oldest first. */
  public List<String> sounds() {
    return List.copyOf(sounds);
  }

  /** Fails unless this sound has been played. */
  public Playtest assertPlayed(String key) {
    if (!sounds.contains(key)) {
      throw new AssertionError(
          key
              + " had not been played by tick "
              + world().tick()
              + ". The sounds so far are: "
              + sounds.stream().distinct().toList());
    }
    return this;
  }
}
