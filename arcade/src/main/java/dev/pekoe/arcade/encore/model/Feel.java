package dev.pekoe.arcade.encore.model;

import dev.pekoe.platformer.CornerCorrection;
import dev.pekoe.platformer.Dash;
import dev.pekoe.platformer.Gravity;
import dev.pekoe.platformer.Jump;
import dev.pekoe.platformer.LiftMomentum;
import dev.pekoe.platformer.Pushable;
import dev.pekoe.platformer.Run;
import dev.pekoe.platformer.WallJump;
import dev.pekoe.platformer.WallSlide;

/** The numbers of movement. Speeds are in pixels a second, and times in seconds. */
public final class Feel {
  public static final Gravity GRAVITY = new Gravity(900, 160);
  public static final Run RUN = new Run(90, 1000, 400, 0.65);

  /** A tap rises about one tile, and a full jump over three. */
  public static final Jump JUMP = new Jump(105, 0.2, 40, 40, 0.1, 0.1);

  public static final WallSlide WALL_SLIDE = new WallSlide(20, 1.2);

  /** It steers away for so long that one wall alone cannot be climbed. */
  public static final WallJump WALL_JUMP = new WallJump(130, 3, 0.2);

  public static final Dash DASH = new Dash(240, 0.15, 160, 0.2, 0.08);
  public static final CornerCorrection CORNERS = new CornerCorrection(4);
  public static final LiftMomentum LIFT_MOMENTUM = new LiftMomentum(250, 130, 0.15);

  /** How fast a spring throws, which makes eight tiles. */
  public static final double SPRING_SPEED = 345;

  /** How fast spikes and pits throw back, with the assist. */
  public static final double RESCUE_SPEED = 300;

  public static final Pushable CRATE = new Pushable(50);

  private Feel() {}
}
