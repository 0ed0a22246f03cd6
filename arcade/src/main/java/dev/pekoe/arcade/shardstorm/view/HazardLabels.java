package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Scenery;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.view.Hazards.Sighting;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts a label on the first of each hazard that a run meets. If the thing goes before its label
 * could be read, the next of its kind has it. Drawing keeps one of these, so no hash knows of it.
 */
final class HazardLabels {
  private static final double SECONDS = 5;

  /** For a hazard that the player has met in an earlier run. */
  private static final double REMINDER_SECONDS = 3;

  private static final int MOST_AT_ONCE = 2;
  private static final double WIDTH = 430;
  private static final double HEIGHT = 124;
  private static final double GAP = 46;

  /** The title of a wave is above this area, and the prompts are below it. */
  private static final double TOP = 190;

  private static final double BOTTOM = 960;

  /** Where a label may stand from its thing, in eighths of a turn, the best first. */
  private static final int[] SIDES = {6, 2, 0, 4, 7, 5, 1, 3};

  /** By hazard: for how long it has had a label, on which thing, and on which side of it. */
  private final double[] shown = new double[Hazard.values().length];

  private final int[] ids = new int[shown.length];
  private final int[] sides = new int[shown.length];

  private double lastSeconds;

  static void draw(World world, Graphics graphics) {
    graphics.memory(HazardLabels.class, HazardLabels::new).frame(world, graphics);
  }

  private void frame(World world, Graphics graphics) {
    double passed = Maths.clamp(graphics.seconds() - lastSeconds, 0, 0.1);
    lastSeconds = graphics.seconds();
    if (Phase.in(world) != Phase.FIGHT
        || world.hasState(Doom.class)
        || world.hasState(Rewinding.class)) {
      return;
    }
    List<Sighting> sightings = Hazards.in(world);
    List<Sighting> labelled = new ArrayList<>();
    for (Hazard hazard : Hazard.values()) {
      boolean due = labelled.size() < MOST_AT_ONCE && secondsLeft(graphics, hazard) > 0;
      Sighting thing = due ? pick(sightings, hazard) : null;
      if (thing != null) {
        labelled.add(thing);
      }
    }
    List<Bounds> taken = new ArrayList<>();
    for (Sighting thing : labelled) {
      Bounds box = place(world, thing, labelled, taken);
      taken.add(box);
      drawLabel(graphics, thing, box, Math.min(1, 3 * secondsLeft(graphics, thing.hazard())));
      shown[thing.hazard().ordinal()] += passed;
    }
    graphics.alpha(1);
  }

  private double secondsLeft(Graphics graphics, Hazard hazard) {
    boolean met = hazard.isIn(graphics.savedProgress(Logbook.class));
    return (met ? REMINDER_SECONDS : SECONDS) - shown[hazard.ordinal()];
  }

  /** The thing that had the label, or else the one that is furthest from the walls. */
  private @Nullable Sighting pick(List<Sighting> sightings, Hazard hazard) {
    Sighting best = null;
    for (Sighting thing : sightings) {
      if (thing.hazard() == hazard && thing.id() + 1 == ids[hazard.ordinal()]) {
        return thing;
      } else if (thing.hazard() == hazard
          && (best == null || Arena.depth(thing.at()) > Arena.depth(best.at()))) {
        best = thing;
      }
    }
    ids[hazard.ordinal()] = best == null ? 0 : best.id() + 1;
    return best;
  }

  /** It keeps its side for as long as that is clear, so that it does not jump about. */
  private Bounds place(World world, Sighting thing, List<Sighting> labelled, List<Bounds> taken) {
    int number = thing.hazard().ordinal();
    for (int tried = 0; tried < 2 * SIDES.length; tried++) {
      int side = (sides[number] + tried) % (2 * SIDES.length);
      Bounds box = boxOn(side, thing);
      if (isClear(world, box, labelled, taken) && (shown[number] > 0 || !coversRock(world, box))) {
        sides[number] = side;
        return box;
      }
    }
    return boxOn(sides[number], thing);
  }

