package dev.pekoe.app.internal.shell.flow;

import java.util.Map;

/**
 * The present entry of the browser's history: its address's parameters, and a note kept with it.
 */
public interface AddressBar {
  Map<String, String> parameters();

  /** Nothing, if the entry has none. */
  String note();

  /** The address from its # on, or nothing. */
  String fragment();

  /** Adds an entry, or changes the present one. A replay or an invite moves to the new entry. */
  void go(Map<String, String> parameters, String note, boolean newEntry);

  /** Takes a replay or an invite out of the address, once the page has moved on from it. */
  void dropFragment();

  /** Goes back one entry, some time later. */
  void back();
}
