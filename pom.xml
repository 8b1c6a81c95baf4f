<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.earshot</groupId>
  <artifactId>earshot</artifactId>
  <version>1.1.0</version>
  <name>Earshot</name>
  <description>Game audio for the JVM, where sound is data.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <!-- The lowest version that a supported host pins. -->
    <lwjgl.version>3.3.3</lwjgl.version>
    <gdx.version>1.14.2</gdx.version>
    <jme.version>3.9.0-stable</jme.version>
    <!-- Tests that take many seconds in JVMs of their own. .ci/run has them; so does -DexcludedGroups=none. -->
    <excludedGroups>slow</excludedGroups>
    <!-- JVMs and not threads, since tests count allocations and listen to the log. -->
    <forkCount>2</forkCount>
    <!-- Enum ordinals index arrays on the audio thread; they are never stored. -->
    <errorprone>-Xplugin:ErrorProne -Xep:EnumOrdinal:OFF</errorprone>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>${lwjgl.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.1</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <!-- Kotlin before 2.2 cannot compile against 1.10.9. -->
      <version>1.10.8</version>
      <!-- Its Gradle metadata asks for Kotlin's library, which only its Kotlin extensions need. -->
      <exclusions>
        <exclusion><groupId>org.jetbrains.kotlin</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.20.1</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>

    <!-- Natives come at runtime scope, so one dependency line makes sound on every desktop. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
    </dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-linux</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-linux-arm64</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-macos</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-macos-arm64</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-windows</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><classifier>natives-windows-arm64</classifier><scope>runtime</scope></dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-openal</artifactId>
    </dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-linux</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-linux-arm64</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-macos</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-macos-arm64</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-windows</classifier><scope>runtime</scope></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-openal</artifactId><classifier>natives-windows-arm64</classifier><scope>runtime</scope></dependency>

    <!-- Optional: inside the command-line jar, never inherited by a game. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opus</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-linux</classifier><scope>runtime</scope><optional>true</optional></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-linux-arm64</classifier><scope>runtime</scope><optional>true</optional></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-macos</classifier><scope>runtime</scope><optional>true</optional></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-macos-arm64</classifier><scope>runtime</scope><optional>true</optional></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-windows</classifier><scope>runtime</scope><optional>true</optional></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opus</artifactId><classifier>natives-windows-arm64</classifier><scope>runtime</scope><optional>true</optional></dependency>

    <!-- Provided by a libGDX game: in neither jar, and never inherited. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
    <!-- The last that is a jar, which Maven needs. .ci/checks/android.sh runs on the current one. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-android</artifactId>
      <version>1.10.0</version>
      <scope>provided</scope>
      <optional>true</optional>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>

    <!-- Android 8.0, API 26: only to compile against. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>8.0.0_r4-robolectric-r1</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>org.codehaus.mojo</groupId>
      <artifactId>animal-sniffer</artifactId>
      <version>1.28</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.6</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>

    <!-- A jMonkeyEngine game brings its own; no other game inherits it, and the command-line jar leaves it out. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>${jme.version}</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
    <!-- Only its OpenAL bindings, for the contract test. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>recipes</directory>
        <targetPath>dev/earshot/recipes</targetPath>
      </resource>
      <resource>
        <directory>${project.basedir}</directory>
        <includes><include>LICENSE</include></includes>
        <targetPath>META-INF/earshot</targetPath>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.4.1</version>
        <executions>
          <!-- A descriptor left by the last build would put javac into module mode. -->
          <execution>
            <id>drop-module-descriptor</id>
            <phase>initialize</phase>
            <goals><goal>clean</goal></goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}</directory>
                  <includes><include>module-info.class</include></includes>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes><exclude>module-info.java</exclude></excludes>
              <!-- Else javac finds the excluded descriptor by itself. -->
              <compilerArgument>--source-path=${project.build.directory}/generated-sources</compilerArgument>
              <!-- Else a cold JVM generates classes for each shape of string that a game's start joins. -->
              <compilerArgs><arg>-XDstringConcat=inline</arg></compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
          <!-- Apart, because JOML's module names the incubating vector module, which fails -Werror. -->
          <execution>
            <id>module-descriptor</id>
            <phase>prepare-package</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <includes><include>module-info.java</include></includes>
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.3</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <argLine>-XX:+UseSerialGC -Xms1g</argLine>
          <!-- Else both JVMs would write jqwik's record of failures. -->
          <systemPropertyVariables>
            <jqwik.database>${project.build.directory}/jqwik-${surefire.forkNumber}</jqwik.database>
          </systemPropertyVariables>
          <!-- Tests never reach a real sound card. -->
          <environmentVariables>
            <ALSOFT_DRIVERS>null</ALSOFT_DRIVERS>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration>
              <excludes><exclude>dev/earshot/tools/**</exclude></excludes>
            </configuration>
          </execution>
          <!-- Only on its way into the command-line jar. -->
          <execution>
            <id>tools</id>
            <goals><goal>jar</goal></goals>
            <configuration>
              <includes><include>dev/earshot/tools/**</include></includes>
              <classifier>tools</classifier>
              <attach>false</attach>
              <outputDirectory>${project.build.directory}/tools</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.4</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- For AndroidApiTest. -->
          <execution>
            <id>android-signature</id>
            <phase>generate-test-resources</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.toasttab.android</groupId>
                  <artifactId>gummy-bears-api-26</artifactId>
                  <version>0.12.0</version>
                  <type>signature</type>
                </artifactItem>
              </artifactItems>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.testOutputDirectory}</outputDirectory>
            </configuration>
          </execution>
          <!-- The shaded libraries' jars lack the LGPL and BSD texts, and this artifact has both. -->
          <execution>
            <id>licence-texts</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.codehaus.mojo</groupId>
                  <artifactId>license-maven-plugin</artifactId>
                  <version>2.7.1</version>
                </artifactItem>
              </artifactItems>
              <includes>**/lgpl_v2_1/license.txt,**/bsd_3/license.txt.ftl</includes>
              <outputDirectory>${project.build.directory}/licences</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>shade</goal></goals>
            <configuration>
              <outputFile>${project.build.directory}/earshot-cli.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <extraJars>
                <extraJar>${project.build.directory}/tools/${project.build.finalName}-tools.jar</extraJar>
              </extraJars>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.earshot.tools.cli.Main</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LGPL-2.1.txt</resource>
                  <file>${project.build.directory}/licences/META-INF/licenses/lgpl_v2_1/license.txt</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/BSD-3-Clause.txt</resource>
                  <file>${project.build.directory}/licences/META-INF/licenses/bsd_3/license.txt.ftl</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>2.46.1</version>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>samples/**/src/**/*.java</include>
              <include>benchmarks/src/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <version>1.28.0</version>
            </googleJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Error Prone, NullAway, the format check and the source and Javadoc jars; -Dquick leaves them out. -->
    <profile>
      <id>lint</id>
      <activation>
        <property><name>!quick</name></property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Werror</arg>
                    <arg>-Xlint:all,-processing,-serial,-try,-classfile</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.earshot -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.Option,picocli.CommandLine.Parameters</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=dev.earshot</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals><goal>jar-no-fork</goal></goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <excludePackageNames>dev.earshot.tools.*,dev.earshot.internal.*</excludePackageNames>
              <!-- JavadocTest finds missing comments; doclint would also demand a tag for each parameter. -->
              <doclint>all,-missing</doclint>
              <detectJavaApiLink>false</detectJavaApiLink>
              <!-- Android's and jMonkeyEngine's jars are no modules. -->
              <additionalOptions>--add-reads dev.earshot=ALL-UNNAMED</additionalOptions>
              <notimestamp>true</notimestamp>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals><goal>jar</goal></goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
