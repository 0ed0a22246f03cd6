package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;

/** The pieces of a load, whole and in bits. */
final class China {
  private static final int SHARDS = 9;
  private static final int DROPS = 7;
  private static final double GRAVITY = 1300;
  private static final int PENALTY_SHOWN = 60;
  private static final int TEA = 0xc07434;

  private China() {}

  /** Its frame on the sheet of things. Cups come in four glazes, and cakes in five widths. */
  static String frameOf(Pose pose, int number) {
    return switch (pose.look()) {
      case CUP -> "cup " + number / 2 % 4;
      case CAKE -> "cake " + Maths.round(Maths.clamp((104 - pose.width()) / 18, 0, 4));
      case TEAPOT -> "teapot";
      case PLATE -> "plate";
      case JUG -> "jug";
      case CHERRY -> "cherry";
      case BOWL -> "bowl";
      case EGG -> "egg";
      case GLASS -> "glass";
      case SALVER -> "salver";
      default -> "saucer";
    };
  }

  /** Whatever has room for a face has one, and shows what it thinks of the driving. */
  static void draw(Graphics graphics, Prop prop, double peril) {
    Pose pose = prop.pose();
    Sheet.THINGS.fit(graphics, frameOf(pose, prop.number()), pose);
    Piece piece = prop.piece();
    boolean flying = piece != null && piece.fate() == Piece.Fate.FLYING && piece.ticks() > 3;
    boolean alarmed = flying || peril > 0.2 + 0.4 * Curves.scatter(prop.number(), 9);
    double size =
        switch (pose.look()) {
          case TEAPOT -> 1.35;
          case CUP, JUG, CAKE -> 1;
          case EGG, GLASS -> 0.8;
          default -> 0;
        };
    if (size > 0) {
      double down = pose.look() == Look.GLASS ? -7 : 2;
      double x = pose.x() - down * Maths.sin(pose.angle());
      double y = pose.y() + down * Maths.cos(pose.angle());
      Sheet.THINGS.draw(graphics, alarmed ? "face alarmed" : "face calm", x, y, size, pose.angle());
    }
  }

  static void steam(Shot shot, Pose pot, double speed) {
    double cos = Maths.cos(pot.angle());
    double sin = Maths.sin(pot.angle());
    for (int i = 0; i < 3; i++) {
      double age = Maths.wrap(0.7 * shot.graphics().seconds() + i / 3.0, 0, 1);
      double x = pot.x() + 36 * cos + 18 * sin - 0.2 * speed * age + 4 * Maths.sin(7 * age);
      double y = pot.y() + 36 * sin - 18 * cos - 50 * age;
      shot.graphics().alpha(0.8 * (1 - age));
      shot.graphics().circle(x, y, 2.5 + 7 * age, Palette.WHITE);
    }
    shot.graphics().alpha(1);
  }

  /** The bits follow from the time since the loss alone, so a rewind puts them together again. */
  static void wreckage(Shot shot, Prop prop, int ticks) {
    Graphics graphics = shot.graphics();
    Pose at = prop.pose();
    if (!shot.shows(at.x(), 300)) {
      return;
    }
    double time = (ticks + shot.sinceTick()) / 60;
    for (int i = 0; i < SHARDS + DROPS; i++) {
      boolean drop = i >= SHARDS;
      int index = 31 * prop.number() + i;
      double rise = 160 + 320 * Curves.scatter(index, 10);
      double flown = Math.min(time, 2 * rise / GRAVITY + 0.08);
      double x = at.x() + (560 * Curves.scatter(index, 11) - 120) * flown;
      boolean floored = shot.ground().surfaceAt(x) != Surface.GAP;
      double floor = floored ? shot.ground().heightAt(x) - 3 : shot.bottom() + 50;
      double y = at.y() - rise * time + GRAVITY / 2 * time * time;
      if (drop ? y < floor : Math.min(y, floor) < shot.bottom()) {
        graphics.tint(drop ? spillOf(at.look()) : i % 3 == 0 ? Palette.CREAM : glazeOf(prop));
        double angle = drop ? Maths.atan2(GRAVITY * time - rise, 120) : i + 14 * flown;
        Sheet.THINGS.draw(
            graphics, drop ? "splash" : "shard " + i % 3, x, Math.min(y, floor), 1, angle);
      }
    }
    graphics.tint(Palette.WHITE);
    if (ticks < 10 && !graphics.display().reducedMotion()) {
      Sheet.THINGS.draw(graphics, "crash", at.x(), at.y() - 6, 0.6 + 4 * time, prop.number());
    }
    if (ticks < PENALTY_SHOWN) {
      double y = at.y() - 90 - 30 * (prop.number() % 3) - 60 * Curves.ramp(time, -0.3, 0.5);
      graphics.outlinedText(
          "+" + Result.PENALTY_TICKS / 60,
          at.x() + 160 * time,
          y,
          36,
          Align.CENTER,
          Palette.RED,
          4,
          Palette.CREAM);
    }
  }

  private static int glazeOf(Prop prop) {
    return switch (prop.look()) {
      case CUP ->
          switch (prop.number() / 2 % 4) {
            case 0 -> 0xf78fa0;
            case 1 -> 0xffd45e;
            case 2 -> 0x7fd6c2;
            default -> 0xb9a0ee;
          };
      case CAKE, CHERRY -> 0xf9a9b8;
      case EGG -> 0xfbe2bc;
      case GLASS, BOWL, SALVER -> 0xd3f0f4;
      default -> 0x6f94dc;
    };
  }

  private static int spillOf(Look look) {
    return switch (look) {
      case CUP, TEAPOT -> TEA;
      case EGG, GLASS -> 0xffc93c;
      case CAKE, CHERRY -> 0xdd2f44;
      default -> Palette.WHITE;
    };
  }
}
