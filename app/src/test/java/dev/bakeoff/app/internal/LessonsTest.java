package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.app.internal.web.Server;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Goes through each lesson with nothing but key presses. */
@Tag("slow")
class LessonsTest {
  private static Browser browser;
  private static Server server;

  @BeforeAll
  static void start() {
    browser = Browser.chromium();
    // Whole recordings would be most of the time of this class.
    server = new Server("127.0.0.1", 0, 60);
  }

  @AfterAll
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  private static void tabTo(String selector) {
    for (int i = 0; i < 80; i++) {
      if ((Boolean)
          browser.driver.executeScript(
              "return document.activeElement.matches(arguments[0])", selector)) {
        return;
      }
      browser.press(Keys.TAB);
    }
    throw new AssertionError("Tab never reaches " + selector);
  }

  @ParameterizedTest
  @CsvSource({
    "sudoku, 7, 7.8, three-pass-map in",
    "knights, ' ', '[0, 7]', hash-map in",
    "kings, ' ', 'xs=[2, 1, 3, 5, 6, 0, ', scan in more than 60 steps",
    "textbook, ' ', '[0, 7]', textbook in",
    "lies, 7, 7.8, bitmask in",
  })
  void editRecordStepGoBackAndAnswer(String lesson, String key, String edited, String recorded)
      throws Exception {
    browser.open(server.url() + "lessons/" + lesson);
    browser.awaitText("#verdict", ":");
    tabTo("#board > *");
    browser.press(key);
    tabTo("#record button");
    browser.press(Keys.ENTER);
    browser.awaitText("#record [role=status]", recorded);
    assertThat(browser.find("#player .input pre").getDomProperty("textContent")).contains(edited);

    tabTo("#player .back");
    browser.press(Keys.TAB, Keys.TAB, Keys.ENTER, Keys.ENTER);
    browser.awaitText("#player .count", "Step 3 of");
    browser.driver.switchTo().activeElement().sendKeys(Keys.chord(Keys.SHIFT, Keys.TAB, Keys.TAB));
    browser.press(Keys.ENTER);
    browser.awaitText("#player .count", "Step 2 of");
    tabTo("#player [type=range]");
    browser.press(Keys.PAGE_UP, Keys.PAGE_UP, Keys.PAGE_UP, Keys.PAGE_UP);

    answerAll();
    if (lesson.equals("textbook")) {

      browser.awaitText("#shrink [role=status]", "Shrunk from");
      tabTo("#trail [type=range]");
      browser.press(Keys.END);
      browser.awaitText("#trail .caption", "the textbook says checkmate");
    } else {
      browser.awaitText(".result", "Measured on:");
    }
    if (lesson.equals("kings")) {
      tabTo("#size");
      browser.press("700", Keys.ENTER);
      browser.awaitText("#choose [role=status]", "size 700: index should take");
    }
    browser.audit("lesson-" + lesson);

    browser.find("#clear").click();
    assertThat(browser.find("#player").getText()).as("a recording of the old board").isEmpty();
  }

  private static void answerAll() throws InterruptedException {
    for (var result : browser.all(".result")) {
      assertThat(result.isDisplayed()).isFalse();
      tabTo(".ask [type=radio]");
      browser.press(Keys.SPACE, Keys.TAB, Keys.ENTER);
      browser.awaitText(".result", "You said");
      assertThat(result.getText()).containsPattern("^(Right|Not so)\\.").doesNotContain("--budget");
    }
  }

  @ParameterizedTest
  @CsvSource({"tail", "edges"})
  void aShortLessonIsAnsweredFromItsSavedRun(String lesson) throws Exception {
    browser.open(server.url() + "lessons/" + lesson);
    answerAll();
    browser.audit("lesson-" + lesson);
  }

  @Test
  void whatEachLessonTeachesIsWhatItsRunShowsAndItLinksToTheNext() {
    List<String> right = new ArrayList<>();
    browser.open(server.url() + "lessons/sudoku");
    for (int lesson = 0; lesson < 7; lesson++) {
      browser
          .all("[data-right]")
          .forEach(figure -> right.add(figure.getDomAttribute("data-right")));
      browser.open(browser.find(".next a").getDomProperty("href"));
    }

    assertThat(right)
        .containsExactly(
            "swar",
            "hash-map",
            "depends",
            "bitmask",
            "hundreds",
            "further",
            "blocks",
            "tree",
            "edges");
    assertThat(browser.all("#lessons ~ ol a")).hasSize(7);
  }

  @Test
  void aGuessIsMarked() {
    browser.open(server.url() + "lessons/sudoku");
    browser.find("[value=bitmask]").click();
    browser.find(".ask button").click();
    assertThat(browser.find(".guess").getText())
        .startsWith("Not so.")
        .endsWith("The answer is \"swar\".");
    browser.find("[value=swar]").click();
    browser.find(".ask button").click();

    assertThat(browser.find(".result").getText())
        .startsWith("Right.")
        .contains("swar wins", "steps on one board")
        .doesNotContain("vector");
    assertThat(browser.all(".shaded .heat3, .shaded .heat2")).isNotEmpty();
  }

  @Test
  void anOlderRecordingNeverReplacesANewer() throws Exception {
    browser.open(server.url() + "lessons/knights");
    browser.awaitText("#verdict", ":");
    browser.holdRequests();
    browser.find("#record button").click();
    browser.find("#clear").click();
    browser.release(1);
    browser.find("#record button").click();
    browser.release(2);
    browser.awaitText("#record [role=status]", "Recorded");
    browser.release(0);

    assertThat(browser.find("#player .input pre").getDomProperty("textContent"))
        .contains("\"knights\": []");
  }

  @ParameterizedTest
  @CsvSource({"sudoku", "kings"})
  void malformedTextIsNotRecorded(String lesson) throws Exception {
    browser.open(server.url() + "lessons/" + lesson);
    browser.awaitText("#verdict", ":");
    browser.replaceText("{\"king\": [1,");
    browser.find("#record button").sendKeys(Keys.ENTER);

    browser.awaitText("#record [role=status]", "Malformed");
    assertThat(browser.requests()).isNotEmpty().noneMatch(url -> url.contains("/page/record"));
  }

  @ParameterizedTest
  @CsvSource({
    "problem=Evil.java&strategies=a, unknown problem",
    "problem=sudoku&strategies=swar, line 1"
  })
  void aRequestCanOnlyChooseAmongBuiltInProblems(String query, String cause) throws Exception {
    var request =
        java.net.http.HttpRequest.newBuilder(URI.create(server.url() + "page/record?" + query))
            .POST(java.net.http.HttpRequest.BodyPublishers.ofString("1".repeat(80)));
    var response =
        HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());

    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(response.body()).contains(cause);
  }
}
