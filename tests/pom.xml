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
</project>
