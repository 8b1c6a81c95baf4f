package dev.earshot.internal.platform;

/** Where the library runs. */
public final class Platform {
  /** ART gives this name too. Android's classes are no sign: a desktop build may have them. */
  public static final boolean IS_ANDROID = "Dalvik".equals(System.getProperty("java.vm.name"));

  private Platform() {}
}
