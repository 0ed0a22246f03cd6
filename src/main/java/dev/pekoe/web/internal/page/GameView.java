package dev.pekoe.web.internal.page;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.ui.Highlight;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.audio.AudioOutput;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.render.Stage;
import dev.pekoe.web.internal.screens.Announcer;
import dev.pekoe.web.internal.screens.WidgetPanel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Shows a run: its picture, its sound, its widgets, and what screen readers hear of it. */
final class GameView {
  static final String MORE_CONTRAST = "(prefers-contrast: more)";

  final Redraws redraws = new Redraws();

  private final Stage stage;
  private final AssetCache library;
  private final AudioOutput audioOutput;
  private final WidgetPanel widgets;
  private final InputLabels labels;
  private final Settings settings;
  private final Announcer announcer;
  private @Nullable Graphics graphics;

  GameView(
      Stage stage,
      AssetCache library,
      AudioOutput audioOutput,
      WidgetPanel widgets,
      InputLabels labels,
      Settings settings) {
    this.stage = stage;
    this.library = library;
    this.audioOutput = audioOutput;
    this.widgets = widgets;
    this.labels = labels;
    this.settings = settings;
    announcer = new Announcer(stage.element);
  }

  void begin(@Nullable Play play) {
    widgets.show(List.of());
    graphics =
        play == null
            ? null
            : new Graphics(
                stage.surface,
                play.session.world(),
                play.simulation.interpolation,
                labels.promptsFor(play.bindings));
    if (play != null && graphics != null) {
      graphics.setOwnSeat(play.ownSeat());
    }
  }

  boolean hasHighContrast() {
    return settings.isOn(Settings.Setting.HIGH_CONTRAST, Browser.matches(MORE_CONTRAST));
  }

  Display display(double detail) {

    return new Display(
        detail,
        settings.isOn(
            Settings.Setting.REDUCED_MOTION, Browser.matches("(prefers-reduced-motion: reduce)")),
        hasHighContrast(),
        graphics == null);
  }

  /** Before a frame's ticks, suits their effects to the machine and the settings. */
  void prepare(Play play) {
    if (!play.isResuming()) {
      Effects.of(play.session.world()).adapt(display(play.meter.detail()));
    }
  }

  /**
   * Returns the graphics, ready for more to be drawn over the game. Returns null if it drew
   * nothing, because the game is paused and the canvas already shows it.
   */
  @Nullable Graphics show(Play play, boolean running, boolean ended) {
    Session session = play.session;
    Graphics drawn = Objects.requireNonNull(graphics);
    drawn.setWatched(play.isWatched());
    drawn.setRecords(play.keeper.scoreToBeat, play.keeper.progressToBeat());
    prepare(play);
    audioOutput.play(AudioManager.of(session.world()).drain());
    audioOutput.play(running ? session.game().music(session.world()) : null);
    // The widgets go first, since the canvas gets the room that they leave.
    widgets.show(session.game().widgets(session.world(), play.meter.stats()));
    announcer.watch(session);
    Display display = display(1);
    Highlight highlight = ended && !display.reducedMotion() ? play.highlight() : null;
    if (running || highlight != null) {
      redraws.request();
    } else if (!redraws.isDue(sourcesOf(play, display))) {
      return null;
    }
    double start = Performance.now();
    Viewport viewport = stage.startFrame(session.info());
    if (highlight != null && play.highlights != null) {
      Effects.of(session.world()).adapt(new Display(1, false, display.highContrast(), true));
      play.highlights.show(highlight, start, progress -> session.draw(drawn, viewport, progress));
    } else {
      session.draw(drawn, viewport, play.progress());
    }
    play.meter.drew(Performance.now() - start);
    return drawn;
  }

  private List<?> sourcesOf(Play play, Display display) {
    return Arrays.asList(
        play.simulation.changes(),
        play.progress(),
        play.isWatched(),
        play.keeper.scoreToBeat,
        play.keeper.progressToBeat(),
        display,
        stage.layOut(play.session.info()),
        library.edition(),
        library.pictureCount());
  }
}
