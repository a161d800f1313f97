package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** A real Chromium. Without one a test is skipped, unless BAKEOFF_NEEDS_BROWSER is set. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  Browser() {
    Optional<Path> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<Path> chromedriver = onPath("chromedriver");
    boolean present = browser.isPresent() && chromedriver.isPresent();
    if (!present) {
      assertThat(System.getenv("BAKEOFF_NEEDS_BROWSER")).as("Chromium is required here").isNull();
      System.out.println("Skipping a browser test: chromium and chromedriver are not on the PATH.");
    }
    assumeTrue(present, "chromium and chromedriver are not on the PATH");
    java.util.logging.Logger.getLogger("").getHandlers()[0].setLevel(Level.SEVERE);
    var options = new ChromeOptions().setBinary(browser.get().toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.get().toFile())
                .build(),
            options);
  }

  private static Optional<Path> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  void open(String url) {
    driver.get("about:blank");
    requests();
    driver.get(url);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** Types into whatever has the focus. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void awaitText(String selector, String text) throws InterruptedException {
    for (int i = 0; i < 600 && !find(selector).getText().contains(text); i++) {
      Thread.sleep(50);
    }
    assertThat(find(selector).getText()).contains(text);
  }

  /** The addresses that were asked for since the last call. */
  List<String> requests() {
    Pattern url = Pattern.compile("\"request\":\\{.*?\"url\":\"([^\"]*)\"");
    return driver.manage().logs().get("performance").getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> message.contains("\"Network.requestWillBeSent\""))
        .flatMap(message -> url.matcher(message).results().map(match -> match.group(1)))
        .filter(address -> !address.startsWith("data:"))
        .toList();
  }

  /**
   * Checks the page wide and narrow, light and dark: no console error, no sideways scrolling, no
   * serious finding by axe-core. Leaves screenshots in target/screenshots.
   */
  void audit(String name) throws IOException {
    String axe;
    try (InputStream in = Browser.class.getResourceAsStream("/axe.min.js")) {
      axe = new String(in.readAllBytes(), UTF_8);
    }
    assertThat(driver.manage().logs().get("browser").getAll())
        .noneMatch(e -> e.getLevel().equals(Level.SEVERE));
    driver.executeScript(axe);
    Object tall =
        driver.executeScript(
            "scrollTo(0, 0); return Math.min(3000, document.body.scrollHeight + 500)");
    Path folder = Files.createDirectories(Cli.ROOT.resolve("app/target/screenshots"));
    for (String scheme : List.of("dark", "light")) {
      driver.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
      for (int width : new int[] {375, 1100}) {
        driver.executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", tall, "deviceScaleFactor", 1, "mobile", false));
        Files.write(
            folder.resolve(name + "-" + scheme + "-" + width + ".png"),
            driver.getScreenshotAs(OutputType.BYTES));
        assertThat((Long) driver.executeScript("return document.documentElement.scrollWidth"))
            .isLessThanOrEqualTo(width);
        if (scheme.equals("dark") == (width == 375)) {
          Object serious =
              driver.executeAsyncScript(
                  """
                  axe.run({preload: false}).then(r => arguments[0](r.violations
                    .filter(v => ['serious', 'critical'].includes(v.impact))
                    .map(v => v.id + ' ' + v.nodes[0].html)))
                  """);
          assertThat((List<?>) serious).as("axe-core, %s", scheme).isEmpty();
        }
      }
    }
  }

  @Override
  public void close() {
    driver.quit();
  }
}
