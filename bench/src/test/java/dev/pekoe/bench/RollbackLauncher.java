package dev.pekoe.bench;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;

/** Gives a page a {@link RollbackScene}, as {@code window.scene}. */
public final class RollbackLauncher {
  @JSFunctor
  interface Turn extends JSObject {
    double time(boolean rollingBack);
  }

  @JSFunctor
  interface Maker extends JSObject {
    void make(int wave, int tick);
  }

  private RollbackLauncher() {}

  public static void main(String[] args) {
    List<RollbackScene> scene = new ArrayList<>();
    publish(
        (wave, tick) -> scene.add(0, new RollbackScene(wave, tick)),
        back ->
            back ? scene.get(0).rollback(Performance::now) : scene.get(0).plain(Performance::now));
  }

  @JSBody(
      params = {"make", "time"},
      script = "window.scene = {make: make, time: time};")
  private static native void publish(Maker make, Turn time);
}
