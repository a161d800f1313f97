package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.app.internal.web.Server;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

@Tag("slow")
class ToolPagesTest {
  private static final String EMPTY_SUDOKU = "sudoku#board=" + ".".repeat(81);
  private static final String EIGHT_ROWS = "\n.........".repeat(8);
  private static final String FIRST_CELL = "#board > :first-child";
  private static Browser browser;
  private static Server server;

  @BeforeAll
  static void start() {
    browser = Browser.chromium();
    server = new Server("127.0.0.1", 0);
  }

  @AfterAll
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  private static void open(String page, String verdict) throws InterruptedException {
    browser.resize(1100, 900);
    browser.open(server.url() + page);
    browser.awaitText("#verdict", verdict);
  }

  @Test
  void sudokuByKeyboardPasteAndLink() throws Exception {
    open(EMPTY_SUDOKU, "Valid");
    browser.find("#example").sendKeys(Keys.TAB);
    browser.press("5", Keys.ARROW_DOWN, "x", "5");
    browser.awaitText("#reasons", "repeats 5: r1c1, r2c2");
    assertThat(browser.all("[aria-invalid=true]")).hasSize(2);
    browser.press(Keys.BACK_SPACE);
    browser.awaitText("#verdict", "Valid");

    browser.replaceText(ToolsTest.TWO_BOXES.substring(0, 80));
    browser.awaitText("#verdict", "Malformed");
    browser.press(".");
    browser.awaitText("#verdict", "Invalid: 2 violations");

    assertThat(browser.driver.getCurrentUrl()).contains("#board=");
    browser.open(browser.driver.getCurrentUrl());
    browser.awaitText("#verdict", "Invalid: 2 violations");
    assertThat(browser.requests()).isNotEmpty().allMatch(url -> url.startsWith(server.url()));
    browser.audit("sudoku");
  }

  @Test
  void aKeyThatIsRefusedOrTakenBackCostsNoOtherDigit() throws Exception {
    open("sudoku#board=.8" + ".".repeat(79), "Valid");
    browser.find(FIRST_CELL).click();
    browser.press("5x", Keys.BACK_SPACE);
    assertThat(browser.value("#text")).startsWith("58.");
    browser.press(Keys.BACK_SPACE);
    assertThat(browser.value("#text")).startsWith(".8.");

    browser.find("#board > :last-child").click();
    browser.press("12");
    browser.awaitText("#hint", "That was the last cell");
    assertThat(browser.value("#text")).endsWith(".1");
    browser.find("#board > :last-child").click();
    browser.press("3");
    assertThat(browser.value("#text")).endsWith(".3");
  }

  @Test
  void anInputMethodEntersADigitOnce() throws Exception {
    open(EMPTY_SUDOKU, "Valid");
    browser.find(FIRST_CELL).click();

    browser.compose("5");
    browser.compose("\uff17");

    assertThat(browser.value("#text")).isEqualTo("57......." + EIGHT_ROWS);
  }

  @Test
  void aBoardThatIsPastedAfterClearStandsAloneAndItsLinkEndsInNoDot() throws Exception {
    String board = "12......." + EIGHT_ROWS;
    open("sudoku", "Valid");
    browser.find("#clear").click();

    browser.paste("#text", board);

    assertThat(browser.value("#text")).isEqualTo(board);
    browser.awaitText("#verdict", "Valid");
    browser.open(browser.driver.getCurrentUrl().replaceFirst("\\.+$", ""));
    assertThat(browser.value("#text")).isEqualTo(board);
  }

  @Test
  void theKingTakesAKnightThatIsNextToHim() throws Exception {
    open("knights#king=0,0&knights=1,0;9,9", "is not attacked");
    browser.find("#move-king").click();

    browser.find(".escape[title='1, 0']").click();

    assertThat(browser.driver.getCurrentUrl()).endsWith("#king=1,0&knights=9,9");
  }

  @Test
  void theLongestVerdictIsWholeAndAnArmyTooLargeForALinkIsToldOf() throws Exception {
    open(
        "knights#king=-999999990,-999999990&knights=-999999991,-999999992;-999999992,-999999991",
        "is attacked");
    browser.resize(320, 660);
    assertThat(
            browser.driver.executeScript(
                "const v = document.getElementById('verdict'); return v.scrollHeight - v.clientHeight"))
        .isEqualTo(0L);

    browser.replaceText(
        "{\"king\": [0, 0], \"knights\": ["
            + IntStream.range(0, 10_000)
                .mapToObj(i -> "[%d, -999999999]".formatted(900_000_000 + i))
                .collect(Collectors.joining(","))
            + "]}");
    browser.awaitText("#hint", "too long for a link");
  }

