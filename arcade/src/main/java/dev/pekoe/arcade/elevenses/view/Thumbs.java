package dev.pekoe.arcade.elevenses.view;

import static dev.pekoe.arcade.elevenses.model.Button.BRAKE;
import static dev.pekoe.arcade.elevenses.model.Button.DRIVE;
import static dev.pekoe.arcade.elevenses.model.Button.LEAN_BACK;
import static dev.pekoe.arcade.elevenses.model.Button.LEAN_FORWARD;
import static dev.pekoe.arcade.elevenses.model.Button.REWIND;

import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.InputState;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.input.TouchButtons.Button;
import java.util.List;

/** The touch controls. Drive has a thumb to itself, so that the other can brake or lean. */
public final class Thumbs {
  /** How much higher on the screen the track is drawn, to keep the trolley clear of the thumbs. */
  static final double CLEARANCE = 50;

  /** How far right of the middle the free space between the two groups of buttons is. */
  static final double OFF_CENTRE = 70;

  private static final List<Button> NO_BUTTONS = List.of();
  private static final Button CARRY_ON = new Button("Carry on", Keys.DRIVE);
  private static final Button TRY_AGAIN = new Button("Try again", Keys.RETRY);

  private static final TouchButtons DRIVING =
      new TouchButtons(
          List.of(
              new Button("Brake", Keys.BRAKE),
              new Button("Lean back", Keys.LEAN_BACK),
              new Button("Lean forward", Keys.LEAN_FORWARD)),
          List.of(new Button("Drive", Keys.DRIVE), new Button("Rewind", Keys.REWIND)),
          List.of(new Button("Retry", Keys.RETRY), new Button("Tracks", Keys.MENU)));

  private static final TouchButtons RACING =
      new TouchButtons(DRIVING.left(), DRIVING.right(), NO_BUTTONS);
  private static final TouchButtons RESULT =
      onTheRight(CARRY_ON, TRY_AGAIN, new Button("All tracks", Keys.MENU));
  private static final TouchButtons LAST_RESULT =
      onTheRight(new Button("Finish", Keys.DRIVE), TRY_AGAIN);
  private static final TouchButtons ENDING = onTheRight(CARRY_ON);
  private static final TouchButtons NONE = onTheRight();

  /** Two players on one phone have a side each. */
  public static final TouchButtons SHARED = new TouchButtons(side(0), side(1), NO_BUTTONS);

  private Thumbs() {}

  private static List<Button> side(int seat) {
    String player = "P" + (seat + 1) + " ";
    return List.of(
        new Button(player + "Drive", DRIVE.actionOf(seat)),
        new Button(player + "Brake", BRAKE.actionOf(seat)),
        new Button("Lean back", LEAN_BACK.actionOf(seat)),
        new Button("Lean forward", LEAN_FORWARD.actionOf(seat)),
        new Button("Rewind", REWIND.actionOf(seat)));
  }

  public static TouchButtons buttonsFor(World world) {
    Stage stage = Stage.of(world);
    boolean race = InputState.seats(world) > 1;
    return switch (stage.phase()) {
      case MENU -> NONE;
      case READY, DRIVING -> race ? RACING : DRIVING;
      case RESULT -> race ? NONE : stage.number() == 0 ? LAST_RESULT : RESULT;
      case ENDING -> ENDING;
    };
  }

  /** Whether the player is using touch, where a control is named by the words on its button. */
  static boolean areInUse(Graphics graphics) {
    return graphics.keyName(Keys.DRIVE).equals(Keys.DRIVE.name());
  }

  /** Whether the buttons lie over the picture, as they do on a phone that is held sideways. */
  static boolean coverCorners(Graphics graphics) {
    return areInUse(graphics) && !Screen.isTall(graphics.screenSize());
  }

  private static TouchButtons onTheRight(Button... buttons) {
    return new TouchButtons(NO_BUTTONS, List.of(buttons), NO_BUTTONS);
  }
}
