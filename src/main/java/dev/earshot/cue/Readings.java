package dev.earshot.cue;

import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a cue or a loop reads from the state, beside its counter or condition. */
final class Readings<S> {
  private record Parameter<S>(String name, ToDoubleFunction<? super S> value) {}

  @Nullable Function<? super S, @Nullable String> sound;
  @Nullable BiConsumer<? super S, Vector3f> position;
  @Nullable ToDoubleFunction<? super S> volume;
  @Nullable ToDoubleFunction<? super S> pan;
  @Nullable ToDoubleFunction<? super S> intensity;
  @Nullable ToDoubleFunction<? super S> frequency;

  private final List<Parameter<S>> parameters = new ArrayList<>();
  private final Vector3f place = new Vector3f();

  void parameter(String name, ToDoubleFunction<? super S> value) {
    parameters.add(new Parameter<>(name, value));
  }

  @Nullable String sound(S state) {
    return sound == null ? null : sound.apply(state);
  }

  /** The table's request, with what the state says. */
  PlayOptions start(S state, PlayOptions shaped) {
    PlayOptions request = shaped;
    if (volume != null) {
      request = request.with(PlayOption.VOLUME, volumeOf(shaped) * volume.applyAsDouble(state));
    }
    if (position != null) {
      position.accept(state, place.zero());
      request = request.withPosition(Point.of(place));
    }
    if (pan != null) {
      request = request.with(PlayOption.PAN, pan.applyAsDouble(state));
    }
    if (intensity != null) {
      request = CueSound.withIntensity(request, intensity.applyAsDouble(state));
    }
    if (frequency != null) {
      request = request.with(PlayOption.FREQUENCY, frequency.applyAsDouble(state));
    }
    for (int i = 0; i < parameters.size(); i++) {
      Parameter<S> parameter = parameters.get(i);
      request = request.withParam(parameter.name(), parameter.value().applyAsDouble(state));
    }
    return request;
  }

  /** As {@link #start}, for a loop that is playing. */
  void steer(S state, PlayOptions shaped, VoiceControl voice) {
    if (volume != null) {
      voice.steer(VoiceProperty.VOLUME, volumeOf(shaped) * volume.applyAsDouble(state));
    }
    if (position != null) {
      position.accept(state, place.zero());
      voice.steer(VoiceProperty.POSITION, place.x, place.y, place.z);
    }
    if (pan != null) {
      voice.steer(VoiceProperty.PAN, pan.applyAsDouble(state));
    }
    if (frequency != null) {
      voice.steer(VoiceProperty.FREQUENCY, frequency.applyAsDouble(state));
    }
    for (int i = 0; i < parameters.size(); i++) {
      Parameter<S> parameter = parameters.get(i);
      voice.steer(VoiceProperty.PARAMS, parameter.name(), parameter.value().applyAsDouble(state));
    }
  }

  private static double volumeOf(PlayOptions shaped) {
    return Double.isNaN(shaped.get(PlayOption.VOLUME)) ? 1 : shaped.get(PlayOption.VOLUME);
  }
}
