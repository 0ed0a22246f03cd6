package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Commands;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Command;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/** Draws whichever scene is on. */
public final class EncoreView {
  private EncoreView() {}

  /** Adds the view's systems. They go after the rules, whose cues they read. */
  public static void install(World world, Schedule systems) {
    world.setState(Marks.NONE);
    world.addService(new Opening());
    systems
        .add("camera", Place.SCENES.only(Place.ROOM, Framing::follow))
        .add("marks", Marks::note)
        .add("cues", Feedback::answer)
        .add("footwork", Footwork::answer)
        .add("ovation", Ovation::sound)
        .add("opening", Opening::run);
  }

  /** What a click or a tap at a place on the screen asks for, if anything. */
  public static @Nullable Command commandAt(World world, Position at) {
    Room room = Place.of(world) == Place.MAP ? MapScreen.roomAt(at) : null;
    return room == null ? null : new Command(Commands.ROOM, room.number());
  }

  public static void draw(World world, Graphics graphics) {
    Pen pen = new Pen(world, graphics);
    switch (Place.of(world)) {
      case MAP -> MapScreen.draw(pen);
      case ROOM -> {
        if (Opening.isOn(world)) {
          Opening.draw(pen);
        } else {
          RoomView.draw(pen);
        }
      }
      case ENDING -> EndingScreen.draw(pen);
    }
  }
}
