package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Position;

/** Gives each cue of the rules its sound and its sparkle. */
final class Feedback {
  private static final Burst DUST = new Burst(14, 190, 6, 0.45, Palette.CREAM);
  private static final Burst SPARKLE = new Burst(12, 220, 3.5, 0.5, Palette.GOLD);
  private static final Burst CHEERS = new Burst(40, 520, 5, 1.1, 0xf78fa0);

  /** A whole stack may be struck at once. More than this would only be louder. */
  private static final int MOST_CLINKS = 3;

  private Feedback() {}

  static void answer(World world) {
    int clinks = 0;
    boolean exclaimed = false;
    for (Cue cue : world.events(Cue.class)) {
      if (cue.kind() != Cue.Kind.CLINK || clinks++ < MOST_CLINKS) {
        sound(world, cue);
      }
      if (!exclaimed
          && (cue.kind() == Cue.Kind.SHATTER || cue.kind() == Cue.Kind.LOST)
          && !isMourning(world, cue.seat())) {
        Sound.OH.say(world, cue.seat(), 0.9);
        exclaimed = true;
      }
      show(world, cue);
    }
  }

  /** One cry does for a whole cascade. */
  private static boolean isMourning(World world, int seat) {
    for (Entity entity : world.query(Piece.class).entities()) {
      Piece piece = world.get(entity, Piece.class);
      if (piece.isLost()
          && piece.ticks() > 1
          && piece.ticks() < 40
          && world.get(entity, Part.class).seat() == seat) {
        return true;
      }
    }
    return false;
  }

  private static void sound(World world, Cue cue) {
    int seat = cue.seat();
    double force = cue.force();
    switch (cue.kind()) {
      case COUNT -> Sound.CELESTA.chord(world, 0.9, 6);
      case GO -> Sound.BELL.chord(world, 0.5, 2);
      case CLINK -> strike(world, seat, cue.look(), force);
      case SHATTER -> {
        boolean soft = isSoft(cue.look());
        (soft ? Sound.SPLAT : Sound.SMASH)
            .play(world, seat, 0.5 + 0.5 * force, Math.sqrt(pitchOf(cue.look())));
      }
      case LOST -> Sound.SMASH.play(world, seat, 0.2, 0.8);
      case CATCH -> Sound.CELESTA.chord(world, 0.2 + 0.3 * force, 9, 13);
      case JUMP -> Sound.WHOOSH.play(world, seat, 0.9, 1);
      case LAND -> Sound.THUD.play(world, seat, 0.35 + 0.65 * force, 1);
      case BUMP -> Sound.THUD.play(world, seat, 0.1 + 0.6 * force, 1.5);
      case KNOCK ->
          Sound.KNOCK.play(world, seat, 0.2 + 0.8 * force, cue.look() == Look.SEESAW ? 0.5 : 1.1);
      case GONG -> Sound.GONG.play(world, seat, 0.4 + 0.5 * force, 1);
      case SPRING -> Sound.BOING.play(world, seat, 1, 0.7 + 0.6 * force);
      case BELL -> Sound.BELL.play(world, seat, 0.6, 0.6 + 0.4 * force);
      case LOOP -> Sound.HARP.chord(world, 0.5, 9, 11, 13, 16);
      case WRECK -> {
        Sound.THUD.play(world, seat, 1, 0.7);
        Sound.BASSOON.chord(world, 0.8, -7, -6);
      }
      case ARRIVE -> Sound.BELL.chord(world, 0.8, 2);
      case SERVED -> {
        (force > 0.5 ? Sound.AAH : Sound.OH).play(world, seat, 1, 1.6);
        Sound.PIANO.chord(world, 0.4, 2, 6, force > 0.5 ? 11 : 10);
        Sound.CELESTA.chord(world, 0.6 * force, 9, 13);
      }
      case CHOOSE -> Sound.CLINK.chord(world, 0.7, 0);
      default -> {}
    }
  }

  /** Each kind of piece has its own note, and rings louder and brighter the harder it is struck. */
  static void strike(World world, int seat, Look look, double force) {
    double volume = 0.12 + 0.88 * Math.sqrt(force) * Math.min(1, 0.4 + force);
    boolean flat =
        look == Look.SAUCER || look == Look.PLATE || look == Look.SALVER || look == Look.BOWL;
    Sound sound = isSoft(look) ? Sound.STEP : flat ? Sound.CHINK : Sound.CLINK;
    sound.play(
        world, seat, isSoft(look) ? 2 * volume : volume, pitchOf(look) * (0.95 + 0.12 * force));
  }

  private static boolean isSoft(Look look) {
    return look == Look.CAKE || look == Look.CHERRY || look == Look.EGG;
  }

  private static double pitchOf(Look look) {
    return switch (look) {
      case TEAPOT, BOWL, CAKE -> 0.6;
      case PLATE, JUG -> 0.78;
      case GLASS, EGG, CHERRY -> 1.45;
      default -> 1;
    };
  }

  private static void show(World world, Cue cue) {
    Effects effects = Effects.of(world).in(ElevensesView.effectsOf(Math.max(0, cue.seat())));
    Position at = cue.at();
    switch (cue.kind()) {
      case SHATTER -> effects.shake(2 + 4 * cue.force());
      case CATCH, LOOP -> effects.burst(at, SPARKLE);
      case LAND -> {
        effects.spray(new Position(at.x(), at.y() + 48), DUST, -Math.PI / 2, 1.5);
        effects.shake(6 * cue.force());
      }
      case GONG -> effects.ring(at, 150, Palette.GOLD);
      case WRECK -> effects.shake(10);
      case ARRIVE -> {
        effects.spray(at, CHEERS, -1.2, 0.7);
        effects.burst(at, SPARKLE);
      }
      default -> {}
    }
  }
}
