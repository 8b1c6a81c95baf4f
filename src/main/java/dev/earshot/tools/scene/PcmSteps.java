package dev.earshot.tools.scene;

import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.record.PcmText;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.planning.plan.PlayOptions;
import java.util.Objects;
import java.util.function.Consumer;

/** A recording's steps for the samples that the game pushed. */
final class PcmSteps {
  private PcmSteps() {}

  static Consumer<SceneRun> play(Fields fields, SceneContext context) {
    String id = context.name(fields.get("playPcm"));
    PcmSpec spec =
        new PcmSpec(
            (int) fields.required("sampleRate").whole(PcmSpec.SAMPLE_RATE, context.sampleRate),
            (int) fields.required("channels").whole(PcmSpec.CHANNELS, 1),
            fields.required("buffer").number(PcmSpec.BUFFER, 1),
            fields.required("prebuffer").number(PcmSpec.PREBUFFER, 0),
            fields.get("falloff").text());
    PlayOptions options = VoiceSteps.options(fields, context);
    return VoiceSteps.named(fields, context, run -> run.engine().playPcm(id, spec, options));
  }

  static Consumer<SceneRun> write(Fields fields, SceneContext context) {
    boolean shorts = fields.has("shorts");
    float[] samples = samples(shorts ? fields.get("shorts") : fields.required("floats"), shorts);
    return VoiceSteps.onVoice(
        fields.get("writePcm"),
        context,
        (run, voice) -> run.submit(new VoiceCommand.WritePcm(voice, samples)));
  }

  private static float[] samples(Node node, boolean shorts) {
    try {
      return PcmText.decode(Objects.requireNonNullElse(node.text(), ""), shorts);
    } catch (IllegalArgumentException e) {
      node.error("is not samples in Base64: " + e.getMessage());
      return new float[0];
    }
  }

  static Consumer<SceneRun> end(Fields fields, SceneContext context) {
    return VoiceSteps.onVoice(
        fields.get("endPcm"), context, (run, voice) -> run.submit(new VoiceCommand.EndPcm(voice)));
  }
}
