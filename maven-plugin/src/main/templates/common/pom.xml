<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pekoe</groupId>
    <artifactId>pekoe-game-parent</artifactId>
    <version>${project.version}</version>
    <relativePath/>
  </parent>
  <groupId>games</groupId>
  <artifactId>@id@</artifactId>
  <version>1.0</version>

  <dependencies>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.pekoe</groupId>
        <artifactId>pekoe-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