  @Test
  void aPasteWithABadCellIsMendedInTheGrid() throws Exception {
    open("sudoku", "Valid");
    browser.paste(FIRST_CELL, "53a.7..b." + EIGHT_ROWS);
    browser.awaitText("#verdict", "Malformed");
    assertThat(browser.all(".unreadable")).hasSize(2);

    browser.find(".unreadable").sendKeys("5");
    browser.awaitText("#verdict", "Malformed");
    assertThat(browser.value(".unreadable")).isEqualTo("b");
    browser.find(".unreadable").sendKeys("1");
    browser.awaitText("#verdict", "Invalid");
    assertThat(browser.value("#text")).isEqualTo("535.7..1." + EIGHT_ROWS);
  }

  @Test
  void aPastedRowGoesInAtTheFocusOrIsRefusedWhole() throws Exception {
    open(EMPTY_SUDOKU, "Valid");
    browser.paste(FIRST_CELL, "5 3 0 | 0 7 0 | 0 0 0");
    browser.paste(":focus", "\t9\t8\t\t\t\t\t6\t\r\n");
    String pasted = "53..7....\n.98....6." + "\n.........".repeat(7);
    assertThat(browser.value("#text")).isEqualTo(pasted);

    browser.paste(FIRST_CELL, "12a");
    browser.awaitText("#hint", "A cell takes 1 to 9");
    browser.paste("#board > :last-child", "12");
    browser.awaitText("#hint", "past the end");
    assertThat(browser.value("#text")).isEqualTo(pasted);
  }

  @Test
  void anEmptyTextBoxLeavesTheGridOpen() throws Exception {
    open("sudoku", "Valid");
    browser.replaceText("");
    browser.awaitText("#verdict", "Malformed");
    browser.find(FIRST_CELL).sendKeys("5");
    assertThat(browser.value("#text")).isEqualTo("5........" + EIGHT_ROWS);
  }

  @Test
  void aBoardThatCannotShowTheTextDoesNotReplaceIt() throws Exception {
    open("sudoku", "Valid");
    browser.replaceText(EIGHT_ROWS);
    browser.awaitText("#verdict", "Malformed");
    browser.find(FIRST_CELL).sendKeys("5");
    assertThat(browser.value("#text")).isEqualTo(EIGHT_ROWS);
    assertThat(browser.value(FIRST_CELL)).isEmpty();
    browser.awaitText("#hint", "locked");

    open("knights", "king at [4, 3]");
    String broken = "{\"king\": [7, 7], \"knights\": [[1, 2]";
    browser.replaceText(broken);
    browser.awaitText("#verdict", "Malformed");
    browser.find(FIRST_CELL).click();
    browser.find("#clear").click();
    assertThat(browser.value("#text")).isEqualTo(broken);
    assertThat(browser.find("#board").getText()).isEmpty();
  }

  @Test
  void typingAdvancesAndEveryChangeCanBeUndone() throws Exception {
    open(EMPTY_SUDOKU, "Valid");
    String typed = "534678912" + EIGHT_ROWS;
    browser.find(FIRST_CELL).click();
    browser.press("534678912", Keys.TAB, Keys.SPACE);
    assertThat(browser.value("#text").strip()).isEqualTo(typed);
    browser.find("#text").sendKeys(Keys.chord(Keys.CONTROL, "z"));
    assertThat(browser.value("#text")).isEqualTo(typed);

    browser.find("#clear").click();
    browser.find("#example").click();
    browser.driver.navigate().refresh();
    browser.find("#undo").click();
    browser.find("#undo").click();
    assertThat(browser.value("#text")).isEqualTo(typed);
    browser.find("#redo").click();
    assertThat(browser.value("#text")).isEqualTo("........." + EIGHT_ROWS);
  }

  @Test
  void malformedTextSurvivesBackReloadAndItsLink() throws Exception {
    open("sudoku", "Valid");
    browser.replaceText(EIGHT_ROWS);
    Runnable[] trips = {
      () -> {
        browser.find("nav a").click();
        browser.driver.navigate().back();
      },
      () -> {
        browser.driver.get(server.url() + EMPTY_SUDOKU);
        assertThat(browser.value("#text")).isEqualTo("........." + EIGHT_ROWS);
        browser.driver.navigate().back();
      },
      () -> browser.driver.navigate().refresh(),
      () -> browser.open(browser.driver.getCurrentUrl())
    };
    for (Runnable trip : trips) {
      trip.run();
      browser.awaitText("#verdict", "Malformed");
      assertThat(browser.value("#text")).isEqualTo(EIGHT_ROWS);
    }
  }

