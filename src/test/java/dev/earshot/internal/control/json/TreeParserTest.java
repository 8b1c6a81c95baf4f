package dev.earshot.internal.control.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.internal.planning.bank.BankLimits;
import org.junit.jupiter.api.Test;

class TreeParserTest {
  private static Node parse(String json) {
    return TreeParser.parse(json.getBytes(UTF_8), new Problems("test.json"));
  }

  @Test
  void equalValuesKeepTheirOwnLinesAndPaths() {
    Node list = parse("{\n\"a\": [1, [1,\n1],\n[1]]}").peek("a");
    assertThat(list.items()).extracting(Node::line).containsExactly(2, 2, 4);
    assertThat(list.items().get(1).items())
        .extracting(node -> node.path() + " " + node.line())
        .containsExactly("$.a[1][0] 2", "$.a[1][1] 3");
    assertThat(list.items().get(2).items().get(0).line()).isEqualTo(4);
  }

  @Test
  void aListPastTheLimitIsRefusedBeforeTheRestIsRead() {
    String full = "{\"a\": [" + "0,".repeat(BankLimits.LIST_ITEMS);
    assertThat(parse(full + "]}").peek("a").items().size()).isEqualTo(BankLimits.LIST_ITEMS);
    assertThatThrownBy(() -> parse(full + "0, broken"))
        .hasMessageContainingAll("$.a", "more than 1000000 items");
  }

  @Test
  void aNoBreakSpaceBeforeAKeyIsNamed() {
    assertThatThrownBy(() -> parse("{\n\u00A0\"sounds\": []\n}"))
        .hasMessageContaining("no-break space");
  }
}
