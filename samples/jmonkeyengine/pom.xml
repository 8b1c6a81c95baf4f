<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.earshot.samples</groupId>
    <artifactId>samples</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>jmonkeyengine</artifactId>
  <description>A jMonkeyEngine application whose sound is Earshot's.</description>

  <properties>
    <main.class>dev.earshot.samples.jmonkeyengine.Hangar</main.class>
  </properties>

  <!-- Lifts Earshot's LWJGL modules to the version that jMonkeyEngine brings. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.3.6</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>3.9.0-stable</version>
    </dependency>
    <!-- Only for the key that plays the Ogg file through jMonkeyEngine's own audio. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-jogg</artifactId>
      <version>3.9.0-stable</version>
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
