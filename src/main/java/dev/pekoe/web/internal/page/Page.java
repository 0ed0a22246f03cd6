package dev.pekoe.web.internal.page;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.flow.CardGuard;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.FlowView;
import dev.pekoe.app.internal.shell.flow.InputRouter;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.audio.AudioOutput;
import dev.pekoe.web.internal.console.ConsoleApi;
import dev.pekoe.web.internal.devices.Gamepads;
import dev.pekoe.web.internal.devices.Keyboard;
import dev.pekoe.web.internal.devices.KeyboardLayout;
import dev.pekoe.web.internal.devices.Mouse;
import dev.pekoe.web.internal.devices.TouchControls;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.dom.FirstScreen;
import dev.pekoe.web.internal.dom.Notices;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import dev.pekoe.web.internal.inspector.Inspector;
import dev.pekoe.web.internal.menu.MenuLayout;
import dev.pekoe.web.internal.render.Stage;
import dev.pekoe.web.internal.screens.CardClicks;
import dev.pekoe.web.internal.screens.Cards;
import dev.pekoe.web.internal.screens.ControlsCard;
import dev.pekoe.web.internal.screens.FileTransfers;
import dev.pekoe.web.internal.screens.FrontPage;
import dev.pekoe.web.internal.screens.GameCards;
import dev.pekoe.web.internal.screens.HelpLists;
import dev.pekoe.web.internal.screens.Hints;
import dev.pekoe.web.internal.screens.ScoresCard;
import dev.pekoe.web.internal.screens.ScreenLayer;
import dev.pekoe.web.internal.screens.SettingsCard;
import dev.pekoe.web.internal.screens.ThemeSwitch;
import dev.pekoe.web.internal.screens.WidgetPanel;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Puts the parts of the page together, and passes the browser's frames and events to them. */
public final class Page implements FlowView {
  private final AssetCache library;
  private final Settings settings;
  private final Devices devices;
  private final Flow flow;
  private final Navigation navigation;
  private final InputRouter router;
  private final AudioOutput audioOutput;
  private final Gamepads gamepads;
  private final GameView game;
  private final Showcases showcases;
  private final FrontPage front;
  private final Cards cards;
  private final CardClicks clicks;
  private final ThemeSwitch theme;
  private final ControlsDisplay controls;
  private final Inspector inspector;
  private final PageParts parts;
  private final String siteTitle = HTMLDocument.current().getTitle();
  private final List<PageFeature> features = new ArrayList<>();

  /** False while the console or a control has asked for the run to be shown. */
  private boolean inFrame;

  private Page(String site, List<Game> games, boolean atOnce, AssetCache library, Notices notices) {
    this.library = library;
    for (PageFeature feature : ServiceLoader.load(PageFeature.class)) {
      features.add(feature);
    }
    MenuLayout menu = new MenuLayout(siteTitle, games);
    BrowserHost host =
        new BrowserHost(notices, failure -> features.forEach(feature -> feature.failed(failure)));
    Saves saves = new Saves(site, new BrowserStore("localStorage"), notices::show);
    settings = new Settings(saves);
    Saves tab = new Saves(site, new BrowserStore("sessionStorage"), notice -> {});
    PlayerData data = new PlayerData(saves, tab, settings, Browser::freshId);
    devices =
        new Devices(
            Browser.matches("(pointer: coarse)") ? Devices.Kind.TOUCH : Devices.Kind.KEYBOARD);
    flow = new Flow(host, data, library.manager, this);
    navigation = new Navigation(flow, host, host, games, atOnce, data);
    CardGuard guard = new CardGuard(flow, host);

    HTMLElement app = Dom.byId("app");
    HTMLElement room = Dom.add(app, "div", "#game");
    Stage stage = new Stage(room, library);
    InputLabels labels =
        new InputLabels(devices, new KeyboardLayout(this::showControls)::printedOn);
    ScreenLayer layer = new ScreenLayer(app, room);
    audioOutput = new AudioOutput(library, settings, notices);
    WidgetPanel widgets = new WidgetPanel(room, flow, devices, labels);
    Hints hints = new Hints(room, flow, settings, devices, labels);
    inspector = Inspector.of(room, flow);
    router = new InputRouter(flow, navigation, devices, guard, layer, settings, inspector.exists());
    TouchControls touch = new TouchControls(stage, devices.touch, router, flow::togglePause);
    controls = new ControlsDisplay(devices, hints, touch, widgets);
    game = new GameView(stage, library, audioOutput, widgets, labels, settings);
    showcases = new Showcases(menu.large, stage, library, host);
    gamepads = new Gamepads(devices.pads, router, audioOutput::wake);
    FileTransfers files = new FileTransfers(flow, games, data, host);
    new StorageWatch(flow, games, data, notices, files::export).start();
    front = new FrontPage(layer, flow.screens, navigation, menu, data, library);
    cards =
        new Cards(
            layer,
            flow,
            front,
            new GameCards(
                layer, flow, navigation, guard, devices, settings, library, inspector.exists()),
            new SettingsCard(layer, flow, games, data, files),
            new ControlsCard(
                layer, flow, labels, devices, new HelpLists(saves, library), inspector.exists()),
            new ScoresCard(layer, flow.screens, saves));
    clicks = new CardClicks(layer, guard);
    theme = new ThemeSwitch(flow, menu.listed, layer, audioOutput::playForPage);
    Keyboard.listen(router, guard);
    Mouse.listen(stage.canvas, router, devices, inspector::pick);
    parts =
        new PageParts(
            games,
            data,
            host,
            flow,
            navigation,
            devices,
            library,
            layer,
            room,
            files,
            new ConsoleApi(flow),
            new ArrayList<>(),
            new ArrayList<>());
  }

