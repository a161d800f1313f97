package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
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
    var folder = new ResultFolder(out.toPath());
    CommandResult result =
        bakeoff(problems(classPath, false), kit(), progress)
            .classPath(classPath.toArray(Path[]::new))
            .verify()
            .result();
    var page = PlainPage.text();
    TextReport.checks(result.report(), page);
    print(result, page);
    folder.write("verify.json", Json.pretty(result.report()));
    return result.conclusion();
  }
}
