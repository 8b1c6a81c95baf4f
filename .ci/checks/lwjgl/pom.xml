<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.earshot.checks</groupId>
  <artifactId>lwjgl</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Resolves Earshot as a game does that sets its own LWJGL version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>${lwjgl.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.earshot</groupId>
      <artifactId>earshot</artifactId>
      <version>${earshot.version}</version>
    </dependency>
  </dependencies>
</project>
