package dev.earshot;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/**
 * The options of one play. Immutable: each method returns a changed copy, so one can be kept and
 * shared. A number out of range is clamped; one that is not finite is ignored and reported once.
 */
public final class Play {

  private static final Play DEFAULTS = new Play(PlayOptions.DEFAULT);

  final PlayOptions options;

  Play(PlayOptions options) {
    this.options = options;
  }

  /** At the listener, at full volume, now. */
  public static Play defaults() {
    return DEFAULTS;
  }

  /** At a place in the world. */
  public static Play at(Vector3fc position) {
    return DEFAULTS.position(position);
  }

  /** At a place in a {@linkplain DistanceMode#XY 2D game}. */
  public static Play at(float x, float y) {
    return defaults().position(x, y);
  }

  /** At a place in the world. */
  public static Play at(float x, float y, float z) {
    return defaults().position(x, y, z);
  }

  /**
   * All along a line through up to 4,096 points, as a river or a road is. It is as far as its
   * nearest point.
   */
  public static Play along(List<? extends Vector3fc> points) {
    return new Play(
        PlayOptions.DEFAULT.withLine(
            points == null
                ? List.of()
                : points.stream().map(Point::of).collect(toImmutableList())));
  }

  /** The same for a {@linkplain DistanceMode#XY 2D game}: x and y of each point in turn. */
  public static Play along(float... xy) {
    List<Point> points =
        xy == null || xy.length % 2 != 0
            ? List.of()
            : IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1], 0))
                .collect(toImmutableList());
    return new Play(PlayOptions.DEFAULT.withLine(points));
  }

  /** Where the sound is; the vector is copied. The voice then follows the listener's moves. */
  public Play position(Vector3fc position) {
    return new Play(options.withPosition(Point.of(position)));
  }

  /** The sound's velocity in the game's units a second, for {@link Audio#doppler}. */
  public Play velocity(Vector3fc velocity) {
    return new Play(options.withVelocity(Point.of(velocity)));
  }

  /**
   * The way that it faces, for a sound with a {@code cone}. With none it is heard alike all round.
   */
  public Play facing(Vector3fc direction) {
    return new Play(options.withFacing(Point.of(direction)));
  }

  /** Where the sound is in a {@linkplain DistanceMode#XY 2D game}. */
  public Play position(float x, float y) {
    return position(x, y, 0);
  }

  /** As {@link #position(Vector3fc)}. */
  public Play position(float x, float y, float z) {
    return new Play(options.withPosition(new Point(x, y, z)));
  }

  /** Its velocity in a {@linkplain DistanceMode#XY 2D game}. */
  public Play velocity(float x, float y) {
    return velocity(x, y, 0);
  }

  /** As {@link #velocity(Vector3fc)}. */
  public Play velocity(float x, float y, float z) {
    return new Play(options.withVelocity(new Point(x, y, z)));
  }

  /** The way that it faces in a {@linkplain DistanceMode#XY 2D game}. */
  public Play facing(float x, float y) {
    return facing(x, y, 0);
  }

  /** As {@link #facing(Vector3fc)}. */
  public Play facing(float x, float y, float z) {
    return new Play(options.withFacing(new Point(x, y, z)));
  }

  /** The distance from the listener, instead of the position's. */
  public Play distance(double metres) {
    return new Play(options.with(PlayOption.DISTANCE, metres));
  }

  /**
   * The side, from -1 on the left to 1 on the right, instead of the position's. For a stereo file
   * with no position or distance it is a balance, which changes nothing at 0.
   */
  public Play pan(double pan) {
    return new Play(options.with(PlayOption.PAN, pan));
  }

  /** A linear gain, up to 100. By default 1, or a loop's own {@code volume}. */
  public Play volume(double volume) {
    return new Play(options.with(PlayOption.VOLUME, volume));
  }

  /** Multiplies every frequency and divides every time, like the speed of a tape. */
  public Play rate(double rate) {
    return new Play(options.with(PlayOption.RATE, rate));
  }

  /** Starts this long after the next unrendered block, exact to the frame. */
  public Play delay(double seconds) {
    return new Play(options.with(PlayOption.DELAY, seconds));
  }

  /** Plays on this bus instead of the sound's own. An unknown one is reported, and ignored. */
  public Play bus(String name) {
    return new Play(options.with(PlayOption.BUS, name));
  }

  /** Whether it begins again at its end, whatever its bank says. A synthesized loop has no end. */
  public Play loop(boolean loop) {
    return new Play(options.with(PlayOption.LOOP, loop ? 1 : 0));
  }

  /** Rises from silence in a straight line over this time. */
  public Play fadeIn(double seconds) {
    return new Play(options.with(PlayOption.FADE_IN, seconds));
  }

  /** Starts at this {@link Voice#time} in the sound. */
  public Play from(double seconds) {
    return new Play(options.with(PlayOption.FROM, seconds));
  }

  /** Draws from this seed instead of the engine's stream. The last take played is still avoided. */
  public Play seed(long seed) {
    return new Play(options.withSeed(seed));
  }

  /**
   * Draws from a named stream, which plays on other channels do not disturb. The engine keeps the
   * 16,384 channels that were last used; one that it has forgotten starts its stream again.
   */
  public Play channel(String name) {
    return new Play(options.with(PlayOption.CHANNEL, name));
  }

  /** How blocked the sound is, from 0 to 1. The occlusion callback is then not asked. */
  public Play occlusion(double share) {
    return new Play(options.with(PlayOption.OCCLUSION, share));
  }

  /** Chooses among a recorded sound's tiers; usually from 0 to 1. */
  public Play intensity(double intensity) {
    return new Play(options.with(PlayOption.INTENSITY, intensity));
  }

  /** Chooses a recorded sound's tail, instead of the engine's environment. */
  public Play environment(Environment environment) {
    return new Play(options.withIndoor(environment == Environment.INDOOR));
  }

  /** The frequency at which a loop starts; see {@link Voice#frequency}. */
  public Play frequency(double hertz) {
    return new Play(options.with(PlayOption.FREQUENCY, hertz));
  }

  /** Gives a parameter, or one of the recipe's {@code vars}. */
  public Play param(String name, double value) {
    return new Play(options.withParam(name, value));
  }
}
