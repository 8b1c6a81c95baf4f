<?xml version="1.0" encoding="UTF-8"?>
<!-- Only gathers the jars that ../android.sh needs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.earshot</groupId>
  <artifactId>android-check</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency><groupId>org.robolectric</groupId><artifactId>robolectric</artifactId><version>4.14.1</version></dependency>
    <!-- Robolectric itself needs the newest Android that it knows, whichever it runs. -->
    <dependency><groupId>org.robolectric</groupId><artifactId>android-all</artifactId><version>15-robolectric-12650502</version></dependency>
    <dependency><groupId>org.robolectric</groupId><artifactId>android-all-instrumented</artifactId><version>8.0.0_r4-robolectric-r1-i7</version></dependency>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
    <dependency><groupId>com.android.tools</groupId><artifactId>r8</artifactId><version>8.5.35</version></dependency>
    <dependency><groupId>com.badlogicgames.gdx</groupId><artifactId>gdx</artifactId><version>1.14.2</version></dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-android</artifactId>
      <version>1.14.2</version>
      <type>aar</type>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
