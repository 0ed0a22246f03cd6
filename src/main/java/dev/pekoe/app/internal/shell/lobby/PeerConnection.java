package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.net.Transport;

/** One WebRTC connection. It is asked how it stands, and tells nothing by itself. */
public interface PeerConnection extends Transport {
  void offer();

  void answer(String offer);

  void accept(String answer);

  /** Its session description, with the addresses found so far, or nothing yet. */
  String description();

  /** Whether it has stopped looking for addresses. */
  boolean hasGathered();

  /** Call it every two seconds to keep the browser from giving up its search for the other. */
  void keepSearching();

  boolean isOpen();

  /** What the browser has refused, or nothing. */
  String refusal();
}
