package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.space.LevelBuilder;
import dev.earshot.space.Portal;
import dev.earshot.space.Room;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;

/**
 * 256 voices and a listener that all move in every frame, all over a square that may hold rooms.
 */
final class ManyRooms implements Work {
  private static final int VOICES = 256;
  private static final int FRAMES = 120;
  private static final int SIDE = 10;
  private static final SoundBank RECIPE =
      SoundBank.parse(
          """
          {id: 'motor', bus: 'world', falloff: {model: 'inverse', max: 5000}, pan: true, volume: 0.2, startAbove: 0, layers: [
            {source: {kind: 'noise', offset: 'random'}, filters: [{type: 'bandpass', frequency: 900}]},
            {source: {kind: 'osc', wave: 'sawtooth', frequency: [80, 300]}, filters: [{type: 'lowpass', frequency: 1800}]}]}
          """);

  /** How the rooms are joined. Either way there are two portals for each. */
  enum Plan {
    NONE,
    /** Each to its neighbours. */
    MAZE,
    /** Each to the outside alone. */
    TOWN
  }

  private final int columns;
  private final int rows;
  private final SoundBank bank;
  private final SoundBank level;

  ManyRooms(boolean recorded, Plan plan, int columns, int rows) {
    bank = recorded ? takes() : RECIPE;
    this.columns = columns;
    this.rows = rows;
    LevelBuilder builder = new LevelBuilder();
    int size = plan == Plan.TOWN ? SIDE - 2 : SIDE;
    for (int i = 0; plan != Plan.NONE && i < columns * rows; i++) {
      int x = i % columns * SIDE;
      int z = i / columns * SIDE;
      String east = plan == Plan.MAZE && i % columns < columns - 1 ? "r" + (i + 1) : "outside";
      String south = plan == Plan.MAZE && i / columns < rows - 1 ? "r" + (i + columns) : "outside";
      builder.room("r" + i, Room.box(x, -1, z, x + size, 3, z + size).reverb(1.5, 0.5, 0.3));
      builder.portal("e" + i, Portal.between("r" + i, east).position(x + size, 0, z + 3));
      builder.portal("s" + i, Portal.between("r" + i, south).position(x + 5, 0, z + size));
    }
    level = builder.build();
  }

  private static SoundBank takes() {
    byte[] wav = Takes.wav(Takes.samples(0, Takes.FILE_RATE));
    byte[] json =
        "{samples: [{id: 'motor', bus: 'world', loop: true, falloff: {model: 'points', points: [[0, 1], [900, 0.1]]}, close: 'take'}]}"
            .getBytes(StandardCharsets.UTF_8);
    return SoundBank.load(
        name -> new ByteArrayInputStream(name.equals("bank") ? json : wav), "bank");
  }

  @Override
  public Run prepare() {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    Audio audio =
        Audio.builder().bank(bank).bank(level).mix("dry").maxLoops(VOICES).output(out).open();
    Random random = new Random(8);
    float[][] starts = new float[VOICES][];
    Voice[] voices = new Voice[VOICES];
    for (int i = 0; i < VOICES; i++) {
      starts[i] =
          new float[] {random.nextFloat() * columns * SIDE, random.nextFloat() * rows * SIDE};
      voices[i] = audio.play("motor", Play.at(starts[i][0], 0, starts[i][1]));
    }
    float[] buffer = new float[2 * RATE / 60];
    return new Run(
        FRAMES,
        (frame, meter) -> {
          // Six metres a second.
          float walked = frame / 10f;
          audio.listener(columns * SIDE / 2f + walked, 0, rows * SIDE / 2f + 3, 0);
          for (int i = 0; i < VOICES; i++) {
            voices[i].position(
                starts[i][0] + (i % 3 - 1) * walked, 0, starts[i][1] + (i % 2 - 0.5f) * walked);
          }
          audio.update();
          out.render(buffer);
          meter.add(buffer);
        },
        () -> {
          if (audio.stats().loops() != VOICES) {
            throw new IllegalStateException("Not the intended load: " + audio.stats());
          }
        });
  }
}
