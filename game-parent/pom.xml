<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that games inherit nothing of the way that Pekoe itself is built. -->
  <groupId>dev.pekoe</groupId>
  <artifactId>pekoe-game-parent</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>
  <name>Pekoe game parent</name>
  <description>The parent of a game's POM. It sets the versions, the processor and the plugin.</description>
  <url>https://example.org/pekoe</url>
  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>The Pekoe authors</name>
    </developer>
  </developers>
  <scm>
    <url>https://example.org/pekoe</url>
    <connection>scm:git:https://example.org/pekoe.git</connection>
  </scm>

  <properties>
    <!-- Not project.version, which in a game is the game's own. -->
    <pekoe.version>0.3.0</pekoe.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.pekoe</groupId>
        <artifactId>pekoe</artifactId>
        <version>${pekoe.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pekoe</groupId>
        <artifactId>pekoe-testkit</artifactId>
        <version>${pekoe.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit.jupiter</groupId>
        <artifactId>junit-jupiter</artifactId>
        <version>5.14.5</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>dev.pekoe</groupId>
          <artifactId>pekoe-maven-plugin</artifactId>
          <version>${pekoe.version}</version>
          <executions>
            <execution>
              <id>prepare</id>
              <phase>initialize</phase>
              <goals><goal>prepare</goal></goals>
            </execution>
            <execution>
              <id>site</id>
              <phase>package</phase>
              <goals><goal>package</goal></goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <annotationProcessorPaths combine.children="append">
              <path>
                <groupId>dev.pekoe</groupId>
                <artifactId>pekoe-processor</artifactId>
                <version>${pekoe.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- Under the locale C, Java cannot open an asset with an accent in its name. -->
            <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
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
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
