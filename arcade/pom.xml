<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pekoe</groupId>
    <artifactId>pekoe-game-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../game-parent</relativePath>
  </parent>
  <artifactId>pekoe-arcade</artifactId>
  <name>Pekoe arcade</name>
  <description>The games, built by the plugin as anyone's would be.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.pekoe</groupId>
        <artifactId>pekoe-maven-plugin</artifactId>
        <configuration>
          <root>${project.basedir}/..</root>
          <target>${project.basedir}/../target</target>
        </configuration>
      </plugin>
      <!-- The arcade's tests are in the module tests. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <!-- For the scripts. A goal on the command line would need an installed plugin, which may be stale. -->
  <profiles>
    <profile>
      <id>site</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.pekoe</groupId>
            <artifactId>pekoe-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>site</id>
                <phase>process-classes</phase>
                <goals><goal>package</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>play</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.pekoe</groupId>
            <artifactId>pekoe-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>play</id>
                <phase>process-classes</phase>
                <goals><goal>play</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>dev</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.pekoe</groupId>
            <artifactId>pekoe-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>dev</id>
                <phase>generate-resources</phase>
                <goals><goal>dev</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
