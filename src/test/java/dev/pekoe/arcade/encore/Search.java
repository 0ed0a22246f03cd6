package dev.pekoe.arcade.encore;

import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.things.Crate;
import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Key;
import dev.pekoe.arcade.encore.model.things.Lift;
import dev.pekoe.arcade.encore.model.things.Turret;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.Dash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Looks for buttons that take the player to a goal, by playing the real game from snapshots.
 *
 * <p>Every six ticks it tries each way to steer, with and without jump, and each dash. Moments that
 * look alike count as one, so it can miss a way that needs finer timing. It tries first those that
 * are early and, by the shortest way round the walls, near the goal.
 */
final class Search {
  static final int STRIDE = 6;

  private static final int LEFT = Button.LEFT.bit();
  private static final int RIGHT = Button.RIGHT.bit();
  private static final int UP = Button.UP.bit();
  private static final int DOWN = Button.DOWN.bit();
  private static final int JUMP = Button.JUMP.bit();
  private static final int DASH = Button.DASH.bit();
  private static final int[] STEPS = {RIGHT, LEFT, 0, RIGHT | JUMP, LEFT | JUMP, JUMP};
  private static final int[] AIMS = {
    RIGHT, LEFT, UP, UP | RIGHT, UP | LEFT, DOWN | RIGHT, DOWN | LEFT
  };

  /**
   * What a tile of distance counts for. A run takes 5 ticks, so more than that hurries the search.
   */
  private static final double TICKS_A_TILE = 6;

  /** What a change of buttons counts for, which keeps a solution from fidgeting. */
  private static final double TICKS_A_PRESS = 1;

  private record Moment(Snapshot snapshot, int buttons, double cost, double promise) {}

  /** How many unlike moments it has gone on from. */
  int tried;

  private final Rehearsal game;
  private final BooleanSupplier goal;
  private final Distances distances;
  private final Set<String> seen = new HashSet<>();
  private final PriorityQueue<Moment> open =
      new PriorityQueue<>(Comparator.comparingDouble(Moment::promise));

  /** Whether the place that it heads for has been reached, though the goal has not. */
  private BooleanSupplier isPast = () -> false;

  Search(Rehearsal game, Position towards, BooleanSupplier goal) {
    this.game = game;
    this.goal = goal;
    distances = new Distances(game.world, towards);
  }

  static Search forExit(Rehearsal game) {
    return new Search(game, game.room.map().object("exit").position(), game::isCleared);
  }

  /** The goal is to have the gem, and to have landed. */
  static Search forGem(Rehearsal game) {
    Position gem = game.room.map().object("gem").position();
    Search search =
        new Search(
            game, gem, () -> game.hasGem() && game.isGrounded() && game.phase() != Phase.DYING);
    search.isPast = game::hasGem;
    return search;
  }

  /** Returns whether it found a way within so many moments. If so, the game is left at the goal. */
  boolean run(int most) {
    Take live = Takes.of(game.world).live();
    open.add(new Moment(game.world.snapshot(), live.buttonsAt(live.length() - 1), 0, 0));
    for (; tried < most && !open.isEmpty(); tried++) {
      Moment from = open.remove();
      game.world.restore(from.snapshot());
      for (int buttons : choices(from.buttons())) {
        game.world.restore(from.snapshot());
        if (advance(from, buttons)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether every moment that it could reach has been tried. */
  boolean isExhausted() {
    return open.isEmpty();
  }

  private List<Integer> choices(int held) {
    List<Integer> choices = new ArrayList<>();
    Arrays.stream(STEPS).forEach(choices::add);
    if (game.isGrounded() && !Button.JUMP.isIn(held)) {
      choices.add(DOWN | JUMP);
    }
    if (!Button.DASH.isIn(held) && Dash.isCharged(game.world, game.world.single(Player.class))) {
      Arrays.stream(AIMS).forEach(aim -> choices.add(aim | DASH));
    }
    return choices;
  }

  private boolean advance(Moment from, int buttons) {
    for (int tick = 0; tick < STRIDE; tick++) {
      game.step(buttons);
      if (goal.getAsBoolean()) {
        return true;
      } else if (!game.isUnderWay()) {
        return false;
      }
    }
    // The first take does not start until a button is down.
    if (game.tick() > 0 && seen.add(looks(buttons))) {
      double cost =
          from.cost() + STRIDE + TICKS_A_PRESS * Integer.bitCount(buttons ^ from.buttons());
      double left =
          isPast.getAsBoolean() ? 0 : TICKS_A_TILE * distances.from(game.hero(Position.class));
      open.add(new Moment(game.world.snapshot(), buttons, cost, cost + left));
    }
    return false;
  }

  /** The moment, roughly: places to the tile or less, and speeds to a few steps. */
  private String looks(int buttons) {
    World world = game.world;
    Velocity velocity = game.hero(Velocity.class);
    List<Object> parts = new ArrayList<>();
    parts.add(Math.round(game.x() * 1.5));
    parts.add(Math.round(game.y() * 1.5));
    parts.add(Math.round(velocity.dx() / 100));
    parts.add(Math.round(velocity.dy() / 100));
    parts.add(game.isGrounded());
    parts.add(game.hasGem());
    parts.add(buttons & (JUMP | DASH));
    parts.add(Dash.isCharged(world, world.single(Player.class)));
    game.all(Door.class).forEach(door -> parts.add(door.open()));
    game.all(Lift.class).forEach(lift -> parts.add(5 * lift.progress() / lift.ticks()));
    game.all(Turret.class)
        .forEach(turret -> parts.add(isAtPlayer(turret) ? turret.charge() / 17 : 0));
    game.all(Key.class).forEach(key -> parts.add(key.carrier() == null));
    world
        .query(Position.class)
        .with(Crate.class)
        .forEach((crate, at) -> parts.add(Math.round(at.x() / 4)));
    // While an echo or a lift may yet move, to stand and wait leads somewhere new.
    int longest = Takes.of(world).echoes().stream().mapToInt(Take::length).max().orElse(0);
    boolean waits = buttons == 0 && game.isGrounded();
    boolean lifts = game.all(Lift.class).stream().anyMatch(lift -> lift.channel() == Lift.FREE);
    parts.add(
        waits
            ? Math.min(game.tick(), lifts ? 900 : longest) / STRIDE
            : Math.min(game.tick(), longest) / 30);
    return parts.toString();
  }

  private boolean isAtPlayer(Turret turret) {
    return game.world.single(Player.class).equals(turret.target());
  }
}
