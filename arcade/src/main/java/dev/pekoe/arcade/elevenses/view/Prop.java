package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Layout;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One part, where it is drawn on this frame.
 *
 * @param pose what it is, and where
 * @param number its place among the parts of its contraption or its load
 * @param contraption what it is part of, if that is known
 * @param piece how it stands, if it is crockery in play
 */
record Prop(Pose pose, int number, @Nullable Contraption contraption, @Nullable Piece piece) {
  /** A gong's chain reaches this far from it. */
  private static final double REACH = 520;

  Look look() {
    return pose.look();
  }

  boolean isLost() {
    return piece != null && piece.isLost();
  }

  /** One of its contraption's values, or that of a new one. */
  int value(ContraptionKind kind, int index) {
    return contraption != null ? contraption.value(index) : kind.parameters.get(index).preset();
  }

  /** The parts in view, as a run starts. */
  static List<Prop> atRest(Shot shot) {
    List<Prop> props = new ArrayList<>();
    List<Pose> ends = Layout.ends(shot.course().track(), shot.ground());
    int first = Chassis.parts(0, 0).size();
    for (int i = 0; i < ends.size(); i++) {
      props.add(new Prop(ends.get(i), Math.max(0, i - first), null, null));
    }
    for (Contraption it : shot.course().track().contraptions()) {
      List<Pose> parts = it.parts();
      for (int i = 0; i < parts.size(); i++) {
        if (shot.shows(parts.get(i).x(), parts.get(i).width() / 2 + REACH)) {
          props.add(new Prop(parts.get(i), i, it, null));
        }
      }
    }
    return props;
  }

  /** The parts in view that a seat can touch, and all of its own trolley and load. */
  static List<Prop> inPlay(Shot shot, World world, int seat, Function<Entity, Pose> poses) {
    List<Prop> props = new ArrayList<>();
    List<Contraption> contraptions = shot.course().track().contraptions();
    world
        .query(Part.class, Position.class)
        .forEach(
            (entity, part, at) -> {
              boolean alone = part.contraption() == Part.NO_CONTRAPTION;
              if ((part.seat() == seat || part.seat() == Part.SHARED)
                  && (alone || shot.shows(at.x(), part.width() / 2 + REACH))) {
                Piece piece =
                    world.has(entity, Piece.class) ? world.get(entity, Piece.class) : null;
                // A friend's ghost may have run on other contraptions, of which none is drawn.
                boolean known = !alone && part.contraption() < contraptions.size();
                Contraption it = known ? contraptions.get(part.contraption()) : null;
                props.add(new Prop(poses.apply(entity), part.number(), it, piece));
              }
            });
    return props;
  }

  /** An entity's pose with its middle at a place. */
  static Pose poseOf(World world, Entity entity, Position at, double angle) {
    Part part = world.get(entity, Part.class);
    return new Pose(part.look(), at.x(), at.y(), angle, part.width(), part.height());
  }
}