  @Test
  void aSlowReplyLeavesNoVerdictAndALateOneIsDropped() throws Exception {
    open(EMPTY_SUDOKU, "Valid");
    browser.holdRequests();
    browser.find(FIRST_CELL).click();
    browser.press("55");
    browser.release(0);
    assertThat(browser.find("#verdict").getText()).startsWith("Checking");
    browser.release(1);
    assertThat(browser.find("#verdict").getText()).startsWith("Invalid");

    browser.replaceText(EIGHT_ROWS);
    browser.find(FIRST_CELL).sendKeys("1");
    assertThat(browser.value("#text")).isEqualTo(EIGHT_ROWS);
    assertThat(browser.all("#reasons li, [aria-invalid=true]")).isEmpty();
  }

  @Test
  void aFailedRequestIsToldOfAndTriedAgain() throws Exception {
    open(EMPTY_SUDOKU, "Valid");
    browser.driver.executeScript("window.working = fetch; window.fetch = () => Promise.reject()");
    browser.find(FIRST_CELL).click();
    browser.press("55");
    browser.awaitText("#verdict", "did not answer");
    browser.driver.executeScript("window.fetch = working");
    browser.awaitText("#verdict", "Invalid");
  }

  @Test
  void knightsByMouseKeyboardAndLink() throws Exception {
    open("knights#king=0,0&knights=-1,-1;-1,0;1,0;50,50", "is not attacked");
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
    assertThat(browser.find("#xs").getText()).isEqualToIgnoringWhitespace("-2 -1 0 1 2 3 4 5 6");
    assertThat(browser.find("#ys").getText()).isEqualToIgnoringWhitespace("4 3 2 1 0 -1 -2 -3 -4");
    browser.awaitText("#hint", "1 knight is out of view");
    browser.audit("knights");
  }

  @Test
  void aClickBeyondTheLimitIsRefused() throws Exception {
    open("knights#king=1000000000,0&knights=", "is not attacked");
    browser.find("[title='1000000002, 1']").click();
    browser.awaitText("#hint", "No piece can stand there");
    browser.find("[title='999999998, 1']").click();
    browser.awaitText("#verdict", "attacked by [999999998, 1]");
    assertThat(browser.driver.getCurrentUrl()).endsWith("&knights=999999998,1");
  }

  @Test
  void theKingMovesOnceForADoubleClickAndTakesNoKnight() throws Exception {
    open("knights#king=0,0&knights=2,0", "is not attacked");
    browser.find("#move-king").click();
    new Actions(browser.driver).doubleClick(browser.find("[title='0, 1']")).perform();
    browser.find("[title='2, 0']").click();
    browser.awaitText("#hint", "A knight stands there");
    assertThat(browser.driver.getCurrentUrl()).endsWith("#king=0,1&knights=2,0");
  }

  @Test
  void onAPhoneTheVerdictIsInSightAndTheTextBoxStaysPut() throws Exception {
    open("knights", "king at");
    browser.resize(390, 660);
    String top = "return document.getElementById('text').getBoundingClientRect().top";
    assertThat(browser.inSight("#verdict")).isTrue();
    assertThat(browser.inSight("#hint")).as("the count of knights out of view").isTrue();

    browser.find("#text").sendKeys(" ");
    browser.awaitText("#verdict", "king at");
    browser.driver.executeScript("scrollTo(0, document.body.scrollHeight)");
    Object before = browser.driver.executeScript(top);
    browser.press("{");
    browser.awaitText("#verdict", "Malformed");
    assertThat(browser.driver.executeScript(top)).isEqualTo(before);
    assertThat(browser.inSight("#verdict")).isTrue();
  }

  @Test
  void aWrongAddressLeadsToTheHomePage() throws Exception {
    browser.open(server.url() + "soduku");
    browser.awaitText("h1", "no page at this address");
    assertThat(browser.errors()).isNotEmpty().allMatch(error -> error.contains("404"));
    browser.find("main a").click();
    browser.awaitText("main", "races them in fresh JVMs");
    browser.audit("index");
  }

  @Test
  void firefoxMendsTypesUndoesAndGoesBack() throws Exception {
    try (var firefox = Browser.firefox()) {
      firefox.open(server.url() + "sudoku#board=a" + ".".repeat(80));
      firefox.awaitText("#verdict", "Malformed");
      firefox.find(".unreadable").click();
      firefox.press("535");
      firefox.awaitText("#reasons", "repeats 5: r1c1, r1c3");
      firefox.find("#undo").click();
      firefox.awaitText("#verdict", "Valid");
      assertThat(firefox.value("#text")).isEqualTo("53......." + EIGHT_ROWS);

      firefox.replaceText(EIGHT_ROWS);
      firefox.find("nav a:last-child").click();
      firefox.awaitText("#verdict", "king at [4, 3]");
      firefox.driver.navigate().back();
      firefox.awaitText("#verdict", "Malformed");
      assertThat(firefox.value("#text")).isEqualTo(EIGHT_ROWS);
    }
  }
}
