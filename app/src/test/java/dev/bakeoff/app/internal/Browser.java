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
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real browser. Without one a test is skipped, unless BAKEOFF_NEEDS_BROWSER is set. */
final class Browser implements AutoCloseable {
  private static Browser chromium;

  final RemoteWebDriver driver;

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
    driver.manage().timeouts().scriptTimeout(Await.GIVE_UP);
  }

  /**
   * Chromium, which alone can list requests and audit a page. It is slow to start, so the tests of
   * a JVM share one, and do not close it.
   */
  static Browser chromium() {
    if (chromium == null) {
      chromium = new Browser(startChromium());
      Runtime.getRuntime().addShutdownHook(new Thread(chromium::close));
    }
    chromium.driver.get("about:blank");
    chromium.errors();
    chromium.resize(1100, 900);
    chromium.emulate("screen", "light");
    return chromium;
  }

  static Browser firefox() {
    var options = new FirefoxOptions().setBinary(program("firefox")).addArguments("-headless");
    for (String background :
        List.of(
            "network.captive-portal-service.enabled",
            "network.connectivity-service.enabled",
            "browser.region.update.enabled",
            "browser.safebrowsing.malware.enabled",
            "browser.safebrowsing.phishing.enabled",
            "browser.newtabpage.enabled",
            "extensions.getAddons.cache.enabled",
            "extensions.systemAddon.update.enabled",
            "media.gmp-manager.updateEnabled",
            "app.normandy.enabled",
            "datareporting.healthreport.uploadEnabled",
            "dom.push.connection.enabled")) {
      options.addPreference(background, false);
    }
    // Whatever those leave on can look up no host. The server under test has a numeric address.
    options.addPreference("network.dns.disabled", true);
    var service =
        new GeckoDriverService.Builder().usingDriverExecutable(program("geckodriver").toFile());
    quietSelenium();
    return new Browser(new FirefoxDriver(service.build(), options));
  }

  private static ChromeDriver startChromium() {
    var options =
        new ChromeOptions()
            .setBinary(program("chromium", "chromium-browser", "google-chrome").toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--disable-extensions",
        // What these prepare for a user is half of the processor time of opening a page.
        "--disable-features=SpareRendererForSitePerProcess,RenderDocument,OptimizationHints,"
            + "Translate,AutofillServerCommunication,WebUIOmniboxPopup,WebUIOmniboxAimPopup");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    var service =
        new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver").toFile());
    quietSelenium();
    return new ChromeDriver(service.build(), options);
  }

  private static void quietSelenium() {
    java.util.logging.Logger.getLogger("").getHandlers()[0].setLevel(Level.SEVERE);
  }

  /** Selenium is always given a path, as it would otherwise download a browser. */
  private static Path program(String... names) {
    Optional<Path> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    String absent = names[0] + " is not on the PATH";
    if (found.isEmpty()) {
      assertThat(System.getenv("BAKEOFF_NEEDS_BROWSER")).as(absent).isNull();
      System.out.println("Skipping a browser test: " + absent + ".");
    }
    assumeTrue(found.isPresent(), absent);
    return found.get();
  }

  /** Loads the page afresh, even if it is open already. */
  void open(String url) {
    if (driver.getCurrentUrl().startsWith(url.replaceFirst("#.*", ""))) {
      driver.get("about:blank");
    }
    if (driver instanceof ChromeDriver) {
      requests();
    }
    driver.get(url);
  }

  /** Sets the size of the page, in CSS pixels. */
  void resize(int width, long height) {
    ((ChromeDriver) driver)
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** The medium is "screen" or "print". */
  void emulate(String medium, String scheme) {
    ((ChromeDriver) driver)
        .executeCdpCommand(
            "Emulation.setEmulatedMedia",
            Map.of(
                "media",
                medium,
                "features",
                List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /**
   * The text of each element for which this JavaScript expression, of {@code e} and its {@code
   * box}, holds.
   */
  List<?> where(String selector, String condition) {
    return (List<?>)
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].filter(e => (box => %s)(e.getBoundingClientRect())).map(e => e.textContent)"
                .formatted(condition),
            selector);
  }

  /** The errors on the console since the last call. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  /** What a field holds. */
  String value(String selector) {
    return String.valueOf(find(selector).getDomProperty("value"));
  }

  /** Replaces all of the text box at once, as a paste does. */
  void replaceText(String text) {
    driver.executeScript(
        """
        const box = document.getElementById('text');
        box.focus();
        box.value = arguments[0];
        box.dispatchEvent(new InputEvent('input', {inputType: 'insertFromPaste', bubbles: true}));
        """,
        text);
  }

  /** Pastes into an element whose own script takes what is pasted. */
  void paste(String selector, String text) {
    driver.executeScript(
        """
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', arguments[1]);
        arguments[0].dispatchEvent(new ClipboardEvent('paste', {clipboardData, cancelable: true}));
        """,
        find(selector),
        text);
  }

  /** Types as an input method does, which first shows its text and then commits it. */
  void compose(String text) {
    var chrome = (ChromeDriver) driver;
    chrome.executeCdpCommand(
        "Input.imeSetComposition", Map.of("text", text, "selectionStart", 1, "selectionEnd", 1));
    chrome.executeCdpCommand("Input.insertText", Map.of("text", text));
  }

  boolean inSight(String selector) {
    return (Boolean)
        driver.executeScript(
            """
            const box = arguments[0].getBoundingClientRect();
            return box.top >= 0 && box.bottom <= innerHeight;
            """,
            find(selector));
  }

  /** Holds back the page's requests from now on, until {@link #release} lets them go. */
  void holdRequests() {
    driver.executeScript(
        """
        const send = fetch;
        window.held = [];
        window.fetch = (...request) => new Promise((resolve) => held.push(async () => {
          const response = await send(...request);
          const body = await response.json();
          resolve({ok: response.ok, status: response.status, json: () => body});
        }));
        """);
  }

  /** Returns once the page has dealt with the answer to a held request, counted from 0. */
  void release(int request) {
    driver.executeAsyncScript("held[arguments[0]]().then(() => setTimeout(arguments[1]))", request);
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
    Await.until(
        () -> find(selector).getText().contains(text),
        () -> "%s never said '%s', but: %s".formatted(selector, text, find(selector).getText()));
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
   * serious finding by axe-core. With -Dscreenshots, leaves pictures of it in target/screenshots.
   */
  void audit(String name) throws IOException {
    String axe;
    try (InputStream in = Browser.class.getResourceAsStream("/axe.min.js")) {
      axe = new String(in.readAllBytes(), UTF_8);
    }
    assertThat(errors()).isEmpty();
    driver.executeScript(axe);
    for (String scheme : List.of("dark", "light")) {
      emulate("screen", scheme);
      for (int width : new int[] {320, 1100}) {
        resize(width, 900);
        assertThat((Long) driver.executeScript("return document.documentElement.scrollWidth"))
            .isLessThanOrEqualTo(width);
        if (Boolean.getBoolean("screenshots")) {
          screenshot(name + "-" + scheme + "-" + width, width);
        }
        if (scheme.equals("dark") == (width == 320)) {
          Object serious =
              driver.executeAsyncScript(
                  """
                  axe.run({preload: false, resultTypes: ['violations']}).then(r => arguments[0](r.violations
                    .filter(v => ['serious', 'critical'].includes(v.impact))
                    .map(v => v.id + ' ' + v.nodes[0].html)))
                  """);
          assertThat((List<?>) serious).as("axe-core, %s", scheme).isEmpty();
        }
      }
    }
  }

  private void screenshot(String name, int width) throws IOException {
    resize(
        width,
        (Long)
            driver.executeScript(
                "scrollTo(0, 0); return Math.min(3000, document.body.scrollHeight + 500)"));
    Path folder = Files.createDirectories(Cli.ROOT.resolve("app/target/screenshots"));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
