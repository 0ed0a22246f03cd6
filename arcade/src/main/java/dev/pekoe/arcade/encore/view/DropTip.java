package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.Terrain;
import dev.pekoe.motion.Position;

/** Tells whoever stands on a ledge over safe ground how to drop through it, until they have. */
final class DropTip {
  private static final String TEXT = "{down} and {jump} to drop through";

  /** After the first act, only someone who has stood still for this long is told. */
  private static final int PUZZLED_TICKS = 90;

  private boolean learned;

  /** The height of the player's feet while they were last on a ledge. */
  private double ledge = Double.NaN;

  static void draw(Pen pen, Labels labels) {
    World world = pen.world();
    DropTip tip = pen.graphics().memory(DropTip.class, DropTip::new);
    for (Entity player : world.query(Player.class).entities()) {
      Position at = world.get(player, Position.class);
      if (tip.isDue(world, player, at)) {
        labels.writeOver(TEXT, at, -22, Palette.GOLD);
      }
    }
  }

  private boolean isDue(World world, Entity player, Position at) {
    Stage stage = Stage.of(world);
    Take live = Takes.of(world).live();
    double feet = at.y() + Performer.HEIGHT / 2;
    boolean grounded = world.get(player, Slide.class).blockedDown();
    boolean onLedge = isLedge(world, at.x(), feet + 1);
    // Only a drop puts the feet inside the ledge that they have just stood on.
    learned |= onLedge && feet > ledge + 1 && feet < ledge + 8;
    if (grounded) {
      ledge = onLedge ? feet : Double.NaN;
    } else if (!onLedge) {
      ledge = Double.NaN;
    }
    Room room = stage.room();
    boolean teaching = room.chapter() == 1 && Records.of(world).best(room) == null;
    return !learned
        && grounded
        && onLedge
        && stage.phase() == Phase.PLAYING
        && (teaching || live.length() - live.lastChange() >= PUZZLED_TICKS)
        && isSafeBelow(world, at.x(), feet);
  }

  private static boolean isLedge(World world, double x, double y) {
    return Terrain.of(world).cellAt("ground", x, y).properties().flag("oneWay");
  }

  private static boolean isSafeBelow(World world, double x, double feet) {
    Terrain terrain = Terrain.of(world);
    for (double y = feet + 12; y < terrain.map().height(); y += 8) {
      MapProperties cell = terrain.cellAt("ground", x, y).properties();
      if (cell.flag("deadly") || cell.flag("solid")) {
        return !cell.flag("deadly");
      }
    }
    return false;
  }
}
