package dev.pekoe.tools.project;

/**
 * A fault in a project's own files. Its message says all that the author needs, so it is shown
 * without a stack trace.
 */
public final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BuildFailure(String message) {
    super(message);
  }
}
