package dev.pekoe.web.internal.audio;

import dev.pekoe.web.internal.dom.Notices;
import org.teavm.jso.JSBody;

/**
 * Gets sound past the silent switch of an iPhone, which mutes Web Audio but not videos. No page can
 * read the switch, so where it cannot be passed the player gets a hint.
 */
final class SilentSwitch {
  private final Notices notices;
  private boolean hinted;

  SilentSwitch(Notices notices) {
    this.notices = notices;
  }

  /** Playing as a video does also stops the player's own music, so it lasts only while wanted. */
  void pass(boolean wanted) {
    boolean granted = askFor(wanted ? "playback" : "auto");
    if (wanted && !granted && !hinted && isIphoneOrIpad()) {
      hinted = true;
      notices.show("No sound? Turn off silent mode.");
    }
  }

  /** Safari ignores this in a frame that may not use the microphone, so the type is read back. */
  @JSBody(
      params = "type",
      script =
          "var session = navigator.audioSession; if (session) session.type = type;"
              + " return !!session && session.type === type;")
  private static native boolean askFor(String type);

  /** An iPad calls itself a Mac. */
  @JSBody(
      script =
          "return /iPhone|iPad/.test(navigator.userAgent) || /Macintosh/.test(navigator.userAgent)"
              + " && navigator.maxTouchPoints > 1;")
  private static native boolean isIphoneOrIpad();
}
