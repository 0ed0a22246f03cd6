package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A site's saved data. Each item has a key and a format version of its own, so two tabs never
 * overwrite each other's scores, and damage to one item costs no other.
 *
 * <p>A damaged item is copied aside before it is replaced, and one in a newer format is never
 * replaced. A change that storage refuses waits in the page, where reads see it, and is tried
 * again.
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
public final class Saves {
  /** The version that every item starts with. */
  public static final String FORMAT = "1;";

  /** The names of the copies of damaged items start with this. */
  public static final String DAMAGED = "damaged/";

  /**
   * A change that storage has not taken yet.
   *
   * @param text the new text, or null for a removal
   * @param base what was stored when the change was made
   * @param format the item's format
   * @param merge joins the text with one that another tab stores meanwhile. With none, theirs wins
   * @param heir the item that must be in storage before the stored text goes, or nothing
   */
  private record Change(
      @Nullable String text,
      @Nullable String base,
      ItemFormat<?> format,
      @Nullable BinaryOperator<String> merge,
      String heir) {
    Change over(@Nullable String stored, @Nullable String newText) {
      return new Change(newText, stored, format, merge, heir);
    }
  }

  public final String site;
  private final String prefix;
  private final Store store;
  private final Consumer<String> notices;
  private final List<String> said = new ArrayList<>();
  private final Map<String, Change> pending = new LinkedHashMap<>();

  /** The data of the site with a name. Each kind of trouble is told to {@code notices} once. */
  public Saves(String site, Store store, Consumer<String> notices) {
    this.site = site;
    prefix = prefixOf(site);
    this.store = store;
    this.notices = notices;
  }

  /** What the storage keys of a site's items start with. */
  public static String prefixOf(String site) {
    return "pekoe/" + site + "/";
  }

  /** An item, repaired if need be. Null if it is missing, or if none of it can be read. */
  public <T> @Nullable T read(String name, ItemFormat<T> format) {
    String text = readText(name, format);
    return text == null ? null : format.parse(text);
  }

  /** The text that {@link #read} would parse. */
  public @Nullable String readText(String name, ItemFormat<?> format) {
    return salvage(raw(name), format);
  }

  /** Returns whether it is in storage. Throws if the format refuses the text. */
  public boolean write(String name, String text, ItemFormat<?> format) {
    return change(name, text, format, null, "");
  }

  /** Writes {@code merge(text, saved)}, so that what another tab has saved is not undone. */
  public boolean merge(
      String name, String text, ItemFormat<?> format, BinaryOperator<String> merge) {
    String saved = readText(name, format);
    return change(name, saved == null ? text : merge.apply(text, saved), format, merge, "");
  }

  public void remove(String name, ItemFormat<?> format) {
    removeFor("", name, format);
  }

  /** Removes an item once its heir is safe in storage, as a saved run goes for its score. */
  public void removeFor(String heir, String name, ItemFormat<?> format) {
    change(name, null, format, null, heir);
  }

  /** Tries again to store the changes that wait. */
  public void retry() {
    new ArrayList<>(pending.keySet()).forEach(this::commit);
  }

  /** Whether the item's latest change would outlast the page. */
  public boolean isStored(String name) {
    return !pending.containsKey(name);
  }

  /** Whether any change is waiting because storage refused it. */
  public boolean isFailing() {
    for (Change change : pending.values()) {
      String base = change.base();
      if (base == null || !isNewer(base)) {
        return true;
      }
    }
    return false;
  }

  /** An item as it is stored, with its version. */
  public @Nullable String raw(String name) {
    Change change = pendingChange(name);
    if (change == null) {
      return store.get(prefix + name);
    }
    return change.text() == null ? null : FORMAT + change.text();
  }

  /** Stores an item of a newer format, where there is none. Returns false if there is no room. */
  public boolean carry(String name, String stored) {
    return store.set(prefix + name, stored);
  }

