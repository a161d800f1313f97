package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.app.internal.web.Server;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
    server = new Server("127.0.0.1", 0);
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
    "kings, ' ', 'xs=[2, 1, 3, 5, 6, 0, ', 'steps, index in'",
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
      assertThat(browser.all("#trail .board")).as("the first frame's picture").hasSize(1);
      assertThat(browser.find(".result").getText()).doesNotContain("may show another", "1 knights");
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
      for (String insideTheBand : List.of("20", "50")) {
        browser.find("#size").clear();
        browser.find("#size").sendKeys(insideTheBand, Keys.ENTER);
        browser.awaitText("#choose [role=status]", "size " + insideTheBand + ": too close to call");
      }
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
    for (int lesson = 0; lesson < 9; lesson++) {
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
            "edges",
            "four",
            "random",
            "quick");
    assertThat(browser.all("#lessons ~ ol a")).hasSize(9);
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
  void manyTapsOnRecordAreOneRequestAndAnOlderRecordingNeverReplacesANewer() throws Exception {
    browser.open(server.url() + "lessons/knights");
    browser.awaitText("#verdict", ":");
    browser.holdRequests();
    browser.find("#record button").sendKeys(Keys.ENTER, Keys.ENTER, Keys.ENTER);
    assertThat(browser.find("#record progress").isDisplayed()).isTrue();
    browser.find("#clear").click();
    browser.release(1);
    browser.find("#record button").click();
    assertThat(browser.driver.executeScript("return held.length"))
        .as("a recording and a verdict")
        .isEqualTo(2L);
    browser.release(0);
    assertThat(browser.find("#player").getText()).isEmpty();
    browser.release(2);
    browser.awaitText("#record [role=status]", "Recorded");
    assertThat(browser.find("#player .input pre").getDomProperty("textContent"))
        .contains("\"knights\": []");

    browser.driver.executeScript(
        "window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))");
    browser.find("#record button").click();
    browser.awaitText("#record [role=status]", "Is bakeoff serve still running?");
    assertThat(browser.all("#player .side")).as("the recordings that there were").hasSize(2);
  }

  @Test
  void aThirdReaderWaitsAndIsNotRefused() {
    var request =
        java.net.http.HttpRequest.newBuilder(
                URI.create(server.url() + "page/record?problem=sorting&strategies=quick"))
            .POST(java.net.http.HttpRequest.BodyPublishers.ofString("[2, 1]"))
            .build();
    var client = HttpClient.newHttpClient();
    assertThat(
            Stream.generate(() -> client.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                .limit(3)
                .toList())
        .allSatisfy(
            response -> assertThat(response.join().body()).contains("\"answer\":\"[1, 2]\""));
  }

  @ParameterizedTest
  @CsvSource({
    "count, '1;2, x', '6 numbers: insertion took'",
    "worst, '1 2 100', '[6, 5, 4, 3, 2, 1]: quick made 15 comparisons, which is every pair'"
  })
  void numbersAreEditedRecordedAndScored(String lesson, String malformed, String score)
      throws Exception {
    browser.open(server.url() + "lessons/" + lesson);
    type(malformed);
    browser.find("#record button").click();
    browser.awaitText("#record [role=status]", "is not a whole number from 0 to 99");
    browser.find("#tool [value='8']").click();
    assertThat(browser.all("#bars i")).hasSize(8);
    type("6 5 4 3 2 1");
    browser.find("#record button").click();
    browser.awaitText("#tries", score);
    answerAll();
    assertThat(browser.all(".result svg")).hasSize(1);
    browser.audit("lesson-" + lesson);
  }

  private static void type(String numbers) {
    browser.find("#numbers").clear();
    browser.find("#numbers").sendKeys(numbers);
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
    "problem=sudoku&strategies=swar, line 1",
    "problem=sorting&strategies=quick, expected arrays of whole numbers"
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
