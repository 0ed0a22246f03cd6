package dev.pekoe.input.internal;

import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The values of {@code KeyboardEvent.code}, from the W3C's UI Events, and the mouse's buttons. */
@DeterminismExempt("it only words a warning")
@InstalledBy(InstalledBy.Development.class)
public final class KeyCodes implements KeyAdvice {
  /** Beside the letters and digits. Escape, Tab and the others that the page keeps are left out. */
  private static final String NAMED =
      """
      Space Enter Backspace ShiftLeft ShiftRight CapsLock ContextMenu ArrowUp ArrowDown ArrowLeft
      ArrowRight Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote
      Semicolon Slash IntlBackslash IntlRo IntlYen Delete End Help Home Insert PageDown PageUp
      PrintScreen ScrollLock Pause NumLock NumpadAdd NumpadBackspace NumpadClear NumpadClearEntry
      NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadHash NumpadMemoryAdd
      NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract NumpadMultiply
      NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract Convert KanaMode NonConvert Lang1
      Lang2 Lang3 Lang4 Lang5 Hiragana Katakana FnLock BrowserBack BrowserFavorites BrowserForward
      BrowserHome BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail
      MediaPlayPause MediaSelect MediaStop MediaTrackNext MediaTrackPrevious Power Sleep WakeUp
      AudioVolumeDown AudioVolumeMute AudioVolumeUp Hyper Super Turbo Abort Resume Suspend Again Copy
      Cut Find Open Paste Props Select Undo MouseLeft MouseMiddle MouseRight
      """;

  /** What else people call a key, in small letters, and then its code. */
  private static final String OTHER_NAMES =
      """
      spacebar Space  return Enter  shift ShiftLeft  lshift ShiftLeft  leftshift ShiftLeft
      rshift ShiftRight  rightshift ShiftRight  del Delete  ins Insert  pgup PageUp  pgdn PageDown
      plus Equal  dot Period  tilde Backquote  grave Backquote  backtick Backquote  apostrophe Quote
      menu ContextMenu  numpadplus NumpadAdd  numpadminus NumpadSubtract
      mouse MouseLeft  click MouseLeft  leftclick MouseLeft  leftmouse MouseLeft  mouse0 MouseLeft
      rightclick MouseRight  rightmouse MouseRight  middleclick MouseMiddle  middlemouse MouseMiddle
      ` Backquote  - Minus  = Equal  + Equal  [ BracketLeft  ] BracketRight  \\ Backslash
      ; Semicolon  ' Quote  , Comma  . Period  / Slash
      """;

  private static final List<String> CODES = codes();

  @Override
  public @Nullable String on(String key) {
    if (CODES.contains(key)) {
      return null;
    }
    String meant = meant(key);
    return meant == null ? "" : ". Did you mean \"" + meant + "\"?";
  }

  private static @Nullable String meant(String key) {
    String name = key.equals(" ") ? "space" : key.trim().toLowerCase(Locale.ROOT);
    String bare = name.replace("key", "").replace("arrow", "").replace(" ", "");
    List<String> others = words(OTHER_NAMES);
    for (int i = 0; i < others.size(); i += 2) {
      if (others.get(i).equals(bare)) {
        return others.get(i + 1);
      }
    }
    for (String start : List.of("", "Key", "Digit", "Arrow")) {
      for (String code : CODES) {
        if (code.equalsIgnoreCase(start + bare)) {
          return code;
        }
      }
    }
    // Every short word is within two edits of some code.
    String nearest = name.length() > 4 ? Spelling.nearest(name, CODES) : null;
    return nearest != null && Spelling.isClose(name, nearest) ? nearest : null;
  }

  private static List<String> codes() {
    List<String> codes = words(NAMED);
    for (char letter = 'A'; letter <= 'Z'; letter++) {
      codes.add("Key" + letter);
    }
    for (int digit = 0; digit <= 9; digit++) {
      codes.add("Digit" + digit);
      codes.add("Numpad" + digit);
    }
    return codes;
  }

  /** Without {@code split}, whose regular expressions would slow each development build. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer rest = new StringTokenizer(text); rest.hasMoreTokens(); ) {
      words.add(rest.nextToken());
    }
    return words;
  }
}