  /**
   * Shows what the address names, and from then on runs the page. With no name, {@code atOnce}
   * starts the first game.
   */
  public static void start(
      String site, List<Game> games, boolean atOnce, AssetCache library, Notices notices) {
    new Page(site, games, atOnce, library, notices).start();
  }

  private void start() {
    Dom.on(HTMLDocument.current(), "visibilitychange", router::interrupt);
    Dom.on(HTMLDocument.current(), "fullscreenchange", this::pauseUnlessFullscreen);
    Dom.on(Window.current(), "blur", router::interrupt);
    Dom.on(Window.current(), "pagehide", navigation::leave);
    Dom.on(Window.current(), "popstate", navigation::moved);
    // After the listeners above, which save the run.
    Dom.on(HTMLDocument.current(), "visibilitychange", front::keepNotes);
    Dom.on(Window.current(), "pagehide", front::keepNotes);
    settings.onChange(this::applySettings);
    Dom.on(Browser.mediaQuery(GameView.MORE_CONTRAST), "change", this::applySettings);
    devices.onKindChange(this::showControls);
    flow.screens.onChange(this::showScreen);
    applySettings();
    features.forEach(feature -> feature.install(parts));
    boolean arrived = false;
    for (PageFeature feature : features) {
      arrived = arrived || feature.arrive();
    }
    if (!arrived) {
      navigation.arrive();
    }
    parts.onArrival().forEach(Runnable::run);
    if (FirstScreen.handOver()) {
      audioOutput.wake();
      router.touchDown();
    }
    frame(Performance.now());
    parts.console().install();
  }

  /** The browser keeps the Escape that leaves fullscreen to itself. */
  private void pauseUnlessFullscreen() {
    if (!Browser.isFullscreen()) {
      router.interrupt();
    }
  }

  private void frame(double nowMs) {
    Browser.requestFrame(this::frame);
    gamepads.poll(nowMs);
    router.update();
    Play play = flow.play();
    if (play != null) {
      game.prepare(play);
      inspector.startFrame(nowMs);
    } else {
      showcases.frame(nowMs, game.display(1));
    }
    inFrame = true;
    flow.frame(nowMs, Browser.isHidden() || library.isWaiting());
    inFrame = false;
    parts.everyFrame().forEach(Runnable::run);
    controls.refresh(flow.play());
    cards.refresh();
    clicks.refresh();
  }

  @Override
  public void playChanged(@Nullable Play play) {
    String title = play == null ? siteTitle : play.session.info().title();
    HTMLDocument.current().setTitle(title.equals(siteTitle) ? title : title + " · " + siteTitle);
    inspector.close();
    showcases.stop();
    audioOutput.reset();
    game.begin(play);
    theme.refresh();
    if (play != null) {
      GameInfo info = play.session.info();
      library.fetchFor(info.listing().artId(info.id()), this::showScreen);
    }
    if (play != null && play.session.world().tick() == 0) {
      features.forEach(feature -> feature.runStarted(play));
    }
    showControls();
  }

  @Override
  public void show(Play play) {
    // An editor draws what it holds outside the world, such as a selection.
    boolean editing = play.isEditor() && flow.screens.top().kind() == Screen.Kind.PLAY;
    if (inspector.takeChange() || !inFrame || editing || library.isWaiting()) {
      game.redraws.request();
    }
    if (!library.isWaiting()) {
      inspector.update(
          play, game.show(play, flow.isRunning() && !Browser.isHidden(), flow.showsEnd()));
    }
    cards.refresh();
  }

  @Override
  public void silence() {
    audioOutput.stopAll();
  }

  private void showScreen() {
    Play play = flow.play();
    if (play != null && flow.isInspecting() && !inspector.isOpen()) {
      inspector.open(play);
    } else if (!flow.isInspecting()) {
      inspector.close();
    }
    theme.refresh();
    showControls();
    cards.show();
  }

  private void applySettings() {
    HTMLDocument.current()
        .getBody()
        .setClassName(
            (game.hasHighContrast() ? "contrast" : "")
                + " motion-"
                + settings.get(Settings.Setting.REDUCED_MOTION));
    audioOutput.applySettings();
    showControls();
  }

  /** Every change of the run, the screen, the settings or the device in use ends here. */
  private void showControls() {
    game.redraws.request();
    controls.show(flow.play());
    router.update();
    cards.refresh();
  }
}
