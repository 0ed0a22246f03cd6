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
  <artifactId>pekoe</artifactId>
  <name>Pekoe engine</name>
  <description>A small Java engine for web games. It is all that a game compiles against.</description>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <!-- Only so that Maven builds it first. -->
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${top}/src/main/java</sourceDirectory>
    <outputDirectory>${top}/target/classes</outputDirectory>
    <resources>
      <resource>
        <directory>${top}/src/main/webapp</directory>
        <targetPath>dev/pekoe/webapp</targetPath>
      </resource>
      <resource>
        <directory>${top}/src/main/resources</directory>
      </resource>
      <resource>
        <directory>${top}</directory>
        <targetPath>META-INF</targetPath>
        <includes><include>LICENSE</include></includes>
      </resource>
      <resource>
        <directory>${top}</directory>
        <targetPath>dev/pekoe/webapp</targetPath>
        <includes><include>NOTICE</include></includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc combine.self="override"/>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.pekoe</groupId>
              <artifactId>pekoe-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A checkout that was built at 0.2.0 has every module's classes here, and they would hide today's. -->
    <profile>
      <id>built-as-one-module</id>
      <activation>
        <file><exists>${basedir}/../target/classes/dev/pekoe/tools</exists></file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <version>3.4.1</version>
            <executions>
              <execution>
                <phase>initialize</phase>
                <goals><goal>clean</goal></goals>
                <configuration>
                  <filesets>
                    <fileset><directory>${top}/target/test-classes</directory></fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
