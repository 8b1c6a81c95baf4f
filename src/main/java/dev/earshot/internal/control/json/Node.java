package dev.earshot.internal.control.json;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows its place. Asking it for the wrong kind records a problem and gives a
 * stand-in, so that reading goes on and finds every mistake. An absent or null value gives the
 * stand-in with no problem.
 */
public final class Node {
  private static final Pattern NUMBER_LIKE = Pattern.compile("\\s*[-+]?\\.?\\d");

  private final Problems problems;
  private final @Nullable Node parent;
  private final @Nullable String key;
  private final int index;
  private final int line;
  private @Nullable Object value;

  Node(Problems problems, @Nullable Node parent, @Nullable String key, int index, int line) {
    this.problems = problems;
    this.parent = parent;
    this.key = key;
    this.index = index;
    this.line = line;
  }

  void hold(Object parsed) {
    value = parsed;
  }

  /** The bare value. That of a list or an object is its own, however often its node is made. */
  public @Nullable Object held() {
    return value;
  }

  /** Maps, lists, text, numbers and flags as a node, all on line 1. */
  public static Node of(Object plain, Problems problems) {
    return new Node(problems, null, null, 0, 1).holding(plain);
  }

  /** What this node is short for, to be read in its place. */
  public Node standingFor(Object plain) {
    return new Node(problems, parent, key, index, line).holding(plain);
  }

  private Node holding(Object plain) {
    List<Node> children = new ArrayList<>();
    if (plain instanceof Map<?, ?> map) {
      map.forEach((name, each) -> children.add(absentChild(name.toString()).holding(each)));
      value = Children.ofObject(this, children);
    } else if (plain instanceof List<?> list) {
      list.forEach(each -> children.add(absentChild("").holding(each)));
      value = Children.ofList(this, children);
    } else {
      value = plain;
    }
    return this;
  }

