package dev.earshot.internal.control.record;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.earshot.internal.control.engine.CommandLog;
import dev.earshot.internal.control.engine.EngineSetup;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.rendering.mixer.Receipt;
import dev.earshot.internal.rendering.panner.SurroundPanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an engine's set-up and its commands as the lines of a scene. */
final class Transcript {
  private record Recorded(List<Integer> useBanks) {}

  private record Header(
      int version,
      Recorded recorded,
      int seed,
      String mix,
      int maxVoices,
      int maxLoops,
      String mode,
      @Nullable String fallback,
      int sampleRate,
      String layout,
      List<Copies.Entry> banks) {}

  private final EngineSetup setup;
  private final Copies copies;
  private final CommandJson json;
  private Receipt batch;
  private long frame;
  private long applied;

  /** {@code opening} is the batch that set the engine up. */
  Transcript(EngineSetup setup, Copies copies, Receipt opening) {
    this.setup = setup;
    this.copies = copies;
    json = new CommandJson(copies);
    batch = opening;
  }

  byte[] header() throws IOException {
    List<Copies.Entry> entries = new ArrayList<>();
    List<Integer> used = copies.banks(setup.banks().stream().map(Bank::origin), entries);
    return json.line(
        new Header(
            1,
            new Recorded(used),
            (int) setup.seed(),
            setup.mix(),
            (int) Bounds.COUNT.clamp(setup.maxVoices()),
            (int) Bounds.COUNT.clamp(setup.maxLoops()),
            setup.threeD() ? "3d" : "xz",
            setup.fallback(),
            setup.sampleRate(),
            setup.channels() == SurroundPanner.CHANNELS ? "surround" : "stereo",
            entries));
  }

  /** The frame of the latest step. */
  long frame() {
    return frame;
  }

  /** A command that the mixer never got counts as applied at {@code endFrame}. */
  byte[] step(CommandLog.Entry entry, long endFrame) throws IOException {
    Receipt receipt = entry.receipt();
    boolean apart = false;
    if (receipt != null) {
      long before = applied;
      frame = entry.frame();
      applied = receipt.frame() >= 0 ? receipt.frame() : endFrame;
      apart = !receipt.equals(batch) && applied == before;
      batch = receipt;
    }
    ObjectNode step = at(frame).setAll(json.fields(entry.command(), entry.voice()));
    if (applied != frame) {
      step.put("applied", seconds(applied));
    }
    if (apart) {
      step.put("apart", true);
    }
    for (int i = 0; i < entry.oneShots().size(); i++) {
      if (entry.oneShots().get(i).wasDropped()) {
        step.withArrayProperty("dropped").add(i);
      }
    }
    return json.line(step);
  }

  byte[] end(long at) throws IOException {
    return json.line(at(at).put("end", true));
  }

  private ObjectNode at(long time) {
    return JsonNodeFactory.instance.objectNode().put("t", seconds(time));
  }

  private double seconds(long frames) {
    return (double) frames / setup.sampleRate();
  }
}
