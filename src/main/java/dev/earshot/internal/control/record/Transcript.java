package dev.earshot.internal.control.record;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.earshot.internal.control.engine.CommandLog;
import dev.earshot.internal.control.engine.EngineSetup;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.rendering.mixer.Receipt;
import dev.earshot.internal.rendering.panner.ChannelLayout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes an engine's set-up and its commands as the lines of a scene. */
final class Transcript {
  static final int MOST_A_LINE = 512;

  private record Recorded(List<Integer> useBanks) {}

  private record Header(
      int version,
      Recorded recorded,
      int seed,
      String mix,
      int maxVoices,
      int maxLoops,
      String mode,
      @Nullable Double unitsPerMetre,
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

  /** Those three as the latest line leaves them, until it is committed. */
  private Receipt nextBatch;

  private long nextFrame;
  private long nextApplied;

  /** {@code opening} is the batch that set the engine up. */
  Transcript(EngineSetup setup, Copies copies, Receipt opening) {
    this.setup = setup;
    this.copies = copies;
    json = new CommandJson(copies);
    batch = opening;
    nextBatch = opening;
  }

  byte[] header() throws IOException {
    List<Copies.Entry> entries = new ArrayList<>();
    return header(copies.banks(setup.banks().stream().map(Bank::origin), entries), entries);
  }

  /** Makes one line of each sort and keeps none. It touches no file. */
  void rehearse() throws IOException {
    header(List.of(1), List.of(Copies.sample()));
    json.line(at(0).setAll(json.fields(new MixCommand.FadeBus(BusSpec.MASTER, 0.5, 0), null)));
    json.line(Map.of("number", 0.5, "text", ""));
    end(0, "");
  }

  private byte[] header(List<Integer> used, List<Copies.Entry> entries) throws IOException {
    return json.line(
        new Header(
            2,
            new Recorded(used),
            (int) setup.seed(),
            setup.mix(),
            (int) Bounds.COUNT.clamp(setup.maxVoices()),
            (int) Bounds.COUNT.clamp(setup.maxLoops()),
            setup.metric().mode().word,
            setup.metric().unitsPerMetre() == 1 ? null : setup.metric().unitsPerMetre(),
            setup.fallback(),
            setup.sampleRate(),
            ChannelLayout.of(setup.channels()).name().toLowerCase(Locale.ROOT),
            entries));
  }

  /** The frame of the latest step. */
  long frame() {
    return frame;
  }

  /** Changes of voices share a line if they were made at one frame and reached the mixer as one. */
  static boolean canShareALine(List<CommandLog.Entry> line, CommandLog.Entry next) {
    if (line.isEmpty()) {
      return true;
    }
    CommandLog.Entry first = line.get(0);
    return line.size() < MOST_A_LINE
        && first.frame() == next.frame()
        && Objects.equals(first.receipt(), next.receipt())
        && canPack(first)
        && canPack(next);
  }

  private static boolean canPack(CommandLog.Entry entry) {
    return entry.command() instanceof VoiceCommand.Steer steer
        && entry.oneShots().isEmpty()
        && CommandJson.canPack(steer);
  }

  /** The line that was last given is in the file. This allocates nothing. */
  void commit() {
    batch = nextBatch;
    frame = nextFrame;
    applied = nextApplied;
    json.commit();
  }

  /** Forgets any line since the last commit, so that it can be asked for again. */
  void rollBack() {
    json.rollBack();
  }

  /**
   * The line of one or more calls. One that the mixer never got counts as applied at {@code
   * endFrame}.
   */
  byte[] step(List<CommandLog.Entry> calls, long endFrame) throws IOException {
    CommandLog.Entry entry = calls.get(0);
    Receipt receipt = entry.receipt();
    boolean apart = false;
    if (receipt != null) {
      nextFrame = entry.frame();
      nextApplied = receipt.frame() >= 0 ? receipt.frame() : endFrame;
      apart = !receipt.equals(batch) && nextApplied == applied;
      nextBatch = receipt;
    }
    ObjectNode step = at(nextFrame);
    if (calls.size() == 1) {
      step.setAll(json.fields(entry.command(), entry.voice()));
    } else {
      ArrayNode items = step.putArray("steer");
      for (CommandLog.Entry call : calls) {
        items.add(json.packed((VoiceCommand.Steer) call.command()));
      }
    }
    if (nextApplied != nextFrame) {
      step.put("applied", seconds(nextApplied));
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

  /** {@code cause} says why the recording ends before the game did; null if it does not. */
  byte[] end(long at, @Nullable String cause) throws IOException {
    ObjectNode step = at(at).put("end", true);
    return json.line(cause == null ? step : step.put("early", cause));
  }

  private ObjectNode at(long time) {
    return JsonNodeFactory.instance.objectNode().put("t", seconds(time));
  }

  private double seconds(long frames) {
    return (double) frames / setup.sampleRate();
  }
}
