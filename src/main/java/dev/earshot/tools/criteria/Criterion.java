package dev.earshot.tools.criteria;

/** The ten criteria, in order. */
public enum Criterion {
  C1("Sync"),
  C2("Right sound"),
  C3("Distance"),
  C4("Direction"),
  C5("Variety"),
  C6("Level"),
  C7("Strength"),
  C8("Ending"),
  C9("Rapid fire"),
  C10("Ear");

  private final String title;

  Criterion(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
