package dev.earshot.internal.planning.bank;

/** The stated limits of the bank format. */
public final class BankLimits {
  public static final int VERSION = 1;
  public static final int BYTES = 32 << 20;
  public static final int NESTING = 32;
  public static final int LIST_ITEMS = 1_000_000;
  public static final int LAYERS = 1024;

  /** More {@link Layer#work} in one sound gets a warning: 1,024 layers with seven filters each. */
  public static final int WORK = 8192;

  public static final int ENVELOPE_POINTS = 4096;
  public static final int ONE_SHOT_SECONDS = 600;
  public static final int FILTERS = 64;
  public static final int MODULATORS = 16;
  public static final int EFFECTS = 32;
  public static final int SENDS = 16;
  public static final int DUCKS = 16;
  public static final int VARS = 256;
  public static final int SET_DEPTH = 8;

  private BankLimits() {}
}
