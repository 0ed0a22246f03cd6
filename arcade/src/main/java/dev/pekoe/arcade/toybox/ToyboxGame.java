package dev.pekoe.arcade.toybox;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Timers;
import dev.pekoe.physics.Physics;

/** Six scenes of toys to drag, throw, add to, blow up and rewind. */
public final class ToyboxGame implements Game {
  static final Option SCENE = new Option("scene", 1, 6, 1);

  /** With 0, a scene has its usual size. */
  static final Option SIZE = new Option("n", 0, 20_000, 0);

  static final Option SLEEP = new Option("sleep", 0, 1, 1);

  static final Action UP = new Action("Hand up", "ArrowUp", "KeyW");
  static final Action LEFT = new Action("Hand left", "ArrowLeft", "KeyA");
  static final Action DOWN = new Action("Hand down", "ArrowDown", "KeyS");
  static final Action RIGHT = new Action("Hand right", "ArrowRight", "KeyD");
  static final Action USE = new Action("Use the tool", "Space").pad(Pad.A);
  static final Action BLAST = new Action("Blow up", "KeyX", "MouseRight").pad(Pad.B);
  static final Action TOOL = new Action("Next tool", "KeyC").pad(Pad.X);
  static final Action REWIND = new Action("Rewind", "KeyR").pad(Pad.Y, Pad.LEFT_TRIGGER);
  static final Action PREVIOUS = new Action("Previous scene", "KeyQ").pad(Pad.LEFT_BUMPER);
  static final Action NEXT = new Action("Next scene", "KeyE").pad(Pad.RIGHT_BUMPER);
  static final Action TIDY = new Action("Tidy up", "KeyT").pad(Pad.SELECT);

  /** The game. */
  public ToyboxGame() {}

  @Override
  public GameInfo info() {
    return new GameInfo("toybox", "Toybox")
        .summary("Throw the toys about, blow them up, and rewind the mess.")
        .picture("assets/toybox_card.svg")
        .screen(Framing.WIDTH, Framing.HEIGHT, Palette.PAPER)
        .replays(1)
        .option(SCENE)
        .option(SIZE)
        .option(SLEEP)
        .showsOwnKeys()
        // The toolbar serves a finger, so no touch controls take room from the picture.
        .unlisted(UP, LEFT, DOWN, RIGHT, USE, BLAST, TOOL, REWIND, PREVIOUS, NEXT, TIDY)
        .help(
            "Drag a toy with the mouse or a finger, and let go on the move to throw it. The keys or"
                + " a stick move the hand too.")
        .help(
            "Choose a block, a ball or a doll on the toolbar, and press an empty place to add one."
                + " With the bomb, a press blows things up.")
        .help("Hold Rewind to go back up to ten seconds. Tidy builds the scene again.");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    systems
        .add("hand", Hand::follow)
        .add("rewind", Stage::rewind)
        .add("clear", Stage::clear)
        .add("scene", Stage::run)
        .add("timers", Timers::run)
        .add("tools", Tools::use);
    Physics.install(world, systems).setSleep(SLEEP.in(world) == 1);
    systems.add("view", Framing::follow).add("sounds", Sounds::ofImpacts);
    world.setState(Hand.AT_REST);
    Stage.first(world);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Framing view = Framing.drawn(world, graphics);
    RoomArt.draw(world, graphics, view);
    graphics.push();
    view.apply(graphics);
    new ToyArt(world, graphics, view).draw();
    graphics.pop();
    BlastArt.draw(world, graphics, view);
    graphics.effects();
    ToolbarArt.draw(world, graphics);
    HandArt.draw(world, graphics, view);
  }

  @Override
  public Music music(World world) {
    return new Music(Sounds.LULLABY, 1, world.state(Hand.class).rewinding() ? -1.5 : 1);
  }

  @Override
  public String status(World world) {
    return world.state(Stage.class).scene().title()
        + ". Tool: "
        + world.state(Hand.class).tool().label;
  }

  @Override
  public Bot bot(Rng random) {
    return new ToyboxBot(random);
  }
}
