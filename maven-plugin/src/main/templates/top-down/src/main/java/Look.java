package games.template;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.View;
import dev.pekoe.input.InputState;
import dev.pekoe.lights.Lighting;
import dev.pekoe.lights.SolidShadows;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import games.template.TemplateGame.Purse;
import games.template.Things.Hero;
import games.template.Things.Loot;
import games.template.Things.Torch;
import java.util.List;

/** How the game looks: a view for each player, the torchlight, the hearts and the minimap. */
final class Look {
  static final double WIDTH = 400;
  static final double HEIGHT = 208;
  static final int INK = 0x0e0a12;
  static final int CREAM = 0xfbeed5;
  static final int GOLD = 0xffd166;
  static final int[] CLOAKS = {0x4fd6c8, 0xff7a6b};

  private static final Lighting DARK = new Lighting(0x363868).shadows(new SolidShadows()).depth(26);
  private static final Path2D HALO = new Path2D().circle(0, 0, 13);
  private static final Paint GLOW =
      Paint.radial(0, 0, 13).stop(0, 0xff8a30, 0.5).stop(1, 0xff8a30, 0);

  private Look() {}

  /** One view for each seat, side by side. */
  static List<View> views(World world) {
    return View.columns(InputState.seats(world), WIDTH, HEIGHT);
  }

  static void draw(World world, Graphics graphics) {
    List<View> views = views(world);
    for (View view : views) {
      graphics.view(view, () -> drawDungeon(world, graphics, view));
    }
    if (graphics.display().behindMenu()) {
      return;
    }
    graphics.onScreen();
    boolean split = views.size() > 1;
    if (split) {
      graphics.box(WIDTH / 2, HEIGHT / 2, 2, HEIGHT, INK);
    }
    View minimap = new View(4, split ? WIDTH / 2 - 32 : WIDTH - 69, 5, 64, 34).withoutEffects();
    TileMap map = Terrain.of(world).map();
    graphics.box(minimap.left() + 32, 22, 68, 38, INK);
    graphics.outline(minimap.left() + 32, 22, 68, 38, 1, 0x8a6240);
    graphics.view(
        minimap, minimap.fit(0, 0, map.width(), map.height()), () -> drawMinimap(world, graphics));
  }

  private static void drawDungeon(World world, Graphics graphics, View view) {
    Terrain.of(world).draw(graphics);
    graphics.sprites();
    DARK.draw(world, graphics);
    // What comes after the lighting shines by itself.
    world
        .query(Torch.class, Position.class)
        .forEach((entity, torch, at) -> drawFlame(graphics, at));
    graphics.effects();
    if (!graphics.display().behindMenu()) {
      graphics.onScreen();
      drawStatus(world, graphics, view);
    }
  }

  private static void drawFlame(Graphics graphics, Position at) {
    graphics.push();
    graphics.translate(at.x(), at.y() - 13);
    graphics.glow(true);
    graphics.fill(HALO, GLOW);
    graphics.glow(false);
    double beat = graphics.display().reducedMotion() ? 0 : graphics.seconds() * 5 + at.x() / 7;
    graphics.mirror(beat - Math.floor(beat) > 0.5, false);
    graphics.image("assets/flame.png", 0, 0, 6, 8, 0);
    graphics.pop();
  }

  /** The second player's is on the right, clear of the minimap. */
  private static void drawStatus(World world, Graphics graphics, View view) {
    double left = view.id() == 0 ? 5 : view.width() - 83;
    graphics.alpha(0.75);
    graphics.box(left + 39, 12, 78, 14, INK);
    int hearts = world.get(Things.hero(world, view.id()), Hero.class).hearts();
    for (int i = 0; i < Things.HEARTS; i++) {
      graphics.alpha(i < hearts ? 1 : 0.25);
      graphics.image("assets/heart.png", left + 7.5 + 10 * i, 12, 9, 8, 0);
    }
    Purse purse = world.state(Purse.class);
    graphics.alpha(purse.keys() > 0 ? 1 : 0.25);
    graphics.image("assets/key.png", left + 68, 12, 16, 16, 0);
    graphics.alpha(1);
    graphics.image("assets/coin.png", left + 42, 12, 10, 10, 0);
    graphics.text("" + purse.coins(), left + 49, 12.5, 9, Align.LEFT, CREAM);
  }

  private static void drawMinimap(World world, Graphics graphics) {
    Terrain terrain = Terrain.of(world);
    terrain.drawLayer(graphics, terrain.map().layer("walls"));
    // A little added light makes the dark walls stand out.
    graphics.glow(true);
    graphics.fill(0x181424);
    graphics.glow(false);
    world
        .query(Loot.class, Position.class)
        .forEach(
            (entity, loot, at) -> {
              double size = loot.keys() > 0 ? 24 : 8;
              graphics.box(at.x(), at.y(), size, size, GOLD);
            });
    for (Entity hero : world.query(Hero.class).entities()) {
      Position at = graphics.at(hero);
      graphics.box(at.x(), at.y(), 24, 24, CLOAKS[world.get(hero, Hero.class).seat()]);
    }
  }
}
