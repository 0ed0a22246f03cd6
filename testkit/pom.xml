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
  <artifactId>pekoe-testkit</artifactId>
  <name>Pekoe test kit</name>
  <description>Plays and checks a game on the JVM, with no browser.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For the readers of maps and sheets, and the determinism check. -->
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-build</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-classlib</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-tooling</artifactId>
        </exclusion>
        <exclusion>
          <groupId>ro.isdc.wro4j</groupId>
          <artifactId>wro4j-core</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- These pages hold the engine's API too. They are the ones that pekoe:javadoc shows. -->
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <executions>
          <execution>
            <id>javadoc</id>
            <goals><goal>jar</goal></goals>
          </execution>
        </executions>
        <configuration>
          <sourcepath>${project.build.sourceDirectory}${path.separator}${top}/src/main/java</sourcepath>
          <doctitle>Pekoe</doctitle>
          <windowtitle>Pekoe</windowtitle>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- scripts/api-diff builds the older jar, and names it. -->
    <profile>
      <id>api-diff</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <executions>
              <execution>
                <id>api</id>
                <phase>package</phase>
                <goals><goal>cmp</goal></goals>
              </execution>
            </executions>
            <configuration>
              <oldVersion><file><path>${api.baseline}</path></file></oldVersion>
              <newVersions>
                <dependency>
                  <groupId>dev.pekoe</groupId>
                  <artifactId>pekoe</artifactId>
                  <version>${project.version}</version>
                </dependency>
                <dependency>
                  <groupId>dev.pekoe</groupId>
                  <artifactId>pekoe-testkit</artifactId>
                  <version>${project.version}</version>
                </dependency>
              </newVersions>
              <parameter>
                <onlyModified>true</onlyModified>
                <ignoreMissingClasses>true</ignoreMissingClasses>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <!-- This is reported of a final class whose implementing methods are marked internal. -->
                <overrideCompatibilityChangeParameters>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                  <!-- And this of the final class Graphics, which implements its package-private superclass. -->
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ABSTRACT_ADDED_IN_SUPERCLASS</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                </overrideCompatibilityChangeParameters>
                <excludes>
                  <exclude>@dev.pekoe.internal.Internal</exclude>
                  <!-- Where 0.2.0 had that mark. -->
                  <exclude>@dev.pekoe.math.Internal</exclude>
                  <exclude>dev.pekoe.math.Internal</exclude>
                  <exclude>dev.pekoe.tools</exclude>
                  <exclude>*.internal</exclude>
                  <!-- The breaks that CHANGELOG.md lists. -->
                  <exclude>dev.pekoe.app.GameInfo#dailyMode(java.lang.String)</exclude>
                  <exclude>dev.pekoe.input.Action#secondPlayer()</exclude>
                  <exclude>dev.pekoe.web.Launcher#launch(dev.pekoe.app.Game)</exclude>
                </excludes>
              </parameter>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
