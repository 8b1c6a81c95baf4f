# What Earshot needs after shrinking. R8 finds this file by itself; give it to ProGuard with -include.

# Plans, recordings and settings are written from the names of fields, record components and enum
# constants. A class that the game never reaches is still removed.
-keepnames class dev.earshot.**
-keepclassmembers class dev.earshot.** { *; }
-keepattributes Record,Signature,InnerClasses,EnclosingMethod,RuntimeVisibleAnnotations,RuntimeVisibleParameterAnnotations,AnnotationDefault

# Jackson reads its own annotations and enums, and loads some of its classes by name.
-keep class com.fasterxml.jackson.annotation.** { *; }
-keep class com.fasterxml.jackson.databind.ext.Java7*Impl { <init>(); }
-keepclassmembers enum com.fasterxml.jackson.** { *; }

# LWJGL's native code and reflection reach these by name.
-keep class org.lwjgl.*, org.lwjgl.system.**, org.lwjgl.openal.** { *; }
-keep class org.lwjgl.util.opus.** { *; }

# The libGDX adapter reads what setAudioConfig was given.
-keepclassmembers class com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration { int audioDevice*; }

# What a game may leave out, and what Earshot's libraries refer to but do not need.
-dontwarn com.badlogic.gdx.**, javazoom.**, com.jme3.**, android.**
-dontwarn dev.earshot.gdx.**, dev.earshot.jme.**
-dontwarn org.lwjgl.**, org.joml.**, com.fasterxml.jackson.databind.ext.**

# What only the desktop loads, and Android lacks.
-dontwarn java.lang.System$Logger*, java.lang.Module, dev.earshot.openal.**
