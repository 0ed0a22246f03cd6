package dev.pekoe.tools.compiler.jdk;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;

/**
 * Lets one search a part of a {@code TreeMap} or {@code TreeSet}, or one in reverse. TeaVM's views
 * answer null to every search, and fail at the ends of an empty range.
 */
final class TreeViewPatch {
  TreeMap<Object, Object> owner;
  boolean reverse;

  // The range, in the owner's order. An end that is not checked is open.
  Object from;
  boolean fromChecked;
  boolean fromIncluded;
  Object to;
  boolean toChecked;
  boolean toIncluded;

  private TreeViewPatch() {}

  private native boolean keyInRange(Object key);

  public Comparator<Object> comparator() {
    return reverse ? Collections.reverseOrder(owner.comparator()) : owner.comparator();
  }

  public Map.Entry<Object, Object> firstEntry() {
    return end(reverse);
  }

  public Map.Entry<Object, Object> lastEntry() {
    return end(!reverse);
  }

  public Map.Entry<Object, Object> pollFirstEntry() {
    return take(firstEntry());
  }

  public Map.Entry<Object, Object> pollLastEntry() {
    return take(lastEntry());
  }

  public Object firstKey() {
    return requireKey(firstEntry());
  }

  public Object lastKey() {
    return requireKey(lastEntry());
  }

  public Map.Entry<Object, Object> lowerEntry(Object key) {
    return nearest(key, reverse, false);
  }

  public Map.Entry<Object, Object> floorEntry(Object key) {
    return nearest(key, reverse, true);
  }

  public Map.Entry<Object, Object> ceilingEntry(Object key) {
    return nearest(key, !reverse, true);
  }

  public Map.Entry<Object, Object> higherEntry(Object key) {
    return nearest(key, !reverse, false);
  }

  public Object lowerKey(Object key) {
    return keyOf(lowerEntry(key));
  }

  public Object floorKey(Object key) {
    return keyOf(floorEntry(key));
  }

  public Object ceilingKey(Object key) {
    return keyOf(ceilingEntry(key));
  }

  public Object higherKey(Object key) {
    return keyOf(higherEntry(key));
  }

  Map.Entry<Object, Object> end(boolean top) {
    if (top) {
      return ifInRange(toChecked ? search(to, false, toIncluded) : owner.lastEntry());
    }
    return ifInRange(fromChecked ? search(from, true, fromIncluded) : owner.firstEntry());
  }

  /** A search that starts short of the range finds the range's near end. */
  Map.Entry<Object, Object> nearest(Object key, boolean up, boolean orEqual) {
    Map.Entry<Object, Object> end = end(!up);
    if (end == null) {
      return null;
    }
    Comparator<Object> downward = Collections.reverseOrder(owner.comparator());
    int side = downward.compare(key, end.getKey());
    return (up ? side > 0 : side < 0) ? end : ifInRange(search(key, up, orEqual));
  }

  Map.Entry<Object, Object> search(Object key, boolean up, boolean orEqual) {
    if (up) {
      return orEqual ? owner.ceilingEntry(key) : owner.higherEntry(key);
    }
    return orEqual ? owner.floorEntry(key) : owner.lowerEntry(key);
  }

  Map.Entry<Object, Object> ifInRange(Map.Entry<Object, Object> entry) {
    return entry != null && keyInRange(entry.getKey()) ? entry : null;
  }

  Map.Entry<Object, Object> take(Map.Entry<Object, Object> entry) {
    if (entry != null) {
      owner.remove(entry.getKey());
    }
    return entry;
  }

  static Object keyOf(Map.Entry<Object, Object> entry) {
    return entry == null ? null : entry.getKey();
  }

  static Object requireKey(Map.Entry<Object, Object> entry) {
    if (entry == null) {
      throw new NoSuchElementException();
    }
    return entry.getKey();
  }
}
