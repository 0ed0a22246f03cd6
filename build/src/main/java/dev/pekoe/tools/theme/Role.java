package dev.pekoe.tools.theme;

import java.util.List;

/** What a colour is for: its key in a theme, its variable in the style sheet, and Pekoe's own. */
enum Role {
  BACKGROUND("background", "space", 0x060814),
  PANEL("panel", "panel", 0x0f1530),
  BUTTON("button", "raised", 0x1c2648),
  LINE("line", "line", 0x33406e),
  TEXT("text", "text", 0xeef2ff),
  QUIET("quiet", "quiet", 0xa9b8e6),
  ACCENT("accent", "accent", 0x4de1ff),
  ON_ACCENT("onAccent", "on-accent", 0x060814),
  WARNING("warning", "warning", 0xffd166),
  DANGER("danger", "danger", 0xff8aa8),
  SUCCESS("success", "success", 0x8ff0c8);

  final String key;
  final String variable;
  final int preset;

  Role(String key, String variable, int preset) {
    this.key = key;
    this.variable = variable;
    this.preset = preset;
  }

  /** The colours that the style sheet writes text of this one on. */
  List<Role> grounds() {
    return switch (this) {
      case TEXT, QUIET, WARNING -> List.of(PANEL, BUTTON, BACKGROUND);
      case ACCENT -> List.of(PANEL, BUTTON);
      case DANGER -> List.of(PANEL, BACKGROUND);
      case SUCCESS -> List.of(PANEL);
      case ON_ACCENT -> List.of(ACCENT);
      case BACKGROUND, PANEL, BUTTON, LINE -> List.of();
    };
  }
}
