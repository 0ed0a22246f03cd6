package dev.pekoe.app.internal.shell.saves;

/** The player's settings for a whole site. */
public final class Settings {
  /** One setting. Its key is part of the stored format. */
  public enum Setting {
    VOLUME("volume", "Volume", 0, 100, 100),
    EFFECTS("effects", "Effects", 0, 100, 100),
    MUSIC("music", "Music", 0, 100, 80),
    SPEED("speed", "Game speed", 50, 100, 100),
    MUTED("muted", "Mute", 0, 1, 0),
    AUTO_FIRE("auto-fire", "Auto-fire (hold fire to stop)", 0, 1, 0),
    /** 2 follows the system. */
    REDUCED_MOTION("reduced-motion", "Reduced motion", 0, 2, 2),
    /** 2 follows the system. */
    HIGH_CONTRAST("high-contrast", "High contrast", 0, 2, 2);

    public final String label;
    public final int min;
    public final int max;

    /** The name of its saved item. */
    public final String key;

    private final int preset;

    Setting(String key, String label, int min, int max, int preset) {
      this.key = "setting/" + key;
      this.label = label;
      this.min = min;
      this.max = max;
      this.preset = preset;
    }

    private ItemFormat<Integer> format() {
      return ItemFormat.number(min, max);
    }
  }

  /** What a player is called until they choose. */
  public static final String NO_NAME = "Player";

  private static final String NAME = "setting/name";

  private final Saves saves;
  private Runnable changed = () -> {};
  private final int[] values = new int[Setting.values().length];

  /** Reads the saved settings. */
  public Settings(Saves saves) {
    this.saves = saves;
    reload();
  }

  public void onChange(Runnable listener) {
    changed = listener;
  }

  /** The format of the setting that is stored under a name. */
  public static ItemFormat<?> formatOf(String name) {
    for (Setting setting : Setting.values()) {
      if (setting.key.equals(name)) {
        return setting.format();
      }
    }
    return text -> text;
  }

  /** Reads them again, as after another tab has changed one. */
  public void reload() {
    for (Setting setting : Setting.values()) {
      Integer saved = saves.read(setting.key, setting.format());
      values[setting.ordinal()] = saved == null ? setting.preset : saved;
    }
    changed.run();
  }

  public int get(Setting setting) {
    return values[setting.ordinal()];
  }

  public boolean isOn(Setting setting) {
    return get(setting) == 1;
  }

  /** For a setting that can follow the system, given what the system asks for. */
  public boolean isOn(Setting setting, boolean inSystem) {
    return get(setting) == 2 ? inSystem : isOn(setting);
  }

  public void set(Setting setting, int value) {
    values[setting.ordinal()] = value;
    saves.write(setting.key, Integer.toString(value), setting.format());
    changed.run();
  }

  /** Goes on to a switch's next state. */
  public void flip(Setting setting) {
    set(setting, get(setting) < setting.max ? get(setting) + 1 : setting.min);
  }

  /** The name that was last put to a score. */
  public String name() {
    String name = saves.read(NAME, text -> text);
    return name == null || name.isBlank() ? NO_NAME : name;
  }

  public void setName(String name) {
    saves.write(NAME, name, text -> text);
  }
}
