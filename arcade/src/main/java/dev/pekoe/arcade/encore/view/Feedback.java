package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Gives each cue of the rules its sound and its puff of smoke. */
final class Feedback {
  private static final double PUFF_SECONDS = 0.3;
  private static final Burst CHIPS = new Burst(10, 45, 0.9, 0.5, 0xc4a896);
  private static final Burst SPARKS = new Burst(12, 90, 0.7, 0.35, Palette.GOLD);
  private static final Burst GLITTER = new Burst(20, 80, 0.8, 0.6, Palette.GEM);
  private static final Burst SEQUINS = new Burst(36, 130, 0.9, 0.9, Palette.GOLD);

  private Feedback() {}

  static void answer(World world) {
    for (Cue cue : world.events(Cue.class)) {
      sound(world, cue.kind(), cue.at());
      show(
          Effects.of(world),
          cue.kind(),
          new Position(Maths.round(cue.at().x()), Maths.round(cue.at().y())));
    }
  }

  private static void sound(World world, Cue.Kind kind, Position at) {
    switch (kind) {
      case SET -> {}
      case ENCORE -> {
        Sound.REWIND.play(world, at, 1, 1);
        // Each further echo rings a third higher.
        int root = 2 * Takes.of(world).echoes().size();
        Sound.BELL.chord(world, 0.6, root, root + 4);
      }
      case UNDO -> Sound.REWIND.play(world, at, 1, 0.65);
      case RETRY -> Sound.REWIND.play(world, at, 0.6, 1.3);
      case REFUSED -> Sound.REFUSED.chord(world, 1, 0);
      case DEATH -> Sound.DEATH.play(world, at, 1, 1);
      case ECHO_DEATH -> Sound.DEATH.play(world, at, 0.5, 1.5);
      case RESCUE -> Sound.SPRING.play(world, at, 0.7, 1.5);
      case POSE -> Sound.BELL.chord(world, 0.35, 11);
      case SPRING -> Sound.SPRING.play(world, at, 1, 1);
      case CRACK -> Sound.CRACK.play(world, at, 1, 1);
      case CRUMBLE -> Sound.CRUMBLE.play(world, at, 1, 1);
      case SWITCH_ON -> Sound.CLICK.play(world, at, 1, 1.2);
      case SWITCH_OFF -> Sound.CLICK.play(world, at, 0.7, 0.7);
      case DOOR_OPEN -> Sound.DOOR.play(world, at, 1, 1.25);
      case DOOR_SHUT -> Sound.DOOR.play(world, at, 1, 0.8);
      case KEY -> Sound.BELL.chord(world, 0.6, 9, 13);
      case UNLOCK -> {
        Sound.CLICK.play(world, at, 1, 0.5);
        Sound.BELL.chord(world, 0.6, 2, 6, 9);
      }
      case AIM -> Sound.AIM.play(world, at, 1, 1);
      case SHOT -> Sound.SHOT.play(world, at, 0.8, 1);
      case GEM -> Sound.BELL.chord(world, 0.6, 9, 11, 13, 16);
      case CLEAR -> Sound.PIANO.chord(world, 0.6, 2, 6, 11);
      case CURSOR -> Sound.CLICK.chord(world, 0.5, 4);
      case CHOOSE -> Sound.BELL.chord(world, 0.6, 2, 6);
    }
  }

  private static void show(Effects effects, Cue.Kind kind, Position at) {
    switch (kind) {
      case SET, POSE, RESCUE -> puff(effects, at, "ring");
      case ENCORE -> {
        puff(effects, at, "poof");
        effects.flash(Costume.TOPPER.color);
      }
      case UNDO, RETRY -> puff(effects, at, "poof");
      case DEATH -> effects.shake(2.5);
      case CRUMBLE -> effects.spray(at, CHIPS, Math.PI / 2, 1.4);
      case KEY, UNLOCK -> puff(effects, at, "twinkle");
      case SHOT -> effects.burst(at, SPARKS);
      case GEM -> {
        puff(effects, at, "ring");
        effects.burst(at, GLITTER);
      }
      case CLEAR -> effects.spray(at, SEQUINS, -Math.PI / 2, 1.2);
      default -> {}
    }
  }

  static void puff(Effects effects, Position at, String name) {
    effects.animate(at, Pen.DUST + name, PUFF_SECONDS, 1);
  }
}