  /** A second round of sides stands further off. */
  private static Bounds boxOn(int side, Sighting thing) {
    Velocity out = Velocity.towards(SIDES[side % SIDES.length] * Maths.TAU / 8, 1);
    double reach = thing.radius() + (side < SIDES.length ? GAP : 4 * GAP);
    double x =
        Maths.clamp(
            thing.at().x() + out.dx() * (reach + WIDTH / 2),
            WIDTH / 2 + 10,
            Arena.WIDTH - WIDTH / 2 - 10);
    double y =
        Maths.clamp(
            thing.at().y() + out.dy() * (reach + HEIGHT / 2),
            TOP + HEIGHT / 2,
            BOTTOM - HEIGHT / 2);
    return new Bounds(x - WIDTH / 2, y - HEIGHT / 2, x + WIDTH / 2, y + HEIGHT / 2);
  }

  private static boolean isClear(
      World world, Bounds box, List<Sighting> labelled, List<Bounds> taken) {
    boolean clear = true;
    for (Sighting thing : labelled) {
      clear &= gap(box, thing.at()) > thing.radius();
    }
    for (Ship ship : Ship.all(world)) {
      clear &= gap(box, ship.at()) > Ship.DRAWN_SIZE;
    }
    for (Obstacle obstacle : Scenery.obstacles(world)) {
      for (int part = -2; part <= 2; part++) {
        clear &= gap(box, obstacle.point(obstacle.halfLength() * part / 2)) > obstacle.radius() + 8;
      }
    }
    for (Entity boss : world.query(Boss.class).entities()) {
      clear &= gap(box, Geometry.at(world, boss)) > world.get(boss, Foe.class).kind().radius;
    }
    for (Bounds other : taken) {
      clear &=
          other.left() > box.right()
              || other.right() < box.left()
              || other.top() > box.bottom()
              || other.bottom() < box.top();
    }
    return clear;
  }

  /** Rocks move on, so they count only where a label first stands. */
  private static boolean coversRock(World world, Bounds box) {
    boolean covers = false;
    for (Entity rock : world.query(Rock.class).entities()) {
      covers |= gap(box, Geometry.at(world, rock)) < world.get(rock, Rock.class).size().radius;
    }
    return covers;
  }

  private static double gap(Bounds box, Position to) {
    return Geometry.distance(nearest(box, to), to);
  }

  private static Position nearest(Bounds box, Position to) {
    return new Position(
        Maths.clamp(to.x(), box.left(), box.right()), Maths.clamp(to.y(), box.top(), box.bottom()));
  }

  /** Its plate is thin enough for a rock to show through. */
  private static void drawLabel(Graphics graphics, Sighting thing, Bounds box, double alpha) {
    double x = (box.left() + box.right()) / 2;
    Position at = thing.at();
    Position edge = nearest(box, at);
    double around = thing.radius() + 22;
    Position tip = Geometry.ahead(at, Geometry.direction(at, edge), around);
    Path2D plate = new Path2D().roundedBox(x, box.top() + HEIGHT / 2, WIDTH, HEIGHT, 12);
    graphics.alpha(0.6 * alpha);
    graphics.fill(plate, 0x04060f);
    graphics.alpha(alpha);
    graphics.stroke(plate, 2, Palette.GOLD);
    graphics.stroke(new Path2D().circle(at.x(), at.y(), around).dashed(10, 12, 0), 3, Palette.GOLD);
    graphics.line(edge.x(), edge.y(), tip.x(), tip.y(), 3, Palette.GOLD);
    Lettering.write(graphics, thing.hazard().title, x, box.top() + 26, 32, Palette.GOLD);
    List<String> lines = graphics.wrap(thing.hazard().advice, WIDTH - 24, 28);
    for (int line = 0; line < lines.size(); line++) {
      double y = box.top() + 80 + 33 * (line - (lines.size() - 1) / 2.0);
      Lettering.outline(graphics, lines.get(line), x, y, 28, Palette.WHITE);
    }
  }
}
