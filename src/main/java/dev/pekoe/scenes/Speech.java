package dev.pekoe.scenes;

import dev.pekoe.app.internal.runtime.sim.Overlays;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import java.util.List;

/**
 * A dialogue box at the bottom of the screen, which shows one page at a time. The characters appear
 * one by one. Pressing the game's chosen action reveals the rest of the page, and pressing it again
 * turns the page.
 *
 * <pre>{@code
 * Speech.install(world, systems, TALK);
 * Speech.say(world, "Owl", "The key is upstairs.", "Mind the third step.");
 * }</pre>
 */
public final class Speech {
  private static final double CHARACTERS_PER_SECOND = 50;

  /**
   * The event that is emitted when play resumes after the last page has been closed. If a change of
   * scene was waiting for the box, it arrives in the new scene.
   *
   * @param speaker the name that was passed to {@link Speech#say}
   */
  public record Ended(String speaker) {}

  /**
   * What is being said.
   *
   * @param speaker a name, or nothing
   * @param pages the page on show, and those after it
   * @param letters how many of its characters have appeared
   */
  record Saying(String speaker, List<String> pages, double letters) implements State {
    String page() {
      return pages.get(0);
    }

    boolean isWhole() {
      return letters >= page().length();
    }

    /** One tick on. A press shows the rest of the page, or turns one that is whole. */
    Saying later(boolean pressed, double dt) {
      if (!isWhole()) {
        return new Saying(
            speaker, pages, pressed ? page().length() : letters + CHARACTERS_PER_SECOND * dt);
      }
      return pressed ? new Saying(speaker, pages.subList(1, pages.size()), 0) : this;
    }
  }

  private Speech() {}

  /**
   * Adds the system that turns the page when the first player presses {@code next}. Call it during
   * set-up. Systems that you add after it are paused while the box is open, and never see the press
   * that closes it.
   */
  public static void install(World world, Schedule systems, Action next) {
    SpeechBox box = new SpeechBox(next, systems.names().size());
    world.addService(box);
    Overlays.of(world).addBehind(box);
    Pauses.add(world, systems, "speech", now -> advance(now, next));
    Pauses.of(world).reading = () -> holdsPlay(world, next);
  }

  /**
   * Opens the box, replacing any speech in progress. The speaker may be an empty string. Throws if
   * there are no pages, or if {@link #install} has not been called.
   */
  public static void say(World world, String speaker, String... pages) {
    if (!world.hasService(SpeechBox.class)) {
      throw new IllegalStateException("Call Speech.install first, in the game's setUp");
    } else if (pages.length == 0) {
      throw new IllegalArgumentException("Speech needs a speaker, and then at least one page");
    }
    if (world.hasState(Saying.class) && !isOpen(world)) {
      end(world);
    }
    world.setState(new Saying(speaker, List.of(pages), 0));
  }

  /** Whether the box is on screen. */
  public static boolean isOpen(World world) {
    return world.hasState(Saying.class) && !world.state(Saying.class).pages().isEmpty();
  }

  /** Returns the full text of the current page, or an empty string if the box is closed. */
  public static String page(World world) {
    return isOpen(world) ? world.state(Saying.class).page() : "";
  }

  /**
   * It lasts past the closing press, so that the systems which waited see the event and no press.
   */
  private static boolean holdsPlay(World world, Action next) {
    return world.hasState(Saying.class) && (isOpen(world) || InputState.of(world).pressed(next));
  }

  private static boolean advance(World world, Action next) {
    boolean holds = holdsPlay(world, next);
    if (isOpen(world)) {
      Saying now = world.state(Saying.class);
      world.setState(now.later(InputState.of(world).pressed(next), world.dt()));
    } else if (!holds && world.hasState(Saying.class)) {
      end(world);
    }
    return holds;
  }

  private static void end(World world) {
    Ended ended = new Ended(world.state(Saying.class).speaker());
    Pauses.of(world).post(ended, world.service(SpeechBox.class).position);
    world.removeState(Saying.class);
  }
}
