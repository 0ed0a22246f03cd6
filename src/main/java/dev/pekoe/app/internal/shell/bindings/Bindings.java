package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.Layout;
import dev.pekoe.app.internal.shell.saves.ItemFormat;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Which inputs work each of a game's actions. An input is a key's code, or the name of a {@link
 * Pad} constant.
 */
public final class Bindings {
  /** Each action has two keys, and then two gamepad inputs. An empty text is a free slot. */
  public static final int SLOTS = 4;

  public static final int FIRST_PAD_SLOT = 2;

  public static final ItemFormat<Integer> LAYOUT = ItemFormat.number(0, 99);

  /** The format of any action's inputs, in which a damaged slot becomes a free one. */
  public static final ItemFormat<List<String>> INPUTS = new BindingFormat(List.of("", "", "", ""));

  private static final List<String> ARROWS =
      List.of("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight");
  private static final List<Pad> SPARE_BUTTONS =
      List.of(
          Pad.A,
          Pad.X,
          Pad.Y,
          Pad.B,
          Pad.LEFT_BUMPER,
          Pad.RIGHT_BUMPER,
          Pad.LEFT_TRIGGER,
          Pad.RIGHT_TRIGGER,
          Pad.SELECT,
          Pad.LEFT_CLICK,
          Pad.RIGHT_CLICK);

  public final GameInfo info;
  public final List<Action> actions;
  private final Saves saves;

  /** Those that the player chooses between. */
  private final List<Layout> layouts = new ArrayList<>();

  private final List<List<Pad>> presetPads = new ArrayList<>();
  private final List<List<String>> slots = new ArrayList<>();
  private final List<Action> keyless = new ArrayList<>();
  private int layout;
  final int seats;

  /** Reads the saved bindings of a game, for a run of one seat. */
  public Bindings(GameInfo info, Saves saves) {
    this(info, 1, saves);
  }

  public Bindings(GameInfo info, int seats, Saves saves) {
    this.info = info;
    this.saves = saves;
    this.seats = seats;
    actions = info.actions();
    layouts.addAll(info.listing().layouts());
    boolean forSeats = seats > 1 && layouts.get(layouts.size() - 1).forSeats();
    layouts.removeIf(any -> any.forSeats() != forSeats);
    choosePads();
    reload();
  }

  /** Reads them again. Every change starts with this, so that it keeps another tab's. */
  public void reload() {
    slots.clear();
    for (Action action : actions) {
      List<String> saved = saves.read(nameOf(action), new BindingFormat(preset(action)));
      slots.add(saved == null ? preset(action) : saved);
    }
    Integer saved = saves.read(info.id() + "/layout", LAYOUT);
    useLayout(saved == null || saved >= layouts.size() ? 0 : saved);
  }

  public Layout layout() {
    return layouts.get(layout);
  }

  /** Whether the player has any use for an action's inputs in the chosen layout. */
  public boolean isRebindable(Action action) {
    for (Layout any : info.listing().layouts()) {
      if (action.equals(any.pointing())) {
        return false;
      }
    }
    return hasKeys(action) || !Seating.standsIn(action);
  }

  public List<Layout> layouts() {
    return layouts;
  }

  public void nextLayout() {
    chooseLayout(layout + 1 < layouts.size() ? layout + 1 : 0);
  }

  public void chooseLayout(int number) {
    useLayout(number);
    saves.write(info.id() + "/layout", Integer.toString(layout), LAYOUT);
  }

