<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pekoe</groupId>
    <artifactId>pekoe-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>pekoe-tests</artifactId>
  <name>Pekoe tests</name>
  <description>The tests of every module, which are in src/test.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- These need a built site and a browser. scripts/test gets both, and runs them all. -->
    <tests.left.out>browser</tests.left.out>
    <selenium.version>4.53.0</selenium.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-arcade</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-testkit</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-processor</artifactId>
      <version>${project.version}</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>${selenium.version}</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>${selenium.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <testSourceDirectory>${top}/src/test/java</testSourceDirectory>
    <testOutputDirectory>${top}/target/test-classes</testOutputDirectory>
    <testResources>
      <testResource>
        <directory>${top}/src/test/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc combine.self="override"/>
          <annotationProcessors>dev.pekoe.tools.processor.ComponentProcessor</annotationProcessors>
        </configuration>
      </plugin>
      <!-- For the scripts that start a program of their own. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${top}/target/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>test</phase>
          </execution>
        </executions>
        <configuration>
          <workingDirectory>${top}</workingDirectory>
          <reportsDirectory>${top}/target/surefire-reports</reportsDirectory>
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
          <!-- With a JVM on each core, the plainest collector costs least. -->
          <argLine>-Xmx3g -Xms768m -XX:+UseSerialGC -Djava.awt.headless=true</argLine>
          <forkCount>2</forkCount>
          <!-- This starts the longest tests early, so both JVMs end together. -->
          <runOrder>reversealphabetical</runOrder>
          <trimStackTrace>true</trimStackTrace>
          <excludedGroups>${tests.left.out}</excludedGroups>
        </configuration>
      </plugin>
      <!-- The benchmarks borrow the tests' helpers, and Maven asks for them even when it skips tests. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>test-jar</goal></goals>
            <configuration>
              <skip>false</skip>
              <includes><include>dev/pekoe/testing/**</include></includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Error Prone cannot share a path with the processor, so it compiles everything once more. -->
    <profile>
      <id>lint</id>
      <properties>
        <!-- Arrays in records are columns here, and are never compared. Ordinals index arrays and bits. -->
        <errorprone>-Xplugin:ErrorProne -Xep:ArrayRecordComponent:OFF -Xep:EnumOrdinal:OFF -XepOpt:NullAway:OnlyNullMarked=true</errorprone>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.apache.maven</groupId>
          <artifactId>maven-core</artifactId>
          <version>${maven.api.version}</version>
          <scope>provided</scope>
        </dependency>
        <dependency>
          <groupId>org.apache.maven.plugin-tools</groupId>
          <artifactId>maven-plugin-annotations</artifactId>
          <version>${plugin.tools.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>lint-sources</id>
                <phase>process-test-classes</phase>
                <goals><goal>testCompile</goal></goals>
                <configuration>
                  <proc>none</proc>
                  <compileSourceRoots>
                    <root>${top}/src/main/java</root>
                    <root>${top}/processor/src/main/java</root>
                    <root>${top}/build/src/main/java</root>
                    <root>${top}/testkit/src/main/java</root>
                    <root>${top}/maven-plugin/src/main/java</root>
                    <root>${top}/arcade/src/main/java</root>
                    <root>${top}/bench/src/test/java</root>
                  </compileSourceRoots>
                  <generatedTestSourcesDirectory>${project.build.directory}/lint/generated</generatedTestSourcesDirectory>
                  <outputDirectory>${project.build.directory}/lint/sources</outputDirectory>
                  <compilerArgs combine.self="override">
                    <arg>-Xlint:all</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
              <execution>
                <id>lint-tests</id>
                <phase>process-test-classes</phase>
                <goals><goal>testCompile</goal></goals>
                <configuration>
                  <proc>none</proc>
                  <compileSourceRoots><root>${top}/src/test/java</root></compileSourceRoots>
                  <generatedTestSourcesDirectory>${project.build.directory}/lint/generated</generatedTestSourcesDirectory>
                  <outputDirectory>${project.build.directory}/lint/tests</outputDirectory>
                  <compilerArgs combine.self="override">
                    <arg>-Xlint:all</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
