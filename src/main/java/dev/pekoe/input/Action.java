package dev.pekoe.input;

import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.input.internal.KeyAdvice;
import dev.pekoe.internal.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a player can do, such as firing, with the inputs that do it until rebound. */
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
   * An action with a name that is unique within its game, on keys such as {@code "KeyW"}, {@code
   * "ArrowUp"} or {@code "Space"}. Those are positions, as in {@code KeyboardEvent.code}. The
   * mouse's buttons are {@code "MouseLeft"}, {@code "MouseMiddle"} and {@code "MouseRight"}. A code
   * that no keyboard sends gets a warning.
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
   * The same action on these gamepad inputs. Without this, an arrow key becomes the left stick and
   * the cross, and any other action gets a free button. The first two count.
   */
  public Action pad(Pad... inputs) {
    for (Pad input : inputs) {
      requireFree(input.name());
    }
    return new Action(name, readAs, keys, List.of(inputs), secondPlayer, autoFires);
  }

  /**
   * This action on the other half of the keyboard, for a second seat. List both in the game's
   * controls, and read only this one. With one seat, both halves work it.
   */
  public Action otherHalf(String otherName, String... otherKeys) {
    return new Action(
        otherName, readAs, new Action(otherName, otherKeys).keys, pad, true, autoFires);
  }

  /**
   * This action on other keys, for another layout. List that among the layout's controls, and read
   * only this one.
   */
  public Action otherKeys(String otherName, String... otherKeys) {
    return new Action(
        otherName, readAs, new Action(otherName, otherKeys).keys, List.of(), false, autoFires);
  }

  /** The same action, which auto-fire holds whenever the player does not. */
  public Action autoFire() {
    return new Action(name, readAs, keys, pad, secondPlayer, true);
  }

  /** What the player is shown. */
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

  /** The keys that do it until the player rebinds it. */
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

  /** Actions are the same if their names are. */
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
        "The action \"" + readAs + "\" is not in the game's GameInfo");
  }

  int bitAmong(List<Action> actions) {
    return 1 << placeAmong(actions);
  }
}
