package dev.pekoe.app.internal.shell.flow;

/** Tells the page's own fragments, which carry a replay or an invite, from those of a site. */
public final class Links {
  static final String CUT_SHORT =
      "This link was cut short, so its replay or invite is missing. Ask for the whole link.";

  private static final String START = "#pekoe-";

  private Links() {}

  /** A chat may have cut a link anywhere, so the first characters are enough. */
  public static boolean isOwn(String fragment) {
    return fragment.startsWith(START) || (fragment.length() > 1 && START.startsWith(fragment));
  }

  static boolean isCutShort(String fragment) {
    return isOwn(fragment) && !fragment.contains("=");
  }
}
