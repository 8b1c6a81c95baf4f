<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>shrunk</artifactId>
  <version>1</version>
  <description>Gathers a game's libraries, and apart from them ProGuard, which has the scope provided.</description>

  <dependencies>
    <dependency><groupId>dev.earshot</groupId><artifactId>earshot</artifactId><version>${earshot.version}</version></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><version>3.3.3</version></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><version>3.3.3</version><classifier>natives-linux</classifier></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><version>3.3.3</version><classifier>natives-linux-arm64</classifier></dependency>
    <dependency><groupId>com.guardsquare</groupId><artifactId>proguard-base</artifactId><version>7.7.0</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>libs</id>
            <phase>validate</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration><includeScope>runtime</includeScope><outputDirectory>libs</outputDirectory></configuration>
          </execution>
          <execution>
            <id>proguard</id>
            <phase>validate</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration><includeScope>provided</includeScope><outputDirectory>proguard</outputDirectory></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
