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
  <artifactId>pekoe-bench</artifactId>
  <name>Pekoe benchmarks</name>
  <description>The benchmarks, which scripts/bench runs beside their peers.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-tests</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc combine.self="override"/>
          <annotationProcessors>dev.pekoe.tools.processor.ComponentProcessor</annotationProcessors>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Error Prone cannot share a path with the processor, so it compiles everything once more.
         That is done here, in the last module, which has all the others on its class path. -->
    <profile>
      <id>lint</id>
      <properties>
        <!-- Arrays in records are columns here, and are never compared. Ordinals index arrays and bits.
             Error Prone refuses the tag hidden on a method, where Javadoc takes it. -->
        <errorprone>-Xplugin:ErrorProne -Xep:ArrayRecordComponent:OFF -Xep:EnumOrdinal:OFF -Xep:InvalidBlockTag:OFF -XepOpt:NullAway:OnlyNullMarked=true</errorprone>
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
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:ExcludedFieldAnnotations=org.apache.maven.plugins.annotations.Parameter</arg>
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
