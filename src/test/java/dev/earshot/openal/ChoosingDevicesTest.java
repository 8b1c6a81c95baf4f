package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.Voice;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A player's choices on a running output, with OpenAL Soft's null device under two names. */
class ChoosingDevicesTest {
  private static final StreamFormat FORMAT = new StreamFormat(48_000, false);
  private static final LatencyBounds BOUNDS = new LatencyBounds(0.1, 0.1);

  private static final class TwoDevices implements Driver {
    volatile List<String> names = List.of("Speakers", "Headset");

    @Override
    public List<String> devices() {
      return names;
    }

    @Override
    public boolean movesStreams() {
      return false;
    }

    @Override
    public boolean keepsNames() {
      return true;
    }

    @Override
    public int generation() {
      return 0;
    }

    @Override
    public DeviceStream open(String device, Speakers speakers) throws NoSoundException {
      String name = device == null ? names.get(0) : device;
      DeviceStream real = new AlDriver(FORMAT, BOUNDS).open(null, speakers);
      return (DeviceStream)
          Proxy.newProxyInstance(
              DeviceStream.class.getClassLoader(),
              new Class<?>[] {RingStream.class},
              (self, method, arguments) ->
                  switch (method.getName()) {
                    case "name" -> name;
                    case "equals" -> self == arguments[0];
                    default -> method.invoke(real, arguments);
                  });
    }
  }

  private static void awaitSoundOn(Audio audio, String device) {
    Waiting.until(device, () -> audio.status().toString().equals("sounding on " + device));
    double end = audio.time() + 0.2;
    Waiting.until("sound", () -> audio.time() > end && audio.bus("master").peak() > 0.4);
  }

  @Test
  void aLoopGoesToTheChosenDeviceAndThenFollowsTheDefaultAgain() {
    TwoDevices machine = new TwoDevices();
    OpenAlOutput output =
        new OpenAlOutput(machine, FORMAT, BOUNDS, new PlayerChoice(null, Speakers.STEREO));
    try (Audio audio = Tones.builder().output(output).open()) {
      Voice hum = audio.play("hum");
      awaitSoundOn(audio, "Speakers");
      output.useDevice("Headset");
      awaitSoundOn(audio, "Headset");
      output.useDefaultDevice();
      awaitSoundOn(audio, "Speakers");
      machine.names = List.of("Television", "Speakers", "Headset");
      awaitSoundOn(audio, "Television");
      assertThat(hum.isPlaying()).isTrue();
    }
  }

  @Test
  void aRealDeviceOpensByItsListedNameAndTheDefaultStandsInForAWrongOne() {
    String device = OpenAlOutput.devices().get(0);
    OpenAlOutput output = OpenAlOutput.builder().build();
    output.useDevice(device);
    try (Audio audio = Tones.builder().output(output).open()) {
      audio.play("hum");
      awaitSoundOn(audio, device);
      output.useDevice("Last year's headset");
      awaitSoundOn(audio, device);
      output.useDefaultDevice();
      awaitSoundOn(audio, device);
    }
  }
}
