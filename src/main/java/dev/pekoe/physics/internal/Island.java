package dev.pekoe.physics.internal;

/** What is known of some bodies that touch or are joined, and how stiffly they must be solved. */
final class Island {
  /**
   * Joints stretch by the ratio of the masses that they hold to their own, times gravity over their
   * size. This is what the first level bears, and each bears about three times the last.
   */
  private static final double STRETCHING = 450;

  /**
   * A tower buckles when the cube of its bodies, times gravity over their size, nears the square of
   * the contacts' frequency. This is what the first level bears, and each bears four times the
   * last.
   */
  private static final double BUCKLING = 38_000;

  private static final int TALLEST = 14;

  /** An island with more contacts for each body is a heap, and one with more bodies a crowd. */
  private static final double HEAP = 1.5;

  private static final int CROWD = 128;

  /** Its lowest index. */
  int root;

  int contacts;
  boolean strained;

  /** Whether a joint holds it to the world or to a solid. */
  boolean anchored;

  /** Whether all of its bodies have been slow for long enough. */
  boolean drowsy;

  /** In a step: whether a joint could not follow a body, and the energy before and after. */
  boolean overwhelmed;

  double energyBefore;
  double energyAfter;

  Batch batch;
  private double heaviest;

  /** Of its bodies with joints: how many there are, the least mass and the least size. */
  private int links;

  private double lightest;
  private double slightest;

  /** Of the others: how many there are, and the sum of their sizes. */
  private int loose;

  private double looseSizes;

  Island(Batch placeholder) {
    batch = placeholder;
  }

  void start(int index) {
    root = index;
    contacts = 0;
    strained = false;
    anchored = false;
    heaviest = 0;
    links = 0;
    lightest = Double.MAX_VALUE;
    slightest = Double.MAX_VALUE;
    loose = 0;
    looseSizes = 0;
  }

  void add(Body body) {
    heaviest = body.mass > heaviest ? body.mass : heaviest;
    if (body.loadBearing) {
      links++;
      lightest = body.mass < lightest ? body.mass : lightest;
      slightest = body.size < slightest ? body.size : slightest;
    } else {
      loose++;
      looseSizes += body.size;
    }
  }

  int size() {
    return links + loose;
  }

  /**
   * How often its sub-steps are doubled. Otherwise joints that hold much would stretch, a light
   * body under a heavy one would be squeezed out, and a tower of small bodies would buckle.
   */
  int level(double gravity) {
    double load = heaviest / lightest + (anchored && links < CROWD ? links / 2.0 : 0);
    double stretch = links == 0 ? 0 : load * Math.max(10, gravity / slightest);
    int level = 0;
    for (double borne = STRETCHING; stretch > borne && level < Batch.LEVELS - 1; borne *= 2.7) {
      level++;
    }
    double height = Math.min(loose, TALLEST);
    double stress =
        contacts < HEAP * loose ? height * height * height * gravity * loose / looseSizes : 0;
    boolean crushed = strained && loose < CROWD;
    return Math.max(level, crushed || stress > 4 * BUCKLING ? 2 : stress > BUCKLING ? 1 : 0);
  }
}
