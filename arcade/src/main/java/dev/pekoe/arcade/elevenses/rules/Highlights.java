package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Moment;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tapes;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Picks a try's best moment, and plays it again by driving from its bookmark. Once two pieces are
 * lost, the best moment is the worst smash.
 */
final class Highlights {
  private static final int TICKS_BEFORE = 100;
  private static final int TICKS_AFTER = 45;

  /** Pieces that are lost within this many ticks count as one smash. */
  private static final int SMASH_TICKS = 80;

  /** The worth of a try's only loss, and the least worth of a smash after more than one. */
  private static final int MISHAP = 22;

  private static final int DISASTER = 1000;

  private static final List<Bookmark> BOOKMARKS =
      List.of(
          Bookmark.HIGHLIGHT_1,
          Bookmark.HIGHLIGHT_2,
          Bookmark.HIGHLIGHT_3,
          Bookmark.HIGHLIGHT_4,
          Bookmark.HIGHLIGHT_5);

  /** A moment that would be the best, and has not ended yet. */
  record Candidate(Moment moment) implements State {}

  record Highlight(Moment moment, Bookmark start) {}

  /** The best moment comes last. Those that it replaced stay, in case it is rewound. */
  record Kept(List<Highlight> highlights) implements State {}

  private Highlights() {}

  static void clear(World world) {
    store(world, List.of());
    world.setState(new Candidate(Moment.NONE));
  }

  /** After a step, looks for a better moment. */
  static void judge(World world) {
    for (Cue cue : world.events(Cue.class)) {
      int force = Maths.round(100 * cue.force());
      switch (cue.kind()) {
        case ARRIVE -> consider(world, Moment.Kind.ARRIVAL, 1 + force / 4, cue.seat(), 0);
        case LAND -> consider(world, Moment.Kind.JUMP, force, cue.seat(), 0);
        case CATCH -> consider(world, Moment.Kind.CATCH, 3 * force / 4, cue.seat(), 0);
        case LOOP -> consider(world, Moment.Kind.LOOP, 110, cue.seat(), 0);
        default -> {}
      }
    }
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      judgeSmash(world, seat);
    }
  }

  /** It reads the pieces and not the cues, so that a smash that is half rewound still counts. */
  private static void judgeSmash(World world, int seat) {
    List<Integer> ages = new ArrayList<>();
    world
        .query(Piece.class, Part.class)
        .forEach(
            (entity, piece, part) -> {
              if (piece.isLost() && part.seat() == seat) {
                ages.add(piece.ticks());
              }
            });
    int latest = ages.isEmpty() ? TICKS_AFTER : Collections.min(ages);
    if (latest < TICKS_AFTER) {
      int worth = MISHAP;
      if (ages.size() > 1) {
        ages.removeIf(age -> age > latest + SMASH_TICKS);
        worth = DISASTER + ages.size();
      }
      consider(world, Moment.Kind.CRASH, worth, seat, latest);
    }
  }

  private static void consider(World world, Moment.Kind kind, int worth, int seat, int ticksAgo) {
    Moment candidate = world.state(Candidate.class).moment();
    if (worth > Math.max(candidate.worth(), world.state(Moment.class).worth())) {
      int until = stepOf(world, seat) - ticksAgo + TICKS_AFTER;
      world.setState(new Candidate(new Moment(kind, worth, seat, until)));
    }
  }

  /** At the start of a tick, keeps a candidate that has ended, and forgets what was rewound. */
  static void keep(World world) {
    List<Highlight> kept = new ArrayList<>(world.state(Kept.class).highlights());
    if (kept.removeIf(it -> stepOf(world, it.moment().seat()) < it.moment().untilStep())) {
      store(world, kept);
    }
    Moment candidate = world.state(Candidate.class).moment();
    int toCome = candidate.untilStep() - stepOf(world, candidate.seat());
    if (toCome <= 0) {
      finish(world);
    } else if (toCome > TICKS_AFTER) {
      world.setState(new Candidate(Moment.NONE));
    }
  }

  /** Keeps the candidate, if there is one, as ending now. */
  static void finish(World world) {
    Moment it = world.state(Candidate.class).moment();
    if (it.worth() == 0) {
      return;
    }
    List<Highlight> kept = new ArrayList<>(world.state(Kept.class).highlights());
    if (kept.size() == BOOKMARKS.size()) {
      kept.remove(0);
    }
    List<Bookmark> free = new ArrayList<>(BOOKMARKS);
    kept.forEach(highlight -> free.remove(highlight.start()));
    Past.mark(world, free.get(0), it.seat(), TICKS_BEFORE + TICKS_AFTER);
    Moment ended = new Moment(it.kind(), it.worth(), it.seat(), stepOf(world, it.seat()));
    kept.add(new Highlight(ended, free.get(0)));
    store(world, kept);
    world.setState(new Candidate(Moment.NONE));
  }

  private static void store(World world, List<Highlight> kept) {
    world.setState(new Kept(kept));
    world.setState(kept.isEmpty() ? Moment.NONE : kept.get(kept.size() - 1).moment());
  }

  /** Plays a tick of the best moment. Returns true if it had ended, and has started again. */
  static boolean replay(World world) {
    Moment best = world.state(Moment.class);
    if (best.worth() == 0) {
      return true;
    }
    if (stepOf(world, best.seat()) >= best.untilStep()) {
      List<Highlight> kept = world.state(Kept.class).highlights();
      Bookmarks.of(world).goTo(kept.get(kept.size() - 1).start());
      Cue.Kind.SET.emit(world);
      return true;
    }
    List<Tape> driven = Tapes.of(world).driven();
    for (int seat = 0; seat < driven.size(); seat++) {
      Driving.press(world, seat, driven.get(seat).buttonsAt(stepOf(world, seat)));
    }
    world.emit(new Step(false));
    return false;
  }

  private static int stepOf(World world, int seat) {
    return world.get(Trolley.of(world, seat), Trolley.class).step();
  }
}
