package dev.earshot.tools.scene;

/** Makes calls on an engine as its time passes. */
public interface Performance {
  /** How long a loop is heard when nothing says when to stop it. */
  double LOOP_SECONDS = 3;

  /** The fade that then ends it. */
  double LOOP_FADE_SECONDS = 0.05;

  /**
   * Makes the calls that are due in the block that starts at this frame, which has not been
   * rendered yet.
   *
   * @return the frame at which the sound is over, or {@link Long#MAX_VALUE} while that is not known
   */
  long advance(long blockStart);
}
