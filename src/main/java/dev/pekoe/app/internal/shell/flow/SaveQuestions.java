package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.shell.saves.DailyBoards;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.app.internal.shell.saves.Saves;

/** Asks the player before a run replaces a saved one, and before old daily scores go. */
public final class SaveQuestions {
  private final Flow flow;
  private final Saves saves;

  SaveQuestions(Flow flow, Saves saves) {
    this.flow = flow;
    this.saves = saves;
  }

  public void answerReplace(boolean replace) {
    flow.keep(flow.play(), replace ? RunKeeper::replaceRival : RunKeeper::yieldToRival);
    goOn();
  }

  public void answerPrune(boolean prune) {
    Play play = flow.play();
    if (prune && play != null) {
      daysOf(play).dropOldest();
    }
    goOn();
  }

  /** Puts up a question if one is due. Returns whether it has. */
  boolean ask(Play play) {
    boolean rival = play.rivalUnasked && play.keeper.rival() != null;
    play.rivalUnasked = false;
    if (rival) {
      flow.cover(Screen.Kind.REPLACE);
      return true;
    }
    boolean prune = play.pruneUnasked && play.keeper.counts() && daysOf(play).hasTooMany();
    play.pruneUnasked = false;
    if (prune) {
      flow.cover(Screen.Kind.PRUNE);
    }
    return prune;
  }

  /** Takes a question down that no longer matters, as when the other tab's run has ended. */
  void withdrawIfMoot(Play play) {
    if ((flow.screens.isCovered(Screen.Kind.REPLACE) && play.keeper.rival() == null)
        || (flow.screens.isCovered(Screen.Kind.PRUNE) && !play.keeper.counts())) {
      // The player is likely to be in that other tab, so their run must not set off by itself.
      flow.cover(play.keeper.counts() && !flow.isHeld() ? Screen.Kind.PAUSE : Screen.Kind.PLAY);
    }
  }

  private DailyBoards daysOf(Play play) {
    return new DailyBoards(play.session.info(), saves);
  }

  private void goOn() {
    flow.cover(Screen.Kind.PLAY);
    flow.drive(play -> {});
  }
}
