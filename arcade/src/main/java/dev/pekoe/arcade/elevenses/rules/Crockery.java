package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What becomes of the pieces, and the noise of everything that is struck. */
final class Crockery {
  private static final double QUIETEST = 25;
  private static final double LOUDEST = 500;

  /** A piece that was free for less was only rattled. */
  private static final int CATCH_TICKS = 20;

  private static final int LONGEST_FLIGHT = 300;
  private static final double FALLEN = 400;

  private Crockery() {}

  static void strike(World world) {
    Physics.of(world)
        .impacts(
            Part.class,
            (entity, other, hit) -> {
              Part part = world.get(entity, Part.class);
              Look met = world.has(other, Part.class) ? world.get(other, Part.class).look() : null;
              double force = hit.speed() / LOUDEST;
              if (part.look().isCrockery()) {
                strikePiece(world, entity, met, force, hit.speed() >= QUIETEST);
              } else if (hit.speed() < 3 * QUIETEST || part.seat() == Part.SHARED) {
                return;
              } else if (part.look() == Look.GONG) {
                Cue.Kind.GONG.emit(world, entity, force);
              } else if (part.look().isLoose() || part.look() == Look.SEESAW) {
                Cue.Kind.KNOCK.emit(world, entity, force);
              } else if (part.contraption() == Part.NO_CONTRAPTION
                  && (met == null || !met.isCrockery())) {
                Cue.Kind.BUMP.emit(world, entity, force);
              }
            });
  }

  /** The ground has no look. */
  private static void strikePiece(
      World world, Entity piece, @Nullable Look met, double force, boolean audible) {
    if (world.get(piece, Piece.class).isLost()) {
      return;
    }
    boolean harmless =
        met != null
            && (met.isCrockery()
                || met.isLoose()
                || met == Look.TROLLEY
                || met == Look.TABLE
                || met == Look.GONG);
    if (!harmless) {
      lose(world, piece, Cue.Kind.SHATTER, force);
    } else if (audible) {
      Cue.Kind.CLINK.emit(world, piece, force);
    }
  }

  static void follow(World world) {
    Ground ground = Course.of(world).ground();
    Pose table = ground.table();
    List<Rig> rigs = Rig.all(world);
    world
        .query(Piece.class)
        .without(RigidBody.class)
        .forEach((entity, lost) -> world.set(entity, new Piece(lost.fate(), lost.ticks() + 1)));
    world
        .query(Piece.class, Part.class, Position.class)
        .with(RigidBody.class)
        .forEach(
            (entity, piece, part, at) -> {
              boolean served =
                  Math.abs(at.x() - table.x()) < table.width() / 2 && at.y() < table.top();
              boolean carried =
                  (served || rigs.get(part.seat()).aboard().contains(entity))
                      && Physics.of(world).isTouching(entity);
              Piece.Fate fate = carried ? Piece.Fate.CARRIED : Piece.Fate.FLYING;
              world.set(entity, new Piece(fate, fate == piece.fate() ? piece.ticks() + 1 : 0));
              if (piece.fate() != Piece.Fate.FLYING || piece.ticks() < CATCH_TICKS) {
                return;
              }
              Velocity velocity = world.get(entity, Velocity.class);
              if (carried) {
                if (!served) {
                  Cue.Kind.CATCH.emit(world, entity, piece.ticks() / 60.0);
                }
              } else if (at.y() > ground.lowestAt(at.x()) + FALLEN
                  || piece.ticks() > LONGEST_FLIGHT) {
                lose(world, entity, Cue.Kind.LOST, 0.5);
              } else if (Physics.of(world).isTouching(entity)
                  && Maths.length(velocity.dx(), velocity.dy()) < 10) {
                lose(world, entity, Cue.Kind.SHATTER, 0.2);
              }
            });
  }

  /** It stays an entity, so that one seat's rewind can bring it back. */
  private static void lose(World world, Entity piece, Cue.Kind how, double force) {
    how.emit(world, piece, force);
    world.set(piece, new Piece(Piece.Fate.LOST, 0));
    world.remove(piece, RigidBody.class);
    world.remove(piece, ShapeCollider.class);
    world.set(piece, new Velocity(0, 0));
    world.set(piece, new Spin(0));
  }
}
