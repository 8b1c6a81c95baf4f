package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.spatial.Point;
import java.util.Locale;
import java.util.function.BiConsumer;

/**
 * All that can be steered on a voice. The API, scenes and recordings go by this table, and call
 * each property by its name in lower case. A scene's step applies them in this order.
 */
@SuppressWarnings("ImmutableEnumChecker") // The bounds are a record, and the setters have no state.
public enum VoiceProperty {
  POSITION(Kind.POINT, Bounds.ANY, (voice, to) -> voice.place.moveTo(to.x, to.y, to.z)),
  VELOCITY(
      Kind.POINT, Bounds.ANY, (voice, to) -> voice.place.setVelocity(new Point(to.x, to.y, to.z))),
  FACING(Kind.POINT, Bounds.ANY, (voice, to) -> voice.place.face(new Point(to.x, to.y, to.z))),
  DISTANCE(PlayOption.DISTANCE, (voice, to) -> voice.place.givenDistance = to.x),
  PAN(PlayOption.PAN, (voice, to) -> voice.place.givenPan = to.x),
  VOLUME(Kind.FADED_NUMBER, Bounds.GAIN, (voice, to) -> voice.fade(to.x, to.y)),
  RATE(PlayOption.RATE, (voice, to) -> voice.setRate(to.x)),
  OCCLUSION(PlayOption.OCCLUSION, (voice, to) -> voice.place.occlude(to.x)),
  FREQUENCY(PlayOption.FREQUENCY, (voice, to) -> voice.setFrequency(to.x)),
  PARAMS(Kind.NAMED_NUMBER, Bounds.ANY, (voice, to) -> voice.place.setParameter(to.name, to.x)),
  SKIP(Kind.FLAG, Bounds.SHARE, (voice, to) -> voice.skip(to.x != 0)),
  SEEK(PlayOption.FROM, (voice, to) -> voice.seek(to.x)),
  LOOP(PlayOption.LOOP, (voice, to) -> voice.repeat(to.x != 0)),
  PAUSE(Kind.FLAG, Bounds.SHARE, (voice, to) -> voice.pause(to.x != 0));

  /** How a value is given. All but a point are in {@code x}, a flag as 0 or 1. */
  public enum Kind {
    NUMBER,
    /** With the seconds that it takes to get there in {@code y}. */
    FADED_NUMBER,
    NAMED_NUMBER,
    POINT,
    FLAG
  }

  /** A new value. An engine reuses one, so that steering allocates nothing. */
  static final class Value {
    double x;
    double y;
    double z;
    String name = "";
  }

  public final Kind kind;
  public final Bounds bounds;
  final BiConsumer<VoiceControl, Value> setter;

  /** What messages call it. */
  final String label;

  VoiceProperty(PlayOption option, BiConsumer<VoiceControl, Value> setter) {
    this(option.kind == PlayOption.Kind.FLAG ? Kind.FLAG : Kind.NUMBER, option.bounds, setter);
  }

  VoiceProperty(Kind kind, Bounds bounds, BiConsumer<VoiceControl, Value> setter) {
    this.kind = kind;
    this.bounds = bounds;
    this.setter = setter;
    label = kind == Kind.NAMED_NUMBER ? "parameter" : name().toLowerCase(Locale.ROOT);
  }
}
