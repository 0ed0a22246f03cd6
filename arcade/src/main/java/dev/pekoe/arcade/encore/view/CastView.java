package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Feel;
import dev.pekoe.arcade.encore.model.Layers;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Player;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.Dash;
import dev.pekoe.platformer.Moved;
import dev.pekoe.platformer.Stance;
import java.util.List;

/** Draws the player and the echoes. Squash and stretch are frames of their own, to stay sharp. */
final class CastView {
  private static final int STRETCH_TICKS = 7;
  private static final int SQUASH_TICKS = 8;
  private static final double ECHO_ALPHA = 0.85;
  private static final double MARK_ALPHA = 0.7;
  private static final int HIDDEN_WITHIN = 3;

  /** Each bows this many ticks after the one before. */
  private static final int BOW_DELAY = 9;

  private CastView() {}

  static void draw(Pen pen) {
    List<Entity> bodies = pen.world().query(Performer.class).entities();
    for (int order = 0; order <= Takes.MOST_ECHOES; order++) {
      for (Entity body : bodies) {
        Performer performer = pen.world().get(body, Performer.class);
        if (performer.order() == order) {
          drawMark(pen, performer);
          draw(pen, body, performer);
        }
      }
    }
  }

  private static void draw(Pen pen, Entity body, Performer performer) {
    Bounds box = pen.boxOf(body);
    Costume costume = Costume.of(performer.number());
    boolean posing = performer.condition() == Performer.Condition.POSING;
    pen.graphics().alpha(performer.isLive() || posing ? 1 : ECHO_ALPHA);
    pen.picture(
        frameOf(pen, body, performer),
        Pen.middleOf(box),
        box.bottom() + gapOverSlope(pen.world(), body) - Costume.LIFT,
        pen.world().get(body, Stance.class).facing());
    pen.graphics().alpha(1);
    drawHatIfHidden(pen, box, performer);
    if (posing && !pen.world().hasState(Result.class)) {
      // A mime's pane of glass, which shows where a later take can stand.
      pen.box(box.left() - 3, box.top(), Performer.WIDTH + 6, 1, Palette.PAPER);
      pen.box(box.left() - 1, box.top(), Performer.WIDTH + 2, 1, costume.color);
    }
  }

  static String frameOf(Pen pen, Entity body, Performer performer) {
    World world = pen.world();
    Graphics graphics = pen.graphics();
    Costume costume = Costume.of(performer.number());
    Stage stage = Stage.of(world);
    if (performer.condition() == Performer.Condition.DEAD) {
      return graphics.frameOf(costume.key("death"), performer.since());
    } else if (stage.phase() == Phase.CLEARED || stage.phase() == Phase.APPLAUSE) {
      int began = world.tick() - stage.phaseTicks();
      return graphics.frameOf(costume.key("bow"), began + BOW_DELAY * performer.number());
    } else if (performer.condition() == Performer.Condition.POSING) {
      return costume.key("freeze");
    }
    int since = world.tick() - performer.movedOn();
    boolean landed = performer.lastMove() == Moved.Kind.LAND;
    Stance.Pose pose = world.get(body, Stance.class).pose();
    boolean grounded = pose == Stance.Pose.STANDING || pose == Stance.Pose.RUNNING;
    if (grounded && landed && since < SQUASH_TICKS) {
      return graphics.frameOf(costume.key("land"), performer.movedOn());
    }
    boolean flung = world.get(body, Velocity.class).dy() < -2 * Feel.JUMP.speed();
    // The hero is bareheaded from a dash until there is another.
    String hat = performer.isLive() && !Dash.isCharged(world, body) ? "spent " : "";
    boolean stretched = flung || (!landed && since < STRETCH_TICKS);
    return costume.key(
        switch (pose) {
          case RUNNING -> "run";
          case RISING -> hat + (stretched ? "launch" : "jump");
          case FALLING -> hat + "fall";
          case WALL_SLIDING -> hat + "slide";
          case DASHING -> "dash";
          default -> "idle";
        });
  }

  /** A box stands on a slope by its corner, which would leave the feet in the air. */
  private static double gapOverSlope(World world, Entity body) {
    Position at = world.get(body, Position.class);
    double feet = at.y() + Performer.HEIGHT / 2;
    double deepest = Performer.WIDTH / 2 + 0.5;
    Contact hit = new Contact();
    boolean onSlope =
        world.get(body, Slide.class).blockedDown()
            && Space.of(world).ray(at.x(), at.y(), at.x(), feet + deepest, Layers.WALL, hit) != null
            && hit.normalX() != 0;
    return onSlope ? Math.max(0, Maths.floor(hit.y() - feet)) : 0;
  }

  /** Shows where an echo that is still on its way will stop. It must not pass for an echo. */
  private static void drawMark(Pen pen, Performer performer) {
    List<Position> places = pen.world().state(Marks.class).places();
    if (!performer.isLive()
        && performer.condition() == Performer.Condition.ACTING
        && performer.number() <= places.size()
        && !pen.world().hasState(Result.class)) {
      Position at = places.get(performer.number() - 1);
      Costume costume = Costume.of(performer.number());
      int x = Maths.round(at.x());
      int feet = Maths.round(at.y() + Performer.HEIGHT / 2);
      pen.graphics().alpha(MARK_ALPHA);
      pen.ghost(new Bounds(x - 5, feet - Performer.HEIGHT, x + 6, feet), costume.color);
      pen.picture(costume.hat, x, feet - Performer.HEIGHT - 3);
    }
  }

  /** An echo that the player stands in front of shows its hat above. */
  private static void drawHatIfHidden(Pen pen, Bounds box, Performer performer) {
    Bounds front = pen.boxOf(pen.world().single(Player.class));
    if (!performer.isLive()
        && Math.abs(front.left() - box.left()) + Math.abs(front.top() - box.top())
            < HIDDEN_WITHIN) {
      double y = box.top() - 2 - 6 * performer.number();
      pen.picture(Costume.of(performer.number()).hat, Pen.middleOf(box), y);
    }
  }
}
