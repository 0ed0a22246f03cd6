package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.ecs.World;
import dev.pekoe.lights.Light;
import dev.pekoe.lights.Lighting;
import dev.pekoe.lights.ShadowShapes;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * The manor's night: standard lamps that throw shadows, and a candle that goes with the trolley.
 */
final class Lamplight {
  private static final double REACH = 600;
  private static final Lighting NIGHT = new Lighting(0x3c4484).depth(70);
  private static final Light LAMP =
      Light.point(REACH, 0xffc878).withStrength(1.5).withFlicker(0.25);
  private static final Light CANDLE =
      Light.point(400, 0xffd8a0).withStrength(1.25).withoutShadows();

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
              lights.add(CANDLE, body.x() - 30, body.y() - 70);
              lights.add(CANDLE, shot.ground().table().x() + 80, shot.ground().table().y() - 120);
            });
    shades(shot, lamps);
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
        case POST, HOOK, LOOP, DRAUGHT, LAMP, STEP -> {}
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
