package dev.earshot.internal.control.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.util.Collections;
import java.util.regex.Pattern;

/** Lays out a file that people read, with one entry a line, so that changes read well in a diff. */
public final class Layout extends MinimalPrettyPrinter {
  private final Pattern tall;
  private final boolean spaced;

  /**
   * The outermost object always has a line for each field, and a space after each name.
   *
   * @param tall matches the JSON pointers of the others that have a line for each entry
   * @param spaced whether the others have a space after each colon and comma
   */
  public Layout(String tall, boolean spaced) {
    this.tall = Pattern.compile("|" + tall);
    this.spaced = spaced;
  }

  @Override
  public void beforeObjectEntries(JsonGenerator out) throws IOException {
    lineBreak(out, 0, "");
  }

  @Override
  public void beforeArrayValues(JsonGenerator out) throws IOException {
    lineBreak(out, 0, "");
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(spaced || out.getOutputContext().getNestingDepth() == 1 ? ": " : ":");
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
    out.writeRaw(',');
    lineBreak(out, 0, spaced ? " " : "");
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
    writeObjectEntrySeparator(out);
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entries) throws IOException {
    lineBreak(out, 1, "");
    out.writeRaw('}');
  }

  @Override
  public void writeEndArray(JsonGenerator out, int values) throws IOException {
    lineBreak(out, 1, "");
    out.writeRaw(']');
  }

  private void lineBreak(JsonGenerator out, int outdent, String otherwise) throws IOException {
    JsonStreamContext within = out.getOutputContext();
    boolean breaks = tall.matcher(within.getParent().pathAsPointer().toString()).matches();
    out.writeRaw(
        breaks
            ? "\n" + String.join("", Collections.nCopies(within.getNestingDepth() - outdent, "  "))
            : otherwise);
  }
}
