<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.bakeoff</groupId>
  <artifactId>bakeoff-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Bakeoff</name>
  <description>Checks that implementations agree, races them under JMH, and says which to ship.</description>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>
  <url>${release.url}</url>
  <scm child.scm.url.inherit.append.path="false" child.scm.connection.inherit.append.path="false">
    <url>${release.url}</url>
    <connection>scm:git:${release.url}</connection>
  </scm>
  <developers>
    <developer>
      <name>The Bakeoff maintainers</name>
    </developer>
  </developers>

  <modules>
    <module>core</module>
    <module>strategies</module>
    <module>benchmarks</module>
    <module>app</module>
    <module>maven-plugin</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <commons-csv.version>1.14.1</commons-csv.version>
    <commons-io.version>2.20.0</commons-io.version>
    <jackson.version>2.22.1</jackson.version>
    <jmh.version>1.37</jmh.version>
    <jol.version>0.17</jol.version>
    <!-- Shrinking outside a test uses a method that jqwik marks internal: see ArbitraryShrinker. -->
    <jqwik.version>1.9.3</jqwik.version>
    <!-- Most tests end before an optimising compiler would have paid for itself. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <!-- The address of the public repository, given with -D at a release. -->
    <release.url></release.url>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <!-- A child JVM lives for a second, and would spend a tenth of it linking these. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- A test that races, or waits for a hang, leaves a core idle. -->
            <forkCount>1.5C</forkCount>
            <!-- So that the longest classes do not come last, and run with a core idle. -->
            <runOrder>reversealphabetical</runOrder>
            <systemPropertyVariables>
              <bakeoff.root>${project.basedir}/..</bakeoff.root>
              <!-- No test asserts a speed, so races in different forks need not take turns. -->
              <bakeoff.lock>${project.build.directory}/race-${surefire.forkNumber}.lock</bakeoff.lock>
            </systemPropertyVariables>
            <environmentVariables>
              <XDG_CACHE_HOME>${project.build.directory}/cache</XDG_CACHE_HOME>
            </environmentVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <!-- Run on demand: see docs/architecture.md. -->
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <configuration>
            <targetClasses>dev.bakeoff.core.internal.stats.*,dev.bakeoff.core.internal.analysis.*,dev.bakeoff.core.internal.question.*,dev.bakeoff.sudoku.ThreePassMap,dev.bakeoff.sudoku.UsedArrays,dev.bakeoff.sudoku.Bitmask,dev.bakeoff.sudoku.Swar,dev.bakeoff.sudoku.*Kernel,dev.bakeoff.knights.*Marks,dev.bakeoff.knights.Neighbours,dev.bakeoff.knights.VectorScan,dev.bakeoff.knights.ScanKernel,dev.bakeoff.knights.Window,dev.bakeoff.knights.Rules</targetClasses>
            <targetTests>dev.bakeoff.*</targetTests>
            <excludedTestClasses>*SimulatedRacesTest,*VectorWidthsTest,*ReaderTest,*CrossCheckTest,*ValuesTest</excludedTestClasses>
            <jvmArgs>--add-modules=jdk.incubator.vector,-Djqwik.database=,-Djqwik.shrinking.default=OFF</jvmArgs>
            <outputFormats>HTML,CSV</outputFormats>
            <threads>2</threads>
            <timeoutConstant>1500</timeoutConstant>
          </configuration>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- On unless -Dquick, which ./bakeoff passes so that it starts sooner. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing</arg>
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.bakeoff -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,org.apache.maven.plugins.annotations.Parameter</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-test-sources/.* -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=dev.bakeoff</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.5.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/**/*.java</include>
                  <include>examples/**/*.java</include>
                  <include>exercises/**/*.java</include>
                  <include>baselines/**/*.java</include>
                </includes>
                <googleJavaFormat>
                  <version>1.28.0</version>
                </googleJavaFormat>
                <replace>
                  <name>JBang's spelling</name>
                  <search>// DEPS com.</search>
                  <replacement>//DEPS com.</replacement>
                </replace>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- What a Maven repository asks for: see docs/architecture.md. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.3</version>
            <configuration>
              <excludePackageNames>*.internal,*.internal.*,*.jmh_generated</excludePackageNames>
              <additionalOptions>--add-modules=jdk.incubator.vector</additionalOptions>
              <doclint>all,-missing</doclint>
              <detectOfflineLinks>false</detectOfflineLinks>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <!-- Each published pom stands alone, with its address filled in. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.7.3</version>
            <configuration>
              <flattenMode>ossrh</flattenMode>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>flatten</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
