package dev.pekoe.input;

import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.input.internal.KeyAdvice;
import dev.pekoe.internal.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can do, such as firing, with its default keys and gamepad inputs. The
 * player can rebind it.
 */
public final class Action {
  private static final KeyAdvice ADVICE = KeyAdvice.load();
  private final String name;
  private final List<String> keys;
  private final @Nullable List<Pad> pad;
  private final boolean secondPlayer;
  private final boolean autoFires;

  /** The name of the action that the rules read, which for an {@link #otherHalf} is not its own. */
  private final String readAs;

  /**
   * Creates an action. Its name must be unique within the game. Keys are physical positions, as in
   * {@code KeyboardEvent.code}: {@code "KeyW"}, {@code "ArrowUp"} or {@code "Space"}. The mouse
   * buttons are {@code "MouseLeft"}, {@code "MouseMiddle"} and {@code "MouseRight"}. An unknown
   * code gives a warning.
   *
   * @throws IllegalArgumentException if a key is not written as a code, or is reserved, as Escape,
   *     Tab, Control, Alt, Meta and the function keys are
   */
  public Action(String name, String... keys) {
    this(name, name, List.of(keys), null, false, false);
    for (String key : keys) {
      String advice = ADVICE.on(key);
      if (key.length() < 2 || key.charAt(0) < 'A' || key.charAt(0) > 'Z') {
        throw new IllegalArgumentException(
            cannotUse(
                key,
                "keys are codes such as KeyW, ArrowUp and Space" + (advice == null ? "" : advice)));
      }
      requireFree(key);
      if (advice != null) {
        Warnings.once(cannotUse(key, "no keyboard sends that code" + advice));
      }
    }
  }

  private Action(
      String name,
      String readAs,
      List<String> keys,
      @Nullable List<Pad> pad,
      boolean secondPlayer,
      boolean autoFires) {
    this.name = name;
    this.readAs = readAs;
    this.keys = keys;
    this.pad = pad;
    this.secondPlayer = secondPlayer;
    this.autoFires = autoFires;
  }

  /**
   * Returns a copy that is bound to these gamepad inputs. Only the first two are used. By default,
   * an action on an arrow key gets the left stick and the D-pad, and any other action gets an
   * unused button.
   */
  public Action pad(Pad... inputs) {
    for (Pad input : inputs) {
      requireFree(input.name());
    }
    return new Action(name, readAs, keys, List.of(inputs), secondPlayer, autoFires);
  }

  /**
   * Returns the second player's version of this action, on other keys of the same keyboard. List
   * both actions in the game's controls, but read only the original in systems. With one player,
   * both sets of keys work.
   */
  public Action otherHalf(String otherName, String... otherKeys) {
    return new Action(
        otherName, readAs, new Action(otherName, otherKeys).keys, pad, true, autoFires);
  }

  /**
   * Returns a version of this action on other keys, for an alternative layout. List it among that
   * layout's controls, but read only the original in systems.
   */
  public Action otherKeys(String otherName, String... otherKeys) {
    return new Action(
        otherName, readAs, new Action(otherName, otherKeys).keys, List.of(), false, autoFires);
  }

  /**
   * Returns a copy that the player's auto-fire setting applies to. Auto-fire holds the action
   * whenever the player is not holding it.
   */
  public Action autoFire() {
    return new Action(name, readAs, keys, pad, secondPlayer, true);
  }

  /** The name that the player sees. */
  public String name() {
    return name;
  }

  /**
   * Whether the second gamepad works this action.
   *
   * @hidden
   */
  @Internal("bindings, outside input, are built from it")
  public boolean isSecondPlayer() {
    return secondPlayer;
  }

  /**
   * The name of the action that the rules read for this one.
   *
   * @hidden
   */
  @Internal("bindings, outside input, are built from it")
  public String readAs() {
    return readAs;
  }

  /**
   * Whether auto-fire holds this action.
   *
   * @hidden
   */
  @Internal("bindings, outside input, are built from it")
  public boolean isAutoFire() {
    return autoFires;
  }

  /** The default keys, which apply until the player rebinds the action. */
  public List<String> keys() {
    return keys;
  }

  /**
   * What {@link #pad} named, or null if the engine is to choose.
   *
   * @hidden
   */
  @Internal("bindings, outside input, are built from it")
  public @Nullable List<Pad> padInputs() {
    return pad;
  }

  /**
   * Whether the page keeps a key or a gamepad input, so that the menus can always be reached.
   *
   * @hidden
   */
  @Internal("bindings, outside input, are built from it")
  public static boolean isReserved(String input) {
    return input.equals("Escape")
        || input.equals("Tab")
        || input.equals(Pad.START.name())
        || input.startsWith("Control")
        || input.startsWith("Alt")
        || input.startsWith("Meta")
        || (input.startsWith("F") && input.length() <= 3);
  }

  /** Two actions are equal if they have the same name. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Action action && action.name.equals(name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  private void requireFree(String input) {
    if (isReserved(input)) {
      throw new IllegalArgumentException(cannotUse(input, "the page or the browser needs it"));
    }
  }

  private String cannotUse(String input, String reason) {
    return "The action \"" + name + "\" cannot use \"" + input + "\": " + reason;
  }

  /** This action's place in an {@link InputFrame}. */
  int placeAmong(List<Action> actions) {
    for (int i = 0; i < actions.size(); i++) {
      if (actions.get(i).name.equals(readAs)) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        "The action \"" + readAs + "\" is not in the game's GameInfo. List it among its controls.");
  }

  int bitAmong(List<Action> actions) {
    return 1 << placeAmong(actions);
  }
}
