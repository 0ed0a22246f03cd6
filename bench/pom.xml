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
</project>
