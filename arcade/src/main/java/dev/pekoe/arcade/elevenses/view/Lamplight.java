package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.lights.Light;
import dev.pekoe.lights.Lighting;
import dev.pekoe.lights.ShadowShapes;
import dev.pekoe.motion.Position;
import java.util.List;

/** The manor's night: standard lamps that throw shadows, and a carriage lamp on the trolley. */
final class Lamplight {
  private static final double REACH = 560;
  private static final Lighting NIGHT = new Lighting(0xa8a4cc).depth(24);
  private static final Light LAMP =
      Light.point(REACH, 0xffc070).withStrength(1.0).withFlicker(0.25);
  private static final Light CANDLE =
      Light.point(400, 0xffd8a0).withStrength(1.25).withoutShadows();

  private static final Light HEADLAMP = Light.cone(900, 0xffe8b0, 0.3).withStrength(1.1);
  private static final Light GLOW = Light.point(330, 0x80683c).withoutShadows();
  private static final double HALO = 130;

  private Lamplight() {}

  static void draw(Shot shot, World world, TrolleyView trolley) {
    if (!shot.scenery().isIndoors() || shot.graphics().display().highContrast()) {
      return;
    }
    List<Pose> lamps = Ornaments.lamps(shot, REACH);
    for (Prop prop : trolley.props()) {
      if (prop.look() == Look.LAMP) {
        lamps.add(prop.pose());
      }
    }
    Pose body = trolley.body();
    NIGHT
        .shadows((ignored, graphics, shapes) -> cast(trolley, shapes))
        .draw(
            world,
            shot.graphics(),
            lights -> {
              lamps.forEach(lamp -> lights.add(LAMP, lamp.x(), lamp.top() + 10));
              Position front =
                  Posture.above(new Position(body.x(), body.y()), body.angle() + Math.PI / 2, 88);
              lights.add(HEADLAMP.withDirection(body.angle() - 0.06), front.x(), front.y());
              lights.add(GLOW, body.x(), body.y() - 40);
              lights.add(CANDLE, shot.ground().table().x() + 80, shot.ground().table().y() - 120);
            });
    GroundView.gleam(shot);
    for (Pose lamp : lamps) {
      if (shot.shows(lamp.x(), HALO)) {
        Paint halo =
            Paint.radial(lamp.x(), lamp.top(), HALO).stop(0, 0xffd890, 0.6).stop(1, 0xffb050, 0);
        shot.graphics().fill(new Path2D().circle(lamp.x(), lamp.top(), HALO), halo);
      }
    }
    shades(shot, lamps);
    Sheet.THINGS.draw(shot.graphics(), "lantern", body.x(), body.y(), 1, body.angle());
  }

  /** They glow, so they go over the dark. */
  static void shades(Shot shot, List<Pose> lamps) {
    for (Pose lamp : lamps) {
      if (shot.shows(lamp.x(), 60)) {
        Machines.shade(shot.graphics(), lamp);
      }
    }
  }

  private static void cast(TrolleyView trolley, ShadowShapes shapes) {
    for (Prop prop : trolley.props()) {
      Pose pose = prop.pose();
      switch (prop.look()) {
        case WHEEL, BALL, GONG -> shapes.circle(pose.x(), pose.y(), pose.width() / 2);
        case TABLE, POST, HOOK, LOOP, DRAUGHT, LAMP, STEP -> {}
        default -> {
          if (!prop.isLost()) {
            shapes.box(pose.x(), pose.y(), pose.width(), pose.height(), pose.angle());
          }
        }
      }
    }
    Posture posture = trolley.posture();
    Position chest = Posture.above(posture.hip(), posture.lean(), 20);
    Position head = Posture.above(posture.hip(), posture.lean(), 80);
    shapes.box(chest.x(), chest.y(), 34, 70, posture.lean());
    shapes.circle(head.x(), head.y(), 22);
  }
}
