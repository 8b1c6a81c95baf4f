import dev.earshot.Audio;
import dev.earshot.LoadException;
import dev.earshot.OfflineOutput;
import dev.earshot.PcmFormat;
import dev.earshot.PcmWriter;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.settings.AudioSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Vector3f;

/** Uses whatever depends on names or native code, and prints what shrinking must not change. */
public final class Game {
  public static void main(String[] args) throws Exception {
    Path out = Path.of(args[0]);
    SoundBank files = SoundBank.files(Path.of("sounds"));
    SoundBank bank = SoundBank.shipped().with(files).extend(Path.of("bank.json"));
    for (String id : bank.ids()) {
      Planner.planSound(bank.recipe(id), PlanInput.seed(1))
          .ifPresent(plan -> System.out.println(plan.toJson()));
    }
    try {
      SoundBank.parse("{buses: {a: {effects: [{type: 'revreb'}]}}}");
    } catch (LoadException e) {
      System.out.println(e.problems());
    }

    OfflineOutput output = OfflineOutput.stereo(48_000);
    try (Audio audio =
        Audio.builder().bank(bank).output(output).record(out.resolve("run.jsonl")).open()) {
      audio.onEvent(event -> System.out.println(event.type() + " " + event.sound()));
      for (String id : files.ids()) {
        Voice voice = audio.play(id);
        hear(id, output);
        voice.stop();
        output.render(4800);
      }
      try (AudioSettings settings = AudioSettings.builder(audio).open(out.resolve("audio.json"))) {
        settings.slider("sfx", 0.7);
        settings.mute("music", true);
      }
      try (AudioSettings settings = AudioSettings.builder(audio).open(out.resolve("audio.json"))) {
        System.out.println("saved " + settings.slider("sfx") + " " + settings.problem());
      }
      audio.play("song");
      Voice hum = audio.play("hum", Play.at(new Vector3f(2, 0, -1)).param("speed", 3));
      audio.play("creature_roar", Play.defaults().delay(0.05).channel("beasts"));
      PcmWriter pushed = audio.playPcm("pushed", PcmFormat.of(8000, 1), Play.defaults());
      pushed.write(new short[] {9000, -9000, 500}, 0, 3);
      pushed.end();
      hear("bank", output);
      hum.position(new Vector3f(-4, 0, 0)).param("speed", 40).fade(0.5, 0.1);
      audio.listener(new Vector3f(1, 0, 0), 1);
      audio.param("damage", 0.6);
      audio.snapshot("under", 1, 0.1);
      audio.bus("world").duck("radio", 0.5, 0.02, 0.4).send("hall", 0.2);
      audio.bus("sfx").addEffect("{type: 'lowpass', frequency: 900}").set("frequency", 700);
      hear("steered", output);
      audio.update();
    }
    System.out.println(Files.readString(out.resolve("audio.json")));

    try (Audio audio = Audio.builder().bank(files).open()) {
      System.out.println("failures " + audio.loading().await().failures());
      audio.play("mp3");
      for (int i = 0; i < 3000 && audio.time() < 0.2; i++) {
        Thread.sleep(10);
      }
      System.out.println(
          "device pulls " + (audio.time() >= 0.2) + ", " + audio.status().isSounding());
    }
  }

  private static void hear(String what, OfflineOutput output) {
    float[] samples = output.render(9600);
    float peak = 0;
    for (float sample : samples) {
      peak = Math.max(peak, sample);
    }
    System.out.println(
        (peak > 0.01 ? "heard " : "silent ") + what + " " + Arrays.hashCode(samples));
  }
}
