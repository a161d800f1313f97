package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.report.Conclusions;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.question.Conclusion;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Checks that the strategies of each problem agree with its reference. */
@Mojo(
    name = "verify",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class VerifyMojo extends BakeoffMojo {
  @Override
  Conclusion run(List<Path> classPath, Progress progress) {
    var request = new Request(problems(classPath, false), kit());
    fillIn(request);
    request.classPath = List.of(ClassPaths.join(classPath));
    var folder = new ResultFolder(out.toPath());
    Report report;
    try (var engine = new Engine(request, progress)) {
      report = Report.of(engine.verify());
    }
    var page = PlainPage.text();
    TextReport.checks(report, page);
    Conclusion conclusion = Conclusions.ofCheck(report);
    print(report, page, conclusion);
    folder.write("verify.json", Json.pretty(report));
    return conclusion;
  }
}
