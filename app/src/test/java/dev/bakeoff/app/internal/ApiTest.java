package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bakeoff.app.internal.web.Server;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiTest {
  private static final String SUDOKU = "api/sudoku/validate";
  private static final String KNIGHTS = "api/knights/check";
  private static final String EMPTY = ".........\n".repeat(9);
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static Server server;

  record Exchange(String route, String type, String body, int status, String answer) {
    void check() throws IOException, InterruptedException {
      var request =
          HttpRequest.newBuilder(URI.create(server.url() + route))
              .header("Content-Type", type)
              .POST(HttpRequest.BodyPublishers.ofString(body))
              .build();
      HttpResponse<String> response = CLIENT.send(request, HttpResponse.BodyHandlers.ofString());
      assertThat(response.body()).contains(answer);
      assertThat(response.statusCode()).isEqualTo(status);
      assertThat(response.headers().firstValue("Content-Type").orElseThrow())
          .startsWith(status == 200 ? "application/json" : "application/problem+json");
    }

    @Override
    public String toString() {
      return status + " " + answer;
    }
  }

  @BeforeAll
  static void start() {
    server = new Server("127.0.0.1", 0);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  static List<Exchange> exchanges() {
    String json = "application/json";
    String text = "text/plain";
    return List.of(
        new Exchange(SUDOKU, text, EMPTY, 200, "{\"valid\":true,\"violations\":[]}"),
        new Exchange(
            SUDOKU,
            text,
            ToolsTest.TWO_BOXES.replaceAll(".{9}", "$0\n"),
            200,
            "\"box\",\"index\":2,\"value\":3"),
        new Exchange(
            SUDOKU,
            json,
            "{\"board\": \"" + EMPTY.replace("\n", "\\n") + "\"}",
            200,
            "\"valid\":true"),
        new Exchange(SUDOKU, text, EMPTY.substring(10), 400, "ends after 8"),
        new Exchange(SUDOKU, text, "x" + EMPTY.substring(1), 400, "row 1, column 1"),
        new Exchange(SUDOKU, json, "{\"board\": 5}", 400, "as a string"),
        new Exchange(SUDOKU, json, "{\"board\": \"", 400, "cut short"),
        new Exchange(SUDOKU, json, "", 400, "expected one object"),
        new Exchange(
            KNIGHTS,
            json,
            "{\"king\":[0,0],\"knights\":[[-1,-1],[-1,0],[1,0],[1,1]]}",
            200,
            "{\"status\":\"stalemate\",\"checkers\":[],\"escapes\":[]}"),
        new Exchange(
            KNIGHTS,
            json,
            "{\"king\":[4,3],\"knights\":[[5,5]]}",
            200,
            "\"check\",\"checkers\":[[5,5]]"),
        new Exchange(
            KNIGHTS, json, "{\"king\":[0,0],\"knights\":[]}".repeat(2), 400, "one position"),
        new Exchange(KNIGHTS, json, "{\"a\":" + "[".repeat(1_000), 400, "nested deeper"),
        new Exchange("api/nothing", json, "", 404, "\"status\":404"));
  }

  @ParameterizedTest
  @MethodSource("exchanges")
  void answers(Exchange exchange) throws Exception {
    exchange.check();
  }

  @Test
  void aBodyMayBeOneMebibyteAndNoMore() throws Exception {
    String full = EMPTY + "\n".repeat((1 << 20) - EMPTY.length());
    new Exchange(SUDOKU, "text/plain", full, 200, "\"valid\":true").check();
    new Exchange(SUDOKU, "text/plain", full + "\n", 413, "1 MiB").check();
    new Exchange(KNIGHTS, "application/json", full.repeat(5), 413, "1 MiB").check();
  }

  @Test
  void theDescriptionNamesEveryRoute() throws IOException {
    try (InputStream in = URI.create(server.url() + "api/openapi.json").toURL().openStream()) {
      assertThat(new ObjectMapper().readTree(in).get("paths").fieldNames())
          .toIterable()
          .contains("/" + SUDOKU, "/" + KNIGHTS);
    }
  }

  private static HttpResponse<String> send(String method, String route, String accept, String body)
      throws IOException, InterruptedException {
    var request =
        HttpRequest.newBuilder(URI.create(server.url() + route))
            .header("Accept", accept)
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  @ParameterizedTest
  @CsvSource({
    "GET, api/sudoku/validate, */*, POST",
    "PUT, api/knights/check, application/json, POST",
    "GET, page/sudoku, text/html, POST",
    "POST, sudoku, */*, 'GET, HEAD'",
    "DELETE, api/openapi.json, text/html, 'GET, HEAD'"
  })
  void aWrongMethodIsToldTheRightOnes(String method, String route, String accept, String allowed)
      throws Exception {
    HttpResponse<String> response = send(method, route, accept, "");

    assertThat(response.statusCode()).isEqualTo(405);
    assertThat(response.headers().allValues("Allow")).containsExactly(allowed);
  }

  @ParameterizedTest
  @CsvSource({
    "'', text/html, 200, text/html",
    "lessons/lies, text/html, 200, text/html",
    "site.js, */*, 200, text/javascript",
    "api/openapi.json, */*, 200, application/json",
    "soduku, text/html, 404, text/html",
    "soduku, */*, 404, application/problem+json",
    "api/nothing, text/html, 404, application/problem+json",
    "api/knights/check, text/html, 405, application/problem+json"
  })
  void headMatchesGet(String route, String accept, int status, String type) throws Exception {
    HttpResponse<String> get = send("GET", route, accept, "");
    HttpResponse<String> head = send("HEAD", route, accept, "");

    assertThat(List.of(get.statusCode(), head.statusCode())).containsOnly(status);
    assertThat(get.headers().firstValue("Content-Type").orElseThrow()).startsWith(type);
    for (String name : List.of("Content-Type", "Content-Length", "Allow")) {
      assertThat(head.headers().allValues(name)).isEqualTo(get.headers().allValues(name));
    }
  }

  static List<String> layoutsWithABadCell() {
    String rows = "53a.7....\n" + EMPTY.substring(10);
    String lists =
        rows.replace('.', '0').replaceAll("\\w(?=\\w)", "$0, ").replaceAll(".+", "[$0],");
    return List.of(
        rows,
        "Grid 01\n" + rows.replace('.', '0'),
        rows.replace('.', '_'),
        "17," + rows.replace("\n", "") + ",hard",
        "+---+---+---+\n" + rows.replaceAll(".{3}", "|$0") + "+---+---+---+",
        rows.replaceAll(".(?=.)", "$0\t").replace(".", ""),
        "[" + lists + "]",
        "[" + lists.replace("\n", "") + "]");
  }

  @ParameterizedTest
  @MethodSource("layoutsWithABadCell")
  void thePageIsToldWhereABadCellStands(String text) throws Exception {
    var answer = new ObjectMapper().readTree(send("POST", "page/sudoku", "*/*", text).body());

    assertThat(answer.fieldNames()).toIterable().containsOnly("error", "board");
    assertThat(answer.get("board").toString())
        .isEqualTo("[\"5\",\"3\",\"a\",\".\",\"7\"" + ",\".\"".repeat(76) + "]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1234567a\n9123456789\n", "1234\n123456789\n1234\n123456789\n"})
  void rowsOfTheWrongLengthDoNotMakeAGrid(String start) throws Exception {
    String text = start + EMPTY.substring(20);

    assertThat(send("POST", "page/sudoku", "*/*", text).body())
        .contains("\"error\"")
        .doesNotContain("\"board\"");
  }

  @Test
  void aPortInUseIsExplained() {
    assertThat(Cli.run("serve", "--port", URI.create(server.url()).getPort()).exits(3).err())
        .contains("--port");
  }

  /** Pass -Dbakeoff.requests=100000 for the full load. */
  @Test
  @Tag("slow")
  void sixtyFourClientsEachGetTheirOwnAnswers() throws Exception {
    List<Exchange> mix = exchanges();
    int total = Integer.getInteger("bakeoff.requests", 3_200);
    var sent = new AtomicInteger();
    Callable<Integer> client =
        () -> {
          int done = 0;
          for (int i = sent.getAndIncrement(); i < total; i = sent.getAndIncrement(), done++) {
            mix.get(i % mix.size()).check();
          }
          return done;
        };
    ExecutorService clients = Executors.newFixedThreadPool(64);
    int answered = 0;
    try {
      for (Future<Integer> done :
          clients.invokeAll(Collections.nCopies(64, client), 5, TimeUnit.MINUTES)) {
        answered += done.get();
      }
    } finally {
      clients.shutdownNow();
    }
    assertThat(answered).isEqualTo(total);
  }
}
