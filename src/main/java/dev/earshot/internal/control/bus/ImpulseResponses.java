package dev.earshot.internal.control.bus;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.effect.ImpulseResponse;
import dev.earshot.internal.rendering.pcm.Recording;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Makes files ready for convolution. That takes up to a third of a second, so it is done on the
 * loader's thread where it can be, and no call waits for it. Safe from any thread.
 */
public final class ImpulseResponses {
  private final int sampleRate;
  private final Set<Asset> expected = ConcurrentHashMap.newKeySet();
  private final Map<Recording, ImpulseResponse> made =
      Collections.synchronizedMap(new WeakHashMap<>());

  public ImpulseResponses(int sampleRate) {
    this.sampleRate = sampleRate;
  }

  void expect(Asset file) {
    expected.add(file);
  }

  /** Call when any file has been decoded, before the engine hears of it. */
  public void prepare(Asset file, Recording recording) {
    if (expected.contains(file) && ImpulseResponse.fault(recording) == null) {
      of(recording);
    }
  }

  /** The file is one in which {@link ImpulseResponse#fault} finds none. */
  ImpulseResponse of(Recording recording) {
    ImpulseResponse response = made.get(recording);
    if (response == null) {
      response = new ImpulseResponse(recording, sampleRate);
      made.put(recording, response);
    }
    return response;
  }
}
