package dev.pekoe.app.internal.shell.editor;

import dev.pekoe.editor.Gestures;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/** Turns the events of each pointer into presses, pans and pinches. */
public final class GestureReader {
  /** A wheel that turns by so many pixels zooms by a factor of e. */
  private static final double PIXELS_PER_ZOOM = 600;

  /** Fingers closer than this give no steady ratio. */
  private static final double LEAST_SPREAD = 20;

  /** What has gone down. */
  public enum Button {
    MAIN,
    FINGER,
    OTHER
  }

  private record Contact(int id, double x, double y) {}

  private final List<Contact> contacts = new ArrayList<>();
  private final Gestures listener;
  private boolean pressing;

  public GestureReader(Gestures listener) {
    this.listener = listener;
  }

  public void down(int id, double x, double y, Button button) {
    contacts.removeIf(contact -> contact.id() == id);
    contacts.add(new Contact(id, x, y));
    cancelPress();
    if (contacts.size() == 1 && button != Button.OTHER) {
      pressing = true;
      listener.press(x, y, button == Button.FINGER);
    }
  }

  public void move(int id, double x, double y) {
    int index = indexOf(id);
    Contact before = index < 0 ? null : contacts.set(index, new Contact(id, x, y));
    if (contacts.isEmpty() || (pressing && before != null)) {
      listener.move(x, y);
    } else if (before != null && contacts.size() == 1) {
      listener.pan(x - before.x(), y - before.y());
    } else if (before != null && index < 2) {
      Contact other = contacts.get(1 - index);
      double from = Maths.length(before.x() - other.x(), before.y() - other.y());
      double to = Maths.length(x - other.x(), y - other.y());
      listener.pan((x - before.x()) / 2, (y - before.y()) / 2);
      listener.zoom(
          (x + other.x()) / 2,
          (y + other.y()) / 2,
          Math.max(to, LEAST_SPREAD) / Math.max(from, LEAST_SPREAD));
    }
  }

  public void up(int id) {
    if (contacts.removeIf(contact -> contact.id() == id) && pressing) {
      pressing = false;
      listener.release();
    }
  }

  /** The browser has taken the pointers, or the player has gone elsewhere. */
  public void cancel() {
    contacts.clear();
    cancelPress();
  }

  /** The wheel or a touchpad has scrolled by so many pixels, over a place. */
  public void scroll(double x, double y, double right, double down) {
    if (Math.abs(right) > Math.abs(down)) {
      listener.pan(-right, 0);
    } else {
      listener.zoom(x, y, Maths.exp(Maths.clamp(-down / PIXELS_PER_ZOOM, -0.5, 0.5)));
    }
  }

  private void cancelPress() {
    if (pressing) {
      pressing = false;
      listener.cancel();
    }
  }

  private int indexOf(int id) {
    for (int i = 0; i < contacts.size(); i++) {
      if (contacts.get(i).id() == id) {
        return i;
      }
    }
    return -1;
  }
}
