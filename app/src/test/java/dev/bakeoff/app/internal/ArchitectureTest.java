package dev.bakeoff.app.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses KIT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.bakeoff");

  private static final String[] BUILT_IN = {
    "dev.bakeoff.sudoku..",
    "dev.bakeoff.knights..",
    "dev.bakeoff.sorting..",
    "dev.bakeoff.unionfind..",
    "dev.bakeoff.substring..",
    "dev.bakeoff.internal.."
  };

  @Test
  void onlyTheAppJoinsTheModules() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("core")
        .definedBy("dev.bakeoff.core..")
        .layer("strategies")
        .definedBy(BUILT_IN)
        .layer("benchmarks")
        .definedBy("dev.bakeoff.benchmarks..")
        .layer("app")
        .definedBy("dev.bakeoff.app..")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("strategies")
        .mayOnlyAccessLayers("core")
        .whereLayer("benchmarks")
        .mayOnlyAccessLayers("core")
        .check(KIT);
  }

  /** The public packages are left out: a builder names the internal types that it is made of. */
  @Test
  void internalPackagesHaveNoCycle() {
    slices().matching("dev.bakeoff.(*).internal.(**)").should().beFreeOfCycles().check(KIT);
    slices().matching("dev.bakeoff.internal.(**)").should().beFreeOfCycles().check(KIT);
  }

  @Test
  void onlyOnePlaceKnowsTheFrozenJudge() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..internal.legacy..")
        .and()
        .doNotHaveSimpleName("Judges")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..internal.legacy..")
        .check(KIT);
  }

  @Test
  void theCommandLineEntersWhereALibraryUserDoes() {
    noClasses()
        .that()
        .resideInAPackage("dev.bakeoff.app..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.schedule..", "..internal.fork..", "..internal.verify..")
        .orShould()
        .dependOnClassesThat()
        .haveSimpleName("Request")
        .check(KIT);
  }

  @Test
  void builtInProblemsUseOnlyWhatAUsersCould() {
    noClasses()
        .that()
        .resideInAnyPackage(BUILT_IN)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.bakeoff.core.internal..")
        .check(KIT);
  }

  @Test
  void librariesStayInTheirModules() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.bakeoff.app..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", "io.javalin..")
        .check(KIT);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.bakeoff.benchmarks..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.openjdk..")
        .check(KIT);
  }

  @Test
  void aChildNeedsNoLibraryThatTheUsersMayDisplace() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.bakeoff.core..", "..internal.child..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.fasterxml..", "it.unimi..", "org.eclipse..")
        .check(KIT);
  }

  @Test
  void analysisTouchesNoFileAndNoClock() {
    noClasses()
        .that()
        .resideInAnyPackage("..internal.stats..", "..internal.analysis..", "..internal.question..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.nio..", "java.time..")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .check(KIT);
  }
}
