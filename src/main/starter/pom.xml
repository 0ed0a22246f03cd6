<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>games</groupId>
  <artifactId>@id@</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <pekoe.version>@version:pekoe@</pekoe.version>
    <teavm.version>@version:teavm.version@</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pekoe</groupId>
      <artifactId>pekoe</artifactId>
      <version>${pekoe.version}</version>
    </dependency>

    <!-- For Pekoe's packager. Runtime scope keeps them out of the game's own reach. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>@version:jackson-databind@</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>@version:asm-commons@</version>
      <scope>runtime</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>@version:junit-jupiter@</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The processor writes the storage for each component. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>@version:maven-compiler-plugin@</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.pekoe</groupId>
              <artifactId>pekoe</artifactId>
              <version>${pekoe.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <!-- The scripts start the packager with this class path. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>@version:maven-dependency-plugin@</version>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>@version:maven-surefire-plugin@</version>
      </plugin>
    </plugins>
  </build>
</project>
