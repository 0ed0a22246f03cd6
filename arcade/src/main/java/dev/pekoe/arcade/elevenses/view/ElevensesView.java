package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.elevenses.bot.Rival;
import dev.pekoe.arcade.elevenses.model.Best;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Moment;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.TeaBreak;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.arcade.elevenses.rules.Menus;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.graphics.View;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the game, and plays its sounds. It keeps nothing, in the world or out of it. */
public final class ElevensesView {
  private ElevensesView() {}

  /** Adds the view's systems. They go after the rules, whose cues they read. */
  public static void install(World world, Schedule systems) {
    systems.add("cues", Feedback::answer).add("rolling", Rolling::sound);
  }

  public static void draw(World world, Graphics graphics) {
    switch (Stage.of(world).phase()) {
      case MENU -> behindTracks(world, graphics);
      case READY, DRIVING -> driving(world, graphics);
      case RESULT -> result(world, graphics);
      case ENDING -> Ending.draw(world, graphics);
    }
  }

  /** What a click on the picture sends, or null. */
  public static @Nullable Command commandAt(World world, Position at, ScreenSize screen) {
    return switch (Stage.of(world).phase()) {
      case RESULT -> Bill.commandAt(world, at, screen);
      case ENDING -> Menus.nextCommand(world);
      default -> null;
    };
  }

  /** The key of a track's picture: a painted plate, with the medal that it has earned. */
  public static String iconOf(World world, int number) {
    Best best = Records.of(world).best(number);
    return Sheet.PLATES.key(
        best == null ? String.valueOf(number) : number + " " + best.medal().ordinal());
  }

  /** A dialog whose choices have values, as the tea break's do, with a picture for each. */
  public static Dialog illustrated(Dialog dialog) {
    List<Dialog.Choice> choices = new ArrayList<>();
    for (Dialog.Choice it : dialog.choices()) {
      String icon = it.value() == null ? it.icon() : Sheet.PLATES.key("choice " + it.value());
      choices.add(
          new Dialog.Choice(it.label(), it.detail(), icon, it.locked(), it.value(), it.shortcut()));
    }
    return new Dialog(
        dialog.title(), dialog.facts(), choices, dialog.body(), dialog.columns(), dialog.first());
  }

  public static Music music(World world) {
    return Soundtrack.of(world);
  }

  /** Names a seat's effects, for which a view's size does not matter. */
  static View effectsOf(int seat) {
    return new View(seat, 0, 0, Screen.WIDTH, Screen.HEIGHT);
  }

  /** The whole screen, with a seat's effects. Clicks pass through it, and so are on the screen. */
  static View whole(Graphics graphics, int seat) {
    return strip(graphics, seat, 0, Screen.height(graphics));
  }

  private static View strip(Graphics graphics, int seat, double top, double height) {
    return new View(seat, 0, top, Screen.width(graphics), height)
        .withoutBackground()
        .withoutPointer();
  }

  private static void behindTracks(World world, Graphics graphics) {
    Course course = Course.of(world);
    double x = course.ground().startX();
    Camera camera = new Camera(x + 200, course.ground().heightAt(x) - 150, 1.5);
    View view = whole(graphics, 0);
    graphics.view(
        view,
        camera,
        () -> TrackView.drawAtRest(graphics, course, camera, view.width(), view.height()));
  }

  private static void driving(World world, Graphics graphics) {
    boolean split = InputState.seats(world) > 1 && graphics.ownSeat() < 0;
    if (split) {
      double width = Screen.width(graphics);
      double half = Screen.height(graphics) / 2;
      follow(world, graphics, strip(graphics, 0, 0, half));
      follow(world, graphics, strip(graphics, 1, half, half));
      graphics.onScreen();
      graphics.box(width / 2, half, width, 9, Palette.INK);
      graphics.box(width / 2, half, width, 3, Palette.GOLD);
    } else {
      follow(world, graphics, whole(graphics, Math.max(0, graphics.ownSeat())));
    }
    if (!graphics.display().behindMenu()) {
      graphics.font(Palette.FONT);
      graphics.onScreen();
      Hints.draw(world, graphics);
    }
  }

  private static void follow(World world, Graphics graphics, View view) {
    Entity trolley = Trolley.of(world, view.id());
    Velocity pace = world.get(trolley, Trolley.class).pace();
    boolean steady = graphics.display().reducedMotion();
    Camera camera = Framing.following(Course.of(world), graphics.at(trolley), pace, view, steady);
    if (Thumbs.coverCorners(graphics) && view.height() == Screen.height(graphics)) {
      camera = new Camera(camera.x(), camera.y() + Thumbs.CLEARANCE / camera.zoom(), camera.zoom());
    }
    drawFollowed(world, graphics, view, camera);
  }

  private static void drawFollowed(World world, Graphics graphics, View view, Camera camera) {
    Shot shot = shotOf(world, graphics, view, camera);
    boolean bare = graphics.display().behindMenu();
    Rival rival = bare ? null : Rival.of(world);
    graphics.view(
        view,
        camera,
        () -> {
          graphics.font(Palette.FONT);
          TrackView.drawInPlay(
              shot, world, view.id(), Stage.of(world).phase() == Phase.READY ? null : rival);
          graphics.effects();
          if (!bare) {
            graphics.onScreen();
            graphics.font(Palette.FONT);
            Hud.draw(shot, world, view.id(), rival);
          }
        });
  }

  private static void result(World world, Graphics graphics) {
    // The end card gives the result itself, and has its own buttons.
    boolean billed = !graphics.display().behindMenu() && !world.hasState(GameOver.class);
    ScreenSize film = Bill.roomForFilm(world, graphics);
    int seat = world.state(Moment.class).seat();
    View view = billed ? strip(graphics, seat, 0, film.height()) : whole(graphics, seat);
    Entity trolley = Trolley.of(world, view.id());
    Camera camera =
        Framing.closeUp(
            Course.of(world).ground(),
            graphics.at(trolley),
            graphics.angleAt(trolley),
            view,
            film.width());
    Shot shot = shotOf(world, graphics, view, camera);
    graphics.view(
        view,
        camera,
        () -> {
          graphics.font(Palette.FONT);
          TrackView.drawInPlay(shot, world, view.id(), null);
        });
    if (billed) {
      graphics.font(Palette.FONT);
      graphics.onScreen();
      Bill.draw(world, graphics);
    }
  }

  private static Shot shotOf(World world, Graphics graphics, View view, Camera camera) {
    int step = world.get(Trolley.of(world, view.id()), Trolley.class).step();
    boolean moving = step > 0 && !world.hasState(TeaBreak.class);
    double since = moving ? Shot.sinceTick(world, graphics) : 0;
    double seconds = (step + since) * world.dt();
    return new Shot(
        graphics, Course.of(world), camera, view.width(), view.height(), seconds, since);
  }
}
