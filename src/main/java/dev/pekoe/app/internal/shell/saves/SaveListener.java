package dev.pekoe.app.internal.shell.saves;

/** Is told when a {@link RunKeeper} saves its run, or gives the save up. */
public interface SaveListener {
  /**
   * The run has been saved as it now stands, or will be when the player leaves.
   *
   * @param stopped whether play has stopped, so that this may be the last save
   */
  void saved(boolean stopped);

  /** The run that was saved under a name cannot be continued any more. */
  void removed(String name);
}
