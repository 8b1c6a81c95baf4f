package dev.earshot.recipes;

import java.util.List;
import java.util.stream.Stream;

/** The kinds of starter sound, as {@code docs/sounds.md} states them. */
enum Kind {
  TICK(-34, Shape.STRUCK, "ui_hover ui_type water_drip"),
  CLICK(-31, Shape.STRUCK, "ui_click ui_toggle_on ui_toggle_off"),
  STEP(
      -30,
      Shape.STRUCK,
      "step_stone step_wood step_grass step_gravel step_snow step_metal step_water "
          + "arcade_land"),
  HIT(
      -26,
      Shape.STRUCK,
      "impact_wood impact_metal impact_stone impact_body impact_glass arcade_jump "
          + "arcade_coin arcade_laser arcade_hit arcade_hurt"),
  BLAST(-21, Shape.STRUCK, "arcade_explosion"),
  SIGNAL(
      -26,
      Shape.UNFOLDING,
      "ui_confirm ui_cancel ui_error ui_notify ui_open ui_close arcade_power_up "
          + "arcade_power_down"),
  MOVEMENT(
      -27,
      Shape.UNFOLDING,
      "door_open door_close door_locked door_slide swing wind_gust fire_ignite thunder_far"),
  WILDLIFE(-28, Shape.UNFOLDING, "bird_song owl_hoot frog_croak creature_squeak"),
  VOICE(
      -25,
      Shape.UNFOLDING,
      "creature_groan creature_growl creature_hurt creature_death creature_screech "
          + "creature_hiss wolf_howl dog_bark crow_caw"),
  BIG_EVENT(
      -22,
      Shape.UNFOLDING,
      "creature_roar thunder_near ui_reward arcade_extra_life arcade_game_over"),
  BED(-31, Shape.ENDLESS, "rain wind fire stream crickets arcade_thruster");

  /** Decides which criteria apply. */
  enum Shape {
    /** One blow, which a game ties to a frame and may fire in bursts. */
    STRUCK,
    /** A phrase, a call or a swell, whose loudest part may come late. */
    UNFOLDING,
    ENDLESS
  }

  final int lufs;
  final Shape shape;
  private final String ids;

  Kind(int lufs, Shape shape, String ids) {
    this.lufs = lufs;
    this.shape = shape;
    this.ids = ids;
  }

  List<String> ids() {
    return List.of(ids.split(" "));
  }

  static Kind of(String id) {
    return Stream.of(values())
        .filter(kind -> kind.ids().contains(id))
        .findFirst()
        .orElseThrow(() -> new AssertionError(id + " has no kind"));
  }
}
