package dev.bakeoff.app.internal.output;

import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;

/** The player with its recordings, as one file that opens offline. */
public final class StepPlayerPage {
  private StepPlayerPage() {}

  public static String of(List<StepRecording> recordings) {
    var page = new HtmlPage();
    String title =
        Words.list(recordings.stream().map(StepRecording::strategy).toList()) + ", step by step";
    page.begin(title, Resources.text("web/site.css") + Resources.text("web/player.css"));
    page.markup("<div id=\"player\"></div><noscript>The player needs JavaScript.</noscript>");
    // With no "<" in it, nothing in a source file or a value can end the element.
    page.markup(
        "<script type=\"application/json\" id=\"data\">"
            + Json.compact(recordings).replace("<", "\\u003c")
            + "</script>");
    page.markup("<script>" + Resources.text("web/pictures.js") + Resources.text("web/player.js"));
    page.markup(
        "mountPlayer(document.getElementById('player'), JSON.parse(document.getElementById('data').text));</script>");
    return page.end();
  }
}