  /** Its value as maps, lists, text, numbers and flags, to be written again. */
  public @Nullable Object plain() {
    if (isObject()) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      members().forEach(member -> fields.put(member.key(), member.plain()));
      return fields;
    }
    return isArray() ? items().stream().map(Node::plain).collect(toImmutableList()) : value;
  }

  Node child(@Nullable String name, int position, int onLine, @Nullable Object parsed) {
    Node child = new Node(problems, this, name, position, onLine);
    child.value = parsed;
    return child;
  }

  public Node absentChild(String name) {
    return child(name, 0, line, null);
  }

  public int line() {
    return line;
  }

  /** Its name in the object that holds it. */
  public String key() {
    return Objects.requireNonNullElse(key, "");
  }

  public String path() {
    return parent == null ? "$" : parent.path() + (key == null ? "[" + index + "]" : "." + key);
  }

  public void error(String cause) {
    problems.add(line, path(), cause);
  }

  /** Notes what is allowed, but most likely a slip. */
  public void warn(String cause) {
    problems.warn(line, path(), cause);
  }

  public void unknown(String kind, String name, Collection<String> known) {
    unknown(kind, name, problems.isFull() ? "" : Names.choices(name, known));
  }

  /** {@code advice} is a clause that starts with a semicolon, or nothing. */
  public void unknown(String kind, String name, String advice) {
    String cause = "unknown " + kind + " " + Names.quote(name) + advice;
    problems.add(line, path(), cause, new Problem.Name(kind, Backports.strip(name)));
  }

  void repeats(Node earlier) {
    error("the key " + Names.quote(key()) + " is repeated; it is also on line " + earlier.line);
  }

  /** Records that the value is of the wrong kind, unless it is absent. */
  public void expected(String kind) {
    if (value != null) {
      error("expected " + kind + ", but found " + describe() + advice(kind));
    }
  }

  private String advice(String kind) {
    boolean wantsNumber = kind.contains("number") || kind.startsWith("seconds");
    if (wantsNumber && value instanceof String text && NUMBER_LIKE.matcher(text).lookingAt()) {
      return "; write a number with a decimal point, no quotes and no unit";
    }
    return kind.equals("a list") && isObject() ? "; put [ ] round it" : "";
  }

  private String describe() {
    if (value instanceof String text) {
      return "the text " + Names.quote(text);
    }
    if (value instanceof Double number) {
      return Double.isFinite(number) ? Json.number(number) : "a huge number";
    }
    return isObject() ? "an object" : isArray() ? "a list of " + items().size() : "" + value;
  }

  public boolean isPresent() {
    return value != null;
  }

  public boolean isObject() {
    return value instanceof Children children && children.haveKeys();
  }

  public boolean isArray() {
    return value instanceof Children children && !children.haveKeys();
  }

  public boolean isText() {
    return value instanceof String;
  }

  public boolean isNumber() {
    return value instanceof Double;
  }

  public boolean isBoolean() {
    return value instanceof Boolean;
  }

  /** Whether it is this word, in any letter case. */
  public boolean is(String keyword) {
    return value instanceof String text && Backports.strip(text).equalsIgnoreCase(keyword);
  }

  public List<Node> items() {
    if (value instanceof Children children && !children.haveKeys()) {
      return children.under(this);
    }
    expected("a list");
    return List.of();
  }

  /** Itself, where a value has to be written: a null is a mistake there, and not merely absent. */
  public Node written(String kind) {
    if (value == null) {
      error("expected " + kind + ", but found null");
    }
    return this;
  }

  public Node writtenObject() {
    return written("an object");
  }

  /** The items of a list whose length is limited. */
  public List<Node> items(int least, int most, String what) {
    List<Node> items = items();
    if (items.size() > most) {
      error("has " + items.size() + " " + what + "; the limit is " + most);
      return items.subList(0, most);
    }
    if (isArray() && items.size() < least) {
      error(items.isEmpty() ? "has no " + what : "needs " + least + " " + what + " or more");
    }
    return items;
  }

  /** The values of an object whose keys are the author's own names. */
  public List<Node> members() {
    if (value instanceof Children children && children.haveKeys()) {
      return children.under(this);
    }
    expected("an object");
    return List.of();
  }

  /** The values of an object whose keys are fixed; any other key is a problem. */
  public Fields fields(List<String> known) {
    return new Fields(this, known);
  }

  /** One field, for a reader that must see it to know which others to expect. */
  public Node peek(String name) {
    if (isObject()) {
      for (Node member : members()) {
        if (member.key().equalsIgnoreCase(name)) {
          return member;
        }
      }
    }
    return absentChild(name);
  }

  public @Nullable String text() {
    if (value instanceof String text) {
      return text;
    }
    expected("text in quotes");
    return null;
  }

  /** An id or another name, which may not be blank. */
  public String name() {
    String text = text();
    if (text != null && Backports.strip(text).isEmpty()) {
      error("a name cannot be empty");
    }
    return text == null ? "" : Backports.strip(text);
  }

  public boolean flag(boolean otherwise) {
    if (value instanceof Boolean flag) {
      return flag;
    }
    expected("true or false");
    return otherwise;
  }

  public double number(Bounds bounds, double otherwise) {
    if (!(value instanceof Double number)) {
      expected("a number");
      return otherwise;
    }
    if (!bounds.holds(number)) {
      String least = Json.number(bounds.min());
      String allowed =
          bounds.max() == Bounds.POSITIVE.max() && bounds.min() >= 0 && number < bounds.min()
              ? least + " or more"
              : "from " + least + " to " + Json.number(bounds.max());
      error(
          Backports.strip(
              describe() + " is out of range; it must be " + allowed + " " + bounds.unit()));
      return otherwise;
    }
    return number;
  }

  public @Nullable Double optionalNumber(Bounds bounds) {
    double number = number(bounds, Double.NaN);
    return Double.isNaN(number) ? null : number;
  }

  public long whole(Bounds bounds, long otherwise) {
    double number = number(bounds, Double.NaN);
    if (Double.isNaN(number)) {
      return otherwise;
    }
    if (number != Math.rint(number)) {
      expected("a whole number");
    }
    return (long) number;
  }

  /** A constant's name in any letter case, or null. */
  public <E extends Enum<E>> @Nullable E keyword(Class<E> type) {
    String text = text();
    if (text == null) {
      return null;
    }
    for (E constant : type.getEnumConstants()) {
      if (is(constant.name())) {
        return constant;
      }
    }
    List<String> known =
        Stream.of(type.getEnumConstants()).map(Names::keyword).collect(toImmutableList());
    unknown("word", text, known);
    return null;
  }

  public <E extends Enum<E>> E keyword(E otherwise) {
    return Objects.requireNonNullElse(keyword(otherwise.getDeclaringClass()), otherwise);
  }

  /** The known name that the text stands for, if need be in another letter case; or null. */
  public @Nullable String reference(String kind, Set<String> known) {
    String text = text();
    return text == null ? null : resolve(text, kind, known);
  }

  /** The same for its key. */
  public @Nullable String keyReference(String kind, Set<String> known) {
    return resolve(key(), kind, known);
  }

  private @Nullable String resolve(String text, String kind, Set<String> known) {
    if (known.contains(text)) {
      return text;
    }
    List<String> alike =
        known.stream().filter(Backports.strip(text)::equalsIgnoreCase).collect(toImmutableList());
    if (alike.size() == 1) {
      return alike.get(0);
    }
    unknown(kind, text, known);
    return null;
  }
}
