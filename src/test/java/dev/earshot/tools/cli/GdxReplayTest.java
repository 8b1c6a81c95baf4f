package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3FileHandle;
import com.badlogic.gdx.files.FileHandle;
import dev.earshot.gdx.EarshotAudio;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxReplayTest {
  @Test
  void aRecordingOfALibGdxGameReplaysExactly(@TempDir Path folder) throws IOException {
    Path scene = folder.resolve("played.jsonl");
    Rig rig = new Rig(EarshotAudio.engineBuilder().record(scene));
    EarshotAudio audio = new EarshotAudio(rig.audio).route("audio-files", "dialogue");
    Music music =
        audio.newMusic(new FileHandle(Wavs.tone(folder.resolve("a.wav"), 300, 2).toFile()));
    music.play();
    Sound withLoopPoints =
        audio.newSound(new Lwjgl3FileHandle("audio-files/ogg_loop_length.ogg", FileType.Classpath));
    long id = withLoopPoints.loop(0.5f, 1.5f, 0.3f);
    Clip live = rig.render(1);
    withLoopPoints.setPitch(id, 0.8f);
    audio.newAudioDevice(8_000, true).writeSamples(new float[] {1, -1, 1, -1}, 0, 4);
    live = live.then(rig.render(0.4));
    withLoopPoints.dispose();
    live = live.then(rig.render(0.4));
    audio.dispose();

    Path out = folder.resolve("out.wav");
    assertThat(Cli.run("render", "--float", "--scene", scene, "--out", out).succeeds().err())
        .doesNotContain("warning");
    assertThat(live.between(1.7, 1.8).peak()).isGreaterThan(0.04);
    assertThat(Cli.wav(out).between(0, 1.8).left).isEqualTo(live.left);
  }
}
