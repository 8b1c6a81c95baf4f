<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.earshot.samples</groupId>
    <artifactId>samples</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>survivors</artifactId>
  <description>Two heroes against 750 enemies: hundreds of hits a second, heard through cue counters.</description>

  <properties>
    <main.class>dev.earshot.samples.survivors.Survivors</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.earshot.samples</groupId>
      <artifactId>kit</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
