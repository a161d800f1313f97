package dev.bakeoff.app.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.app.internal.output.LessonFigures;
import dev.bakeoff.app.internal.output.Resources;
import dev.bakeoff.app.internal.tools.AnswerJson;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.report.Recommendation;
import dev.bakeoff.benchmarks.internal.report.VerdictText;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.values.ValuePrinter;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The HTTP API and the pages. Nothing that a request sends is compiled or run. */
public final class Server implements AutoCloseable {
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "css",
          "text/css",
          "js",
          "text/javascript",
          "json",
          "application/json");

  private static final List<String> FILES =
      List.of(
          "index.html",
          "sudoku.html",
          "knights.html",
          "theme.css",
          "site.css",
          "player.css",
          "report.css",
          "site.js",
          "model.js",
          "address.js",
          "editor.js",
          "sudoku.js",
          "knights.js",
          "pictures.js",
          "player.js",
          "lesson.js",
          "numbers.js",
          "openapi.json");

  private final Javalin javalin;
  private final String host;

  private final LessonRunner lessons = new LessonRunner();

  public Server(String host, int port) {

    this.host = host;
    this.javalin =
        Javalin.create(
            config -> {
              config.http.prefer405over404 = true;
              route(config.routes);
            });
    try {
      javalin.start(host, port);
    } catch (RuntimeException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new ToolFailure(
          "cannot listen on %s, port %d: %s; try another --port or --host"
              .formatted(host, port, requireNonNullElse(cause.getMessage(), "no such address")));
    }
  }

  private void route(RoutesConfig routes) {
    routes.before(
        ctx ->
            ctx.header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:")
                .header("X-Content-Type-Options", "nosniff"));
    FILES.forEach(file -> serve(routes, file));
    PageRenderer.LESSONS.forEach(file -> serve(routes, file));
    routes.post(
        "/api/sudoku/validate", ctx -> send(ctx, AnswerJson.of(RequestBodyReader.board(ctx))));
    routes.post(
        "/api/knights/check",
        ctx -> send(ctx, AnswerJson.of(RequestBodyReader.position(ctx).judge())));
    routes.post(
        "/page/sudoku", ctx -> send(ctx, BoardEditorJson.sudoku(RequestBodyReader.bytes(ctx))));
    routes.post(
        "/page/knights", ctx -> send(ctx, BoardEditorJson.knights(RequestBodyReader.bytes(ctx))));

    Run kings = LessonFigures.saved("kings");
    routes.post(
        "/page/record",
        ctx ->
            send(
                ctx,
                lessons.record(
                    query(ctx, "problem"),
                    query(ctx, "strategies"),
                    RequestBodyReader.bytes(ctx))));
    routes.post("/page/shrink", ctx -> send(ctx, lessons.shrinkingSteps(number(ctx, "seed"))));
    routes.post(
        "/page/choose",
        ctx ->
            send(
                ctx,
                Recommendation.of(
                    kings.admissible(), number(ctx, "size"), null, VerdictText::claim)));
    routes.exception(BadInputException.class, (e, ctx) -> problem(ctx, 400, e.getMessage()));
    routes.exception(
        IOException.class, (e, ctx) -> problem(ctx, 400, "the body could not be read"));
    byte[] missing = PageRenderer.render("missing.html").getBytes(UTF_8);
    routes.exception(HttpResponseException.class, (e, ctx) -> refuse(ctx, e, missing));
    routes.exception(Exception.class, (e, ctx) -> problem(ctx, 500, ValuePrinter.showThrown(e)));
  }

  private static void serve(RoutesConfig routes, String file) {
    String kind = file.substring(file.lastIndexOf('.') + 1);
    String text =
        switch (file) {
          case "theme.css", "report.css" -> HtmlPage.style(file);
          default ->
              kind.equals("html") ? PageRenderer.render(file) : Resources.text("web/" + file);
        };
    byte[] bytes = text.getBytes(UTF_8);
    String path =
        kind.equals("json") ? "/api/" + file : "/" + file.replaceAll("(index)?\\.html$", "");
    Handler handler = ctx -> ctx.contentType(TYPES.get(kind) + "; charset=utf-8").result(bytes);
    routes.get(path, handler);
    // Javalin's own answer to HEAD has the wrong type and length. Jetty leaves out the body.
    routes.head(path, handler);
  }

  /** A person at a wrong address gets a page. A program, and all of the API, gets JSON. */
  private static void refuse(Context ctx, HttpResponseException e, byte[] missingPage) {
    int status = e.getStatus();
    if (status == 405) {
      // Its one detail is the list of methods, under a name that varies with the request.
      ctx.header("Allow", String.join(", ", e.getDetails().values()));
    }
    if ((status == 404 || status == 405) && !ctx.path().startsWith("/api/")) {
      ctx.header("Vary", "Accept");
      if (requireNonNullElse(ctx.header("Accept"), "").contains("text/html")) {
        ctx.status(status).contentType("text/html; charset=utf-8").result(missingPage);
        return;
      }
    }
    // Javalin's words for a 404 name the method, and HEAD must have the length of GET.
    problem(ctx, status, status == 404 ? "there is nothing at " + ctx.path() : e.getMessage());
  }

  private static String query(Context ctx, String name) {
    return requireNonNullElse(ctx.queryParam(name), "");
  }

  private static long number(Context ctx, String name) {
    if (!query(ctx, name).matches("\\d{1,9}")) {
      throw new BadInputException(name + " must be a whole number of up to nine digits");
    }
    return Long.parseLong(query(ctx, name));
  }

  private static void send(Context ctx, Object answer) {
    ctx.contentType("application/json").result(Json.compact(answer).getBytes(UTF_8));
  }

  /** RFC 9457. */
  private static void problem(Context ctx, int status, @Nullable String detail) {
    record Details(String type, String title, int status, @Nullable String detail) {}
    var details =
        new Details("about:blank", HttpStatus.forStatus(status).getMessage(), status, detail);
    ctx.status(status)
        .contentType("application/problem+json")
        .result(Json.compact(details).getBytes(UTF_8));
  }

  public String url() {
    return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + javalin.port() + "/";
  }

  @Override
  public void close() {
    javalin.stop();
  }
}
