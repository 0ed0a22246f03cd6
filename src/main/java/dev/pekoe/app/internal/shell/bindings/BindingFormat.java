package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.app.internal.shell.saves.ItemFormat;
import dev.pekoe.input.Action;
import java.util.List;

/**
 * The stored text of one action's inputs: {@code key;key;pad;pad}.
 *
 * @param presets what takes the place of each slot that is damaged
 */
record BindingFormat(List<String> presets) implements ItemFormat<List<String>> {
  private static final int LONGEST_INPUT = 40;
  private static final ItemFormat<?> PAD = Pads::named;

  @Override
  public List<String> parse(String text) {
    if (!repair(text).equals(text)) {
      throw new IllegalArgumentException("not an input");
    }
    return ItemFormat.fields(text, Bindings.SLOTS);
  }

  @Override
  public String repair(String text) {
    List<String> inputs = ItemFormat.fields(text, Bindings.SLOTS);
    for (int slot = 0; slot < Bindings.SLOTS; slot++) {
      String input = inputs.get(slot);
      boolean sound =
          slot < Bindings.FIRST_PAD_SLOT
              ? !Action.isReserved(input) && input.length() <= LONGEST_INPUT
              : input.isEmpty() || PAD.accepts(input);
      inputs.set(slot, sound ? input : presets.get(slot));
    }
    return String.join(";", inputs);
  }
}
