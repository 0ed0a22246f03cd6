package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.things.Crate;
import dev.pekoe.arcade.encore.model.things.Crumble;
import dev.pekoe.arcade.encore.model.things.Exit;
import dev.pekoe.arcade.encore.model.things.Gem;
import dev.pekoe.arcade.encore.model.things.Key;
import dev.pekoe.arcade.encore.model.things.Spring;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/** Draws the exit, springs, crumbling ledges, crates, keys and gems. */
final class PropsView {
  private static final int TILE = 8;
  private static final int FALL_TICKS = 20;

  private PropsView() {}

  static void draw(Pen pen) {
    World world = pen.world();
    for (Entity exit : world.query(Exit.class).entities()) {
      Bounds box = pen.boxOf(exit);
      pen.picture(
          Pen.THINGS + (pen.isCalm() ? "exit 0" : "exit"), Pen.middleOf(box), box.bottom() - 20);
    }
    world
        .query(Spring.class)
        .forEach(
            (entity, spring) -> {
              Bounds box = pen.boxOf(entity);
              String frame = pen.graphics().frameOf(Pen.THINGS + "spring", spring.sprungOn());
              pen.picture(frame, Pen.middleOf(box), box.bottom() - 8);
            });
    world
        .query(Crumble.class)
        .forEach((entity, ledge) -> drawCrumble(pen, pen.boxOf(entity), ledge));
    for (Entity crate : world.query(Crate.class).entities()) {
      Bounds box = pen.boxOf(crate);
      double width = box.right() - box.left();
      String key = Pen.THINGS + (width > TILE + 1 ? "crate" : "small crate");
      pen.graphics()
          .image(key, Pen.middleOf(box), Pen.waistOf(box), width, box.bottom() - box.top(), 0);
    }
  }

  /** What is drawn over the performers. */
  static void drawPrizes(Pen pen) {
    int bob = Maths.round(1.4 * Maths.sin(3 * pen.showSeconds()));
    pen.world()
        .query(Key.class)
        .forEach(
            (entity, key) -> {
              Bounds box = pen.boxOf(entity);
              if (!key.used()) {
                // A carried key has to clear the hat.
                int raised = key.carrier() == null ? 0 : 5;
                pen.picture(Pen.THINGS + "key", Pen.middleOf(box), Pen.waistOf(box) + bob - raised);
              }
            });
    pen.world()
        .query(Gem.class)
        .forEach(
            (entity, gem) -> {
              Bounds box = pen.boxOf(entity);
              if (!gem.taken()) {
                pen.picture(Pen.THINGS + "gem", Pen.middleOf(box), Pen.waistOf(box) + bob);
              }
            });
  }

  private static void drawCrumble(Pen pen, Bounds box, Crumble ledge) {
    int falling = Math.max(0, ledge.ticks() - Crumble.HOLDS_FOR);
    if (ledge.isGone()) {
      pen.ghost(box, Palette.FAINT);
    }
    pen.graphics().alpha(1 - (double) falling / FALL_TICKS);
    for (int i = 0; falling < FALL_TICKS && box.left() + TILE * i < box.right(); i++) {
      // The shudder is the warning, so with reduced motion the ledge sags instead.
      int shudder = ledge.ticks() == 0 ? 0 : pen.isCalm() ? 1 : (ledge.ticks() / 3 + i) % 2;
      int drop = Maths.divide(falling * falling, 14 + 5 * (i % 3));
      pen.picture(
          Pen.THINGS + "crumble",
          box.left() + TILE * (i + 0.5),
          box.top() + TILE / 2.0 + shudder + drop,
          i % 2 == 0 ? 1 : -1);
    }
    pen.graphics().alpha(1);
  }
}
