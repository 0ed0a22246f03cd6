package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Velocity;
import java.util.List;

/**
 * One trolley, with its load and its servant.
 *
 * @param props its parts, among others
 * @param body the trolley itself
 * @param servant who pushes it
 * @param posture how they stand
 * @param mood how they look
 * @param speed to the right
 * @param peril how far its load is from sitting still, from 0 to 1
 */
record TrolleyView(
    List<Prop> props,
    Pose body,
    Servant servant,
    Posture posture,
    Mood mood,
    double speed,
    double peril) {
  static final int GHOST = 0xb9a4ff;

  private static final double PUFF_SPACING = 46;
  private static final int PUFFS = 5;

  static TrolleyView atRest(Shot shot, List<Prop> props) {
    Pose body = bodyIn(props);
    Posture posture = Posture.behind(shot, body, new Velocity(0, 0), 0, props);
    return new TrolleyView(props, body, Servant.BUTLER, posture, Mood.CALM, 0, 0);
  }

  static TrolleyView inPlay(Shot shot, World world, int seat, List<Prop> props) {
    Entity entity = Trolley.of(world, seat);
    Trolley trolley = world.get(entity, Trolley.class);
    Velocity velocity =
        world.has(entity, Velocity.class) ? world.get(entity, Velocity.class) : new Velocity(0, 0);
    Pose body = bodyIn(props);
    Posture posture = Posture.behind(shot, body, velocity, trolley.buttons(), props);
    Mood mood = Mood.ofServant(trolley, props, hasArrived(shot, body));
    return new TrolleyView(
        props, body, Servant.ofSeat(seat), posture, mood, velocity.dx(), trolley.peril());
  }

  static boolean hasArrived(Shot shot, Pose body) {
    return body.x() > shot.ground().finishX() - 60;
  }

  private static Pose bodyIn(List<Prop> props) {
    for (Prop prop : props) {
      if (prop.look() == Look.TROLLEY) {
        return prop.pose();
      }
    }
    throw new IllegalStateException("There is no trolley to draw");
  }

  void draw(Shot shot) {
    Graphics graphics = shot.graphics();
    if (shot.isLively() && posture.flight() < 0.5) {
      dust(shot);
    }
    figures(graphics, false);
    for (Prop prop : props) {
      Piece piece = prop.piece();
      if (piece != null && piece.isLost()) {
        China.wreckage(shot, prop, piece.ticks());
      } else if (prop.look() == Look.TEAPOT && shot.isLively()) {
        China.steam(shot, prop.pose(), speed);
      }
    }
  }

  /** Pale and faint, under a name. The other player of a race keeps their colours. */
  void haunt(Shot shot, String name, boolean pale) {
    Graphics graphics = shot.graphics();
    if (!shot.shows(body.x(), 400)) {
      return;
    }
    graphics.push();
    graphics.alpha(pale ? 0.62 : 0.42);
    if (pale) {
      graphics.tint(GHOST);
      graphics.flash(shot.scenery().isIndoors() ? 0.5 : 0.15);
    }
    figures(graphics, pale);
    graphics.alpha(0.9);
    graphics.outlinedText(
        name,
        posture.hip().x(),
        posture.hip().y() - 150,
        22,
        Align.CENTER,
        0x5a4696,
        3,
        Palette.CREAM);
    graphics.pop();
  }

  private void figures(Graphics graphics, boolean ghost) {
    Sheet.THINGS.draw(graphics, "trolley", body.x(), body.y(), 1, body.angle());
    servant.draw(graphics, posture, mood, ghost);
    for (Prop prop : props) {
      if (prop.look() == Look.WHEEL) {
        Sheet.THINGS.fit(graphics, "wheel", prop.pose());
      } else if (prop.look().isCrockery() && prop.look() != Look.BOWL && !prop.isLost()) {
        China.draw(graphics, prop, peril);
      }
    }
    for (Prop prop : props) {
      if (prop.look() == Look.BOWL && !prop.isLost()) {
        China.draw(graphics, prop, peril);
      }
    }
  }

  /** Each puff belongs to a spot on the ground, and its age is how far behind that is. */
  private void dust(Shot shot) {
    double heel = posture.hip().x() - 10;
    double strength = Curves.ramp(speed, 260, 560);
    for (int i = 0; i < PUFFS && strength > 0; i++) {
      int spot = Maths.floor(heel / PUFF_SPACING) - i;
      double x = PUFF_SPACING * spot;
      double age = (heel - x) / (PUFFS * PUFF_SPACING);
      double floor = shot.ground().heightAt(x);
      if (shot.ground().surfaceAt(x) != Surface.GAP && floor - posture.hip().y() < 130) {
        double size =
            strength * Maths.sin(Math.PI * Math.sqrt(age)) * (0.6 + 0.5 * Curves.scatter(spot, 12));
        Sheet.THINGS.draw(shot.graphics(), "puff", x, floor - 8 - 26 * age, Math.max(0, size), 0);
      }
    }
  }
}
