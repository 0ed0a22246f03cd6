package dev.pekoe.arcade.shardstorm.model;

import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pad;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** The actions. Both ways of flying always work; the player's layout decides which has keys. */
public final class Keys {
  public static final Action TURN_LEFT =
      new Action("Turn left", "ArrowLeft", "KeyA").pad(Pad.DPAD_LEFT);
  public static final Action TURN_RIGHT =
      new Action("Turn right", "ArrowRight", "KeyD").pad(Pad.DPAD_RIGHT);
  public static final Action THRUST = new Action("Thrust", "ArrowUp", "KeyW").pad(Pad.DPAD_UP);
  public static final Action BRAKE = new Action("Brake", "ArrowDown", "KeyS").pad(Pad.DPAD_DOWN);
  public static final Action FIRE =
      new Action("Fire", "Space", "KeyK").pad(Pad.A, Pad.RIGHT_TRIGGER).autoFire();
  public static final Action REWIND =
      new Action("Rewind", "KeyR", "KeyL").pad(Pad.LEFT_TRIGGER, Pad.B);

  public static final Action FLY_UP = new Action("Fly up", "KeyW").pad(Pad.STICK_UP);
  public static final Action FLY_LEFT = new Action("Fly left", "KeyA").pad(Pad.STICK_LEFT);
  public static final Action FLY_DOWN = new Action("Fly down", "KeyS").pad(Pad.STICK_DOWN);
  public static final Action FLY_RIGHT = new Action("Fly right", "KeyD").pad(Pad.STICK_RIGHT);
  public static final Action AIM_UP = new Action("Fire up", "ArrowUp").pad(Pad.AIM_UP);
  public static final Action AIM_LEFT = new Action("Fire left", "ArrowLeft").pad(Pad.AIM_LEFT);
  public static final Action AIM_DOWN = new Action("Fire down", "ArrowDown").pad(Pad.AIM_DOWN);
  public static final Action AIM_RIGHT = new Action("Fire right", "ArrowRight").pad(Pad.AIM_RIGHT);

  /**
   * The page holds this while the mouse aims, so that a run's inputs say all that it depends on.
   */
  public static final Action POINT = new Action("Aim with the mouse").pad();

  public static final Action CLICK = FIRE.otherKeys("Fire, by mouse", "MouseLeft");
  public static final Action RIGHT_CLICK = REWIND.otherKeys("Rewind, by mouse", "MouseRight");

  /** Each of two ships at one keyboard has these actions, on its own half. */
  private static final List<Action> OF_A_SHIP =
      List.of(THRUST, TURN_LEFT, BRAKE, TURN_RIGHT, FIRE, REWIND);

  private static final List<String> LEFT_HALF =
      List.of("KeyW", "KeyA", "KeyS", "KeyD", "Space", "KeyR");
  private static final List<String> RIGHT_HALF =
      List.of("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyK", "KeyL");

  private Keys() {}

  /** Some actions, as they are on one seat's half of the keyboard. */
  public static Action[] ofShip(int seat, Action... actions) {
    Action[] own = new Action[actions.length];
    for (int i = 0; i < actions.length; i++) {
      int place = OF_A_SHIP.indexOf(actions[i]);
      String name = "Ship " + (seat + 1) + ": " + actions[i].name();
      own[i] =
          seat == 0
              ? actions[i].otherKeys(name, LEFT_HALF.get(place))
              : actions[i].otherHalf(name, RIGHT_HALF.get(place));
    }
    return own;
  }

  /** From -1 for left to 1 for right. */
  public static double turn(InputState input) {
    return input.axis(TURN_LEFT, TURN_RIGHT);
  }

  public static Velocity flight(InputState input) {
    return new Velocity(input.axis(FLY_LEFT, FLY_RIGHT), input.axis(FLY_UP, FLY_DOWN));
  }

  public static Velocity aim(InputState input) {
    return new Velocity(input.axis(AIM_LEFT, AIM_RIGHT), input.axis(AIM_UP, AIM_DOWN));
  }

  /** A stick aims without firing until it is near its edge. */
  public static boolean fires(InputState input) {
    return input.held(FIRE) || aim(input).speed() > 0.85;
  }
}
