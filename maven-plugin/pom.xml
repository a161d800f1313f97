<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bakeoff</groupId>
    <artifactId>bakeoff-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bakeoff-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Bakeoff Maven plugin</name>
  <description>Cross-checks, races and gates a project's problems and JMH benchmarks.</description>

  <prerequisites>
    <maven>3.6.3</maven>
  </prerequisites>

  <properties>
    <plugin-tools.version>3.15.2</plugin-tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bakeoff</groupId>
      <artifactId>bakeoff-benchmarks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.9.10</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>bakeoff</goalPrefix>
          <extractors>java-annotations</extractors>
          <mojoDependencies>dev.bakeoff:none</mojoDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>real-builds</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <version>3.9.1</version>
            <configuration>
              <skipInstallation>${skipTests}</skipInstallation>
              <skipInvocation>${skipTests}</skipInvocation>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
              <settingsFile>src/it/settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <preBuildHookScript>commit</preBuildHookScript>
              <postBuildHookScript>check</postBuildHookScript>
              <streamLogsOnFailures>true</streamLogsOnFailures>
              <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dbakeoff.lock=bakeoff-plugin-test.lock</mavenOpts>
              <environmentVariables>
                <XDG_CACHE_HOME>${project.build.directory}/cache</XDG_CACHE_HOME>
              </environmentVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>install</goal>
                  <goal>run</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
