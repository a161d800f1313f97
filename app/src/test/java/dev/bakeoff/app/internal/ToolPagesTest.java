package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.app.internal.web.Server;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ToolPagesTest {
  @Test
  void sudokuByKeyboardPasteAndLink() throws Exception {
    try (var browser = new Browser();
        var server = new Server("127.0.0.1", 0)) {
      browser.open(server.url() + "sudoku#board=" + ".".repeat(81));
      browser.awaitText("#verdict", "Valid");
      browser.find("nav a:last-child").sendKeys(Keys.TAB);
      browser.press("5", Keys.ARROW_DOWN, Keys.ARROW_RIGHT, "x", "5");
      browser.awaitText("#reasons", "repeats 5: r1c1, r2c2");
      assertThat(browser.all("[aria-invalid=true]")).hasSize(2);
      browser.press(Keys.BACK_SPACE);
      browser.awaitText("#verdict", "Valid");

      browser.find("#text").clear();
      browser.find("#text").sendKeys(ToolsTest.TWO_BOXES.substring(0, 80));
      browser.awaitText("#verdict", "Malformed, so not judged: line 1: the board has 80 cells");
      browser.press(".");
      browser.awaitText("#verdict", "Invalid: 2 violations");

      browser.open(browser.driver.getCurrentUrl());
      browser.awaitText("#verdict", "Invalid: 2 violations");
      assertThat(browser.requests()).isNotEmpty().allMatch(url -> url.startsWith(server.url()));
      browser.audit("sudoku");
    }
  }

  @Test
  void knightsByMouseKeyboardAndLink() throws Exception {
    try (var browser = new Browser();
        var server = new Server("127.0.0.1", 0)) {
      browser.open(server.url() + "knights#king=0,0&knights=-1,-1;-1,0;1,0");
      browser.awaitText("#verdict", "is not attacked");
      browser.find("[title='1, 1']").click();
      browser.awaitText("#verdict", "has no escape");
      browser.press(Keys.ARROW_UP, Keys.ENTER);
      browser.awaitText("#verdict", "attacked by [1, 2]");
      assertThat(browser.find(".checker").getDomAttribute("title")).isEqualTo("1, 2");

      browser.find("#move-king").click();
      browser.find("[title='2, 0']").click();
      browser.awaitText("#verdict", "king at [2, 0]");
      browser.open(browser.driver.getCurrentUrl());
      browser.awaitText("#verdict", "king at [2, 0] is attacked by [1, 2]");
      assertThat(browser.all(".escape")).isNotEmpty();
      browser.audit("knights");

      browser.find("#text").sendKeys("{");
      browser.awaitText("#verdict", "Malformed");
      browser.open(server.url());
      browser.audit("index");
    }
  }
}
