package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.mover.Body;
import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.collision.internal.mover.Restitution;
import dev.pekoe.math.Maths;
import java.util.List;

/**
 * Separates the bodies that rest on each other and on walls. An island is such a group: a stack, a
 * pushed row or a heap. Positions are solved first, and then velocities, so that pushing bodies
 * apart gives them no speed.
 */
final class Islands {
  /** Each search finds the bodies that the last one's pushes have reached. */
  private static final int MAX_SEARCHES = 32;

  /** Each pass carries an impact at least one body further along a row. */
  private static final int MAX_BOUNCE_PASSES = 32;

  private final ResponseContext context;
  private final IslandBuilder builder;
  private final ContactSolver solver = new ContactSolver();
  private final List<Body> members;
  private final List<ContactConstraint> constraints;

  Islands(ResponseContext context) {
    this.context = context;
    builder = new IslandBuilder(context);
    members = builder.members;
    constraints = builder.constraints;
  }

  /** Names a body that may be part of an island. */
  void consider(Body body) {
    builder.consider(body);
  }

  void solve() {
    for (int search = 0; search < MAX_SEARCHES && builder.grow(); search++) {
      solver.load(members, false);
      solver.solve(constraints, builder.constraintCount);
      resolveJams();
      storePositions();
    }
    if (builder.constraintCount > 0) {
      solveVelocities();
    }
    builder.clear();
  }

  private void storePositions() {
    for (int i = 0; i < members.size(); i++) {
      Body body = members.get(i);
      double moved = Math.abs(solver.x(i + 1) - body.x) + Math.abs(solver.y(i + 1) - body.y);
      body.x = solver.x(i + 1);
      body.y = solver.y(i + 1);
      if (moved > 0) {
        context.neighbours.moved(body);
      }
      if (moved > Restitution.reach(body, body) / 2) {
        builder.consider(body);
      }
    }
  }

  /**
   * A row that a solid drives against a wall stays whole, and the solid crushes what it touches.
   */
  private void resolveJams() {
    boolean driven = false;
    boolean jammed = false;
    for (int i = 0; i < builder.constraintCount; i++) {
      ContactConstraint constraint = constraints.get(i);
      driven |= constraint.active && constraint.advance() > 0;
      jammed |=
          constraint.active
              && solver.violation(constraint)
                  > Restitution.reach(member(constraint), member(constraint)) / 2;
    }
    if (!driven || !jammed) {
      return;
    }
    for (int i = 0; i < builder.constraintCount; i++) {
      constraints.get(i).suspended = constraints.get(i).active && constraints.get(i).advance() > 0;
      constraints.get(i).active &= !constraints.get(i).suspended;
    }
    solver.solve(constraints, builder.constraintCount);
    for (int i = 0; i < builder.constraintCount; i++) {
      ContactConstraint constraint = constraints.get(i);
      Body body = member(constraint);
      if (constraint.suspended
          && constraint.solid != null
          && solver.violation(constraint) > Restitution.reach(body, body) / 2) {
        context.crushes.add(body, constraint.solid, constraint.normalX, constraint.normalY, 1);
      } else {
        constraint.active |= constraint.suspended;
      }
    }
    solver.solve(constraints, builder.constraintCount);
  }

  private void solveVelocities() {
    for (int i = 0; i < builder.constraintCount; i++) {
      ContactConstraint constraint = constraints.get(i);
      Body body = member(constraint);
      // Under gravity, one that is all but resting would otherwise gather speed for a tiny hop.
      double near = body.gravity() > 0 ? Restitution.reach(body, body) / 4 : Tolerance.INSIDE;
      constraint.active &= constraint.pushed || solver.violation(constraint) > -near;
      PlacedShape solid = constraint.solid;
      constraint.minSeparation =
          solid == null
              ? 0
              : solid.surfaceDx * constraint.normalX + solid.surfaceDy * constraint.normalY;
    }
    solver.load(members, true);
    boolean bounced = true;
    for (int pass = 0; bounced && pass < MAX_BOUNCE_PASSES; pass++) {
      bounced = false;
      for (int i = 0; i < builder.constraintCount; i++) {
        bounced |= bounce(constraints.get(i), pass == 0);
      }
    }
    solver.solve(constraints, builder.constraintCount);
    for (int i = 0; i < members.size(); i++) {
      members.get(i).dx = solver.x(i + 1);
      members.get(i).dy = solver.y(i + 1);
    }
    for (int i = 0; i < builder.constraintCount; i++) {
      ContactConstraint constraint = constraints.get(i);
      if (constraint.active && solver.violation(constraint) * context.bodies.dt > Tolerance.TOUCH) {
        damp(member(constraint));
        damp(
            constraint.from == ContactConstraint.WALL
                ? member(constraint)
                : members.get(constraint.from - 1));
      }
    }
  }

  /**
   * The solver's error in a deep heap would add up, so a body keeps only the speed at which it
   * really moved.
   */
  private void damp(Body body) {
    double dx = (body.x - body.startX) / context.bodies.dt;
    double dy = (body.y - body.startY) / context.bodies.dt;
    double shown = Maths.length(dx, dy);
    if (Restitution.rests(shown, body.gravity()) && shown < Maths.length(body.dx, body.dy)) {
      body.dx = dx;
      body.dy = dy;
    }
  }

  private boolean bounce(ContactConstraint constraint, boolean report) {
    double speed = constraint.active ? solver.violation(constraint) : 0;
    if (speed * context.bodies.dt <= Tolerance.TOUCH) {
      return false;
    }
    double restitution = restitution(constraint, speed);
    if (restitution > 0) {
      solver.separate(constraint, Restitution.impulse(restitution, speed));
      if (report && constraint.solid != null) {
        context.contacts.addBounce(member(constraint).index, constraint.solid.index);
      }
    }
    return restitution > 0;
  }

  private double restitution(ContactConstraint constraint, double speed) {
    Body body = member(constraint);
    if (constraint.from != ContactConstraint.WALL) {
      Body other = members.get(constraint.from - 1);
      return Restitution.restOnEachOther(
              other, body, constraint.normalX, constraint.normalY, speed, context.bodies.dt)
          ? 0
          : Math.min(other.restitution, body.restitution);
    }
    // Bouncing to and fro against a solid that advances would gain speed without end.
    if (constraint.advance() > 0 || Restitution.rests(speed, body.gravity())) {
      return 0;
    }
    return constraint.solid == null ? body.edgeRestitution : body.wallRestitution;
  }

  private Body member(ContactConstraint constraint) {
    return members.get(constraint.to - 1);
  }
}
