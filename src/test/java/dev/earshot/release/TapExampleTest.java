package dev.earshot.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Voice;
import dev.earshot.release.Page.Block;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.lang.reflect.AccessibleObject;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's example of an effect, as it stands on the page. */
class TapExampleTest {
  private static final String BANK =
      """
      {loops: [{id: 'tone', bus: 'music', layers: [{gain: 0.5, source: {kind: 'osc', wave: 'sine', frequency: 1000}}]}]}
      """;

  @Test
  @SuppressWarnings("unchecked")
  void theTapShowsWhatIsHeardAndChangesNothing(@TempDir Path folder) throws Exception {
    Block shown =
        Page.blocks("java").stream()
            .filter(block -> block.code().contains("class Tap "))
            .findAny()
            .orElseThrow();
    // Ends the method that the block is compiled in, to declare a field that the test can reach.
    String handOver =
        """
        views.put("wave", tap::waveform);
        views.put("bars", () -> tap.spectrum(500, 1000, 2000));
        } Map<String, Supplier<Object>> views = new HashMap<>(); {
        """;
    Block block = new Block(shown.file(), shown.line(), "", shown.code() + handOver);
    assertThat(Snippets.errors(List.of(block), folder)).isEmpty();

    Rig rig = Rig.dry(BANK);
    Rig plain = Rig.dry(BANK);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      Class<?> type = loader.loadClass("Snippet0");
      Object snippet = open(type.getDeclaredConstructor()).newInstance();
      open(type.getDeclaredField("audio")).set(snippet, rig.audio);
      open(type.getDeclaredMethod("run")).invoke(snippet);
      var views = (Map<String, Supplier<Object>>) open(type.getDeclaredField("views")).get(snippet);

      Voice tone = rig.audio.play("tone");
      plain.audio.play("tone");
      float[] heard = rig.render(2).left;
      assertThat(heard).isEqualTo(plain.render(2).left);
      float[] last = Arrays.copyOfRange(heard, heard.length - 1024, heard.length);
      assertThat((float[]) views.get("wave").get()).isEqualTo(last);
      assertThat(Clip.peak(last)).isGreaterThan(0.3);
      assertThat((double[]) views.get("bars").get())
          .containsExactly(new double[] {0, Clip.peak(last), 0}, within(0.002));

      tone.stop(0);
      rig.render(0.1);
      assertThat((float[]) views.get("wave").get()).containsOnly(0f);
      assertThat(rig.audio.isIdle()).isTrue();
    }
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
