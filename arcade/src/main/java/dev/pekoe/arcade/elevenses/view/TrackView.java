package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.bot.Rival;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Rotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a track, in play or at rest. */
public final class TrackView {
  private TrackView() {}

  /**
   * The backdrop, the ground and every part, as a run starts, on a screen of that size. The manor
   * is shown with its lights on.
   */
  public static void drawAtRest(
      Graphics graphics, Course course, Camera camera, double width, double height) {
    Shot shot = new Shot(graphics, course, camera, width, height, 0, 0);
    List<Prop> props = Prop.atRest(shot);
    setting(shot, props, Mood.CALM);
    machines(shot, props, false);
    GroundView.ponds(shot);
    TrolleyView.atRest(shot, props).draw(shot);
    if (shot.isDecorated()) {
      Lamplight.shades(shot, Ornaments.lamps(shot, 60));
    }
  }

  /** Only the ground and the contraptions, for a picture too small to hold scenery. */
  public static void drawBare(
      Graphics graphics, Course course, Camera camera, double width, double height) {
    Shot shot = new Shot(graphics, course, camera, width, height, 0, 0);
    List<Prop> props = Prop.atRest(shot);
    machines(shot, props, true);
    GroundView.draw(shot);
    machines(shot, props, false);
    GroundView.ponds(shot);
  }

  /** One part by itself. */
  public static void drawPart(Graphics graphics, Place place, Pose pose) {
    Prop prop = new Prop(pose, 0, null, null);
    switch (pose.look()) {
      case TROLLEY -> Sheet.THINGS.draw(graphics, "trolley", pose.x(), pose.y(), 1, pose.angle());
      case WHEEL -> Sheet.THINGS.fit(graphics, "wheel", pose);
      case TABLE -> table(graphics, pose, Mood.CALM);
      default -> {
        if (pose.look().isCrockery()) {
          China.draw(graphics, prop, 0);
        } else {
          Machines.draw(graphics, Scenery.of(place), prop, 0);
        }
      }
    }
  }

  /** What one seat sees, with the ghost or the other player. */
  static void drawInPlay(Shot shot, World world, int seat, @Nullable Rival rival) {
    TrolleyView own = trolleyOf(shot, world, seat);
    setting(
        shot, own.props(), Mood.ofDuchess(own.props(), TrolleyView.hasArrived(shot, own.body())));
    // Whatever matters goes over the dark and the rewind's wash, so that it can always be made out.
    Lamplight.draw(shot, world, own);
    machines(shot, own.props(), false);
    GroundView.ponds(shot);
    if (Attempt.of(world, seat).rewinding()) {
      Rewinding.wash(shot, world.tick());
    }
    if (rival != null) {
      ghost(shot, rival);
    } else if (InputState.seats(world) > 1) {
      trolleyOf(shot, world, 1 - seat).haunt(shot, "", false);
    }
    own.draw(shot);

    Backdrop.petals(shot);
  }

  private static TrolleyView trolleyOf(Shot shot, World world, int seat) {
    Graphics graphics = shot.graphics();
    List<Prop> props =
        Prop.inPlay(
            shot,
            world,
            seat,
            entity -> Prop.poseOf(world, entity, graphics.at(entity), graphics.angleAt(entity)));
    return TrolleyView.inPlay(shot, world, seat, props);
  }

  private static void ghost(Shot shot, Rival rival) {
    World other = rival.world();
    List<Prop> props =
        Prop.inPlay(
            shot,
            other,
            0,
            entity -> {
              double angle =
                  other.has(entity, Rotation.class) ? other.get(entity, Rotation.class).angle() : 0;
              return Prop.poseOf(
                  other, entity, rival.ghost().placeOf(entity, shot.graphics()), angle);
            });
    TrolleyView.inPlay(shot, other, 0, props).haunt(shot, rival.name(), true);
  }

  private static void setting(Shot shot, List<Prop> props, Mood duchess) {
    Backdrop.draw(shot);
    GroundView.gaps(shot);
    Ornaments.draw(shot);
    machines(shot, props, true);
    Pose table = shot.ground().table();
    if (shot.shows(table.x(), table.width())) {
      table(shot.graphics(), table, duchess);
    }
    GroundView.draw(shot);
  }

  private static void machines(Shot shot, List<Prop> props, boolean behind) {
    for (Prop prop : props) {
      Pose pose = prop.pose();
      boolean near =
          prop.look() == Look.GONG
              || shot.shows(pose.x(), Math.max(pose.width(), pose.height()) / 2 + 60);
      if (prop.contraption() != null && Machines.isBehind(prop.look()) == behind && near) {
        Machines.draw(shot.graphics(), shot.scenery(), prop, shot.seconds());
      }
    }
  }

  /** With the duchess behind it, under bunting. */
  static void table(Graphics graphics, Pose table, Mood duchess) {
    double floor = table.y() + table.height() / 2;
    double top = floor - 290;
    for (int side = -1; side <= 1; side += 2) {
      double x = table.x() + 210 * side;
      Ink.tube(graphics, Ink.line(x, floor, x, top), 5, Palette.CREAM);
      Ink.disc(graphics, x, top - 6, 8, Palette.GOLD);
    }
    Sheet.THINGS.draw(graphics, "bunting", table.x() - 210, top + 6);
    Sheet.CAST.draw(graphics, "duchess " + duchess.frame, table.x() + 110, table.top() + 8);
    Sheet.THINGS.fit(graphics, "table", table);
  }
}