  /** The names of the items that start with some text, in no order. */
  public List<String> namesUnder(String start) {
    List<String> names = new ArrayList<>();
    for (String name : new ArrayList<>(pending.keySet())) {
      Change change = name.startsWith(start) ? pendingChange(name) : null;
      if (change != null && change.text() != null) {
        names.add(name);
      }
    }
    for (String key : store.keys(prefix + start)) {
      if (isStored(key.substring(prefix.length()))) {
        names.add(key.substring(prefix.length()));
      }
    }
    return names;
  }

  /** The name for the copy of a damaged item. Each damaged text has a copy of its own. */
  public static String nameOfCopy(String name, String stored) {
    return DAMAGED + name + "/" + Integer.toHexString(stored.hashCode());
  }

  /** Whether a stored item starts with the number of a later format. */
  public static boolean isNewer(String stored) {
    return ItemFormat.number(2, 9999)
        .accepts(stored.substring(0, Math.max(0, stored.indexOf(';'))));
  }

  private boolean change(
      String name,
      @Nullable String text,
      ItemFormat<?> format,
      @Nullable BinaryOperator<String> merge,
      String heir) {
    Object unused = text == null ? null : format.parse(text);
    Change earlier = pendingChange(name);
    String awaited = earlier == null || earlier.heir().isEmpty() ? heir : earlier.heir();
    pending.put(name, new Change(text, store.get(prefix + name), format, merge, awaited));
    commit(name);
    return isStored(name);
  }

  /** The change that waits, brought up to date with what other tabs have stored since. */
  private @Nullable Change pendingChange(String name) {
    Change change = pending.get(name);
    String stored = change == null ? null : store.get(prefix + name);
    if (change == null || Objects.equals(stored, change.base())) {
      return change;
    }
    String mine = change.text();
    BinaryOperator<String> merge = change.merge();
    if (mine == null || merge == null) {
      pending.remove(name);
      return null;
    }
    String theirs = salvage(stored, change.format());
    String both = theirs == null ? mine : merge.apply(mine, theirs);
    pending.put(name, change.over(stored, both));
    return pending.get(name);
  }

  private void commit(String name) {
    Change change = pendingChange(name);
    String base = change == null ? null : change.base();
    if (change == null || (base != null && isNewer(base))) {
      return;
    }
    boolean mayReplace =
        base == null
            || ((isSound(base, change.format())
                    || store.set(prefix + nameOfCopy(name, base), FORMAT + base))
                && makeWayFor(change.heir(), name, base));
    String text = change.text();
    if (mayReplace && text == null) {
      store.remove(prefix + name);
    } else if (!mayReplace || !store.set(prefix + name, FORMAT + text)) {
      pending.put(name, change.over(store.get(prefix + name), text));
      say(
          "This browser's storage is blocked or full, so the game cannot save. You can still play,"
              + " and export from Settings before you leave.");
      return;
    }
    pending.remove(name);
  }

  /** Returns whether the heir is in storage. If storage is full, it may take this item's room. */
  private boolean makeWayFor(String heir, String name, String stored) {
    commit(heir);
    // Writing the same text shows that storage is not blocked, so the item could be put back.
    if (!isStored(heir) && store.set(prefix + name, stored)) {
      store.remove(prefix + name);
      commit(heir);
      if (!isStored(heir)) {
        store.set(prefix + name, stored);
      }
    }
    return isStored(heir);
  }

  private static boolean isSound(String stored, ItemFormat<?> format) {
    return stored.startsWith(FORMAT) && format.accepts(stored.substring(FORMAT.length()));
  }

  private @Nullable String salvage(@Nullable String stored, ItemFormat<?> format) {
    if (stored == null || isSound(stored, format)) {
      return stored == null ? null : stored.substring(FORMAT.length());
    }
    say(
        isNewer(stored)
            ? "Some saved data is from a newer version. It is kept as it is, and defaults stand in"
                + " for it."
            : "Part of the saved data is damaged or out of date, so defaults stand in for that"
                + " part. The original is kept, and saving goes on.");
    return stored.startsWith(FORMAT) ? format.salvage(stored.substring(FORMAT.length())) : null;
  }

  private void say(String notice) {
    if (!said.contains(notice)) {
      said.add(notice);
      notices.accept(notice);
    }
  }
}