  /** Whether a key's code, or the name of a gamepad input, works some action. */
  public boolean isBound(String input) {
    for (Action action : actions) {
      if (keys(action).contains(input)
          || (!input.isEmpty()
              && Lists.slice(slotsOf(action), FIRST_PAD_SLOT, SLOTS).contains(input))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an action's keys work in the chosen layout. */
  public boolean hasKeys(Action action) {
    return !keyless.contains(action);
  }

  public String input(Action action, int slot) {
    return slot < FIRST_PAD_SLOT && !hasKeys(action) ? "" : slotsOf(action).get(slot);
  }

  /**
   * The keys that work an action. A game may name more than two, which hold until it is rebound.
   */
  public List<String> keys(Action action) {
    if (!hasKeys(action)) {
      return List.of();
    }
    List<String> keys =
        new ArrayList<>(
            action.keys().size() > FIRST_PAD_SLOT && slotsOf(action).equals(preset(action))
                ? action.keys()
                : Lists.slice(slotsOf(action), 0, FIRST_PAD_SLOT));
    keys.removeIf(String::isEmpty);
    return keys;
  }

  public List<Pad> pad(Action action) {
    List<Pad> inputs = new ArrayList<>();
    for (String name : Lists.slice(slotsOf(action), FIRST_PAD_SLOT, SLOTS)) {
      if (!name.isEmpty()) {
        inputs.add(Pads.named(name));
      }
    }
    return inputs;
  }

  /** The gamepad inputs before any rebinding. The touch controls follow these. */
  public List<Pad> presetPad(Action action) {
    return presetPads.get(actions.indexOf(action));
  }

  /**
   * Puts an input in a slot, or frees it. Every action keeps an input of its own on each device:
   * two actions swap if they must, and an input is shared only as a second choice. Returns nothing,
   * or else why nothing was changed.
   */
  public String bind(Action action, int slot, String input) {
    reload();
    List<String> own = slotsOf(action);
    String old = own.get(slot);
    String twin = own.get(slot ^ 1);
    if (Action.isReserved(input)) {
      return "The page needs that key.";
    } else if (input.equals("Unidentified")) {
      return "The browser cannot tell that key from others.";
    } else if (input.isEmpty() && twin.isEmpty()) {
      return action.name() + " must keep one input.";
    }
    List<List<String>> before = new ArrayList<>();
    slots.forEach(inputs -> before.add(new ArrayList<>(inputs)));
    List<Action> served = withOwnInput(slot);
    own.set(slot ^ 1, twin.equals(input) ? old : twin);
    own.set(slot, input);
    for (Action other : sharing(action, slot, input)) {
      if (served.contains(other) && !withOwnInput(slot).contains(other)) {
        slotsOf(other).set(slotsOf(other).indexOf(input), old);
      } else if (!isOwn(action, slot ^ 1)) {
        slotsOf(other).set(slotsOf(other).indexOf(input), "");
      }
    }
    served.removeAll(withOwnInput(slot));
    for (int i = 0; i < slots.size(); i++) {
      if (!served.isEmpty()) {
        slots.set(i, before.get(i));
      } else if (!slots.get(i).equals(before.get(i))) {
        saves.write(nameOf(actions.get(i)), String.join(";", slots.get(i)), INPUTS);
      }
    }
    return served.isEmpty() ? "" : served.get(0).name() + " must keep one input of its own.";
  }

  /** The actions that have an input which no other has, on the device of a slot. */
  private List<Action> withOwnInput(int slot) {
    List<Action> found = new ArrayList<>();
    for (Action action : actions) {
      if (isOwn(action, slot) || isOwn(action, slot ^ 1)) {
        found.add(action);
      }
    }
    return found;
  }

  private boolean isOwn(Action action, int slot) {
    return !input(action, slot).isEmpty() && sharing(action, slot, input(action, slot)).isEmpty();
  }

  private List<Action> sharing(Action action, int slot, String input) {
    List<Action> found = new ArrayList<>();
    for (Action other : actions) {
      boolean sameDevice =
          slot < FIRST_PAD_SLOT || other.isSecondPlayer() == action.isSecondPlayer();
      if (!input.isEmpty()
          && !other.equals(action)
          && sameDevice
          && (input.equals(input(other, slot)) || input.equals(input(other, slot ^ 1)))) {
        found.add(other);
      }
    }
    return found;
  }

  /**
   * The other actions that the input in a slot also works, and the key of the page that it hides.
   */
  public List<String> conflicts(Action action, int slot) {
    List<String> names = new ArrayList<>();
    String input = input(action, slot);
    int own = List.of("KeyM", "KeyP").indexOf(input);
    if (own >= 0) {
      names.add(own == 0 ? "Mute" : "Pause");
    }
    sharing(action, slot, input).forEach(other -> names.add(other.name()));
    return names;
  }

  public void reset() {
    for (Action action : actions) {
      slots.set(actions.indexOf(action), preset(action));
      saves.remove(nameOf(action), INPUTS);
    }
    useLayout(0);
    saves.remove(info.id() + "/layout", LAYOUT);
  }

  private void useLayout(int number) {
    layout = number;
    keyless.clear();
    info.listing()
        .layouts()
        .forEach(any -> any.hints().forEach(hint -> keyless.addAll(hint.actions())));
    layout().hints().forEach(hint -> keyless.removeAll(hint.actions()));
  }

  private void choosePads() {
    List<Pad> spare = new ArrayList<>(SPARE_BUTTONS);
    for (Action action : actions) {
      spare.removeAll(Objects.requireNonNullElse(action.padInputs(), List.of()));
    }
    for (Action action : actions) {
      int base = actions.indexOf(new Action(action.readAs()));
      List<Pad> chosen = action.padInputs();
      if (chosen == null && base >= 0 && base < presetPads.size()) {
        chosen = presetPads.get(base);
      }
      for (int way = 0; way < ARROWS.size() && chosen == null; way++) {
        if (action.keys().contains(ARROWS.get(way))) {
          chosen = List.of(Pads.LEFT_STICK.get(way), Pads.CROSS.get(way));
        }
      }
      presetPads.add(
          chosen != null ? chosen : spare.isEmpty() ? List.of() : List.of(spare.remove(0)));
    }
  }

  private List<String> preset(Action action) {
    List<String> preset = new ArrayList<>(List.of("", "", "", ""));
    for (int i = 0; i < FIRST_PAD_SLOT; i++) {
      preset.set(i, i < action.keys().size() ? action.keys().get(i) : "");
      preset.set(
          FIRST_PAD_SLOT + i, i < presetPad(action).size() ? presetPad(action).get(i).name() : "");
    }
    return preset;
  }

  private List<String> slotsOf(Action action) {
    return slots.get(actions.indexOf(action));
  }

  private String nameOf(Action action) {
    return info.id() + "/binding/" + action.name();
  }
}
