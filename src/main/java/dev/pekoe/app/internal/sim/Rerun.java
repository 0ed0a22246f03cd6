package dev.pekoe.app.internal.sim;

import dev.pekoe.input.internal.InputFrame;
import java.util.List;

/** After a seek, history's own frames, until they run out or a person takes over. */
final class Rerun implements InputSource {
  private final History history;
  private final InputSource live;

  Rerun(History history, InputSource live) {
    this.history = history;
    this.live = live;
  }

  @Override
  public List<InputFrame> next() {
    if (!history.isBehind() || live.takesOver()) {
      // Even a frame that equals the recorded one makes the future the player's own.
      history.dropFuture();
      return live.next();
    }
    live.skip();
    return history.nextFrames();
  }

  @Override
  public void skip() {
    live.skip();
  }
}
