package dev.earshot.openal;

import static org.lwjgl.system.JNI.invokeI;
import static org.lwjgl.system.JNI.invokeP;
import static org.lwjgl.system.JNI.invokePP;
import static org.lwjgl.system.JNI.invokePPP;
import static org.lwjgl.system.JNI.invokePPV;
import static org.lwjgl.system.JNI.invokePPZ;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.JNI.invokePZ;
import static org.lwjgl.system.JNI.invokeV;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memByteBufferNT1;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC11;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;

/**
 * The functions of one loaded copy of OpenAL, under their names without the prefix. LWJGL's own
 * classes serve one copy for the whole process, and their state belongs to the host. Those that
 * take an address allocate nothing.
 */
final class AlLibrary {
  /** The seconds after which a question to the system is given up. */
  static final double PATIENCE = 3;

  final BlockingCalls blocking = new BlockingCalls();

  private final FunctionProvider exports;

  private final long openDevice;
  private final long loopbackOpenDevice;
  private final long resetDevice;
  private final long closeDevice;
  private final long createContext;
  private final long destroyContext;
  private final long setThreadContext;
  private final long getDeviceString;
  private final long getDeviceIntegers;
  private final long getDeviceLongs;
  private final long isDeviceExtensionPresent;
  private final long renderSamples;

  private final long isExtensionPresent;
  private final long getInteger;
  private final long genBuffers;
  private final long deleteBuffers;
  private final long bufferData;
  private final long bufferDataStatic;
  private final long genSources;
  private final long deleteSources;
  private final long sourcei;
  private final long sourcefv;
  private final long sourcef;
  private final long getSourcei;
  private final long sourceQueueBuffers;
  private final long sourceUnqueueBuffers;
  private final long sourcePlayv;
  private final long sourceRewind;

  AlLibrary(FunctionProvider exports) throws NoSoundException {
    this.exports = exports;
    openDevice = required("alcOpenDevice");
    loopbackOpenDevice = required("alcLoopbackOpenDeviceSOFT");
    resetDevice = required("alcResetDeviceSOFT");
    closeDevice = required("alcCloseDevice");
    createContext = required("alcCreateContext");
    destroyContext = required("alcDestroyContext");
    setThreadContext = required("alcSetThreadContext");
    getDeviceString = required("alcGetString");
    getDeviceIntegers = required("alcGetIntegerv");
    getDeviceLongs = find("alcGetInteger64vSOFT");
    isDeviceExtensionPresent = required("alcIsExtensionPresent");
    renderSamples = required("alcRenderSamplesSOFT");
    isExtensionPresent = required("alIsExtensionPresent");
    getInteger = required("alGetInteger");
    genBuffers = required("alGenBuffers");
    deleteBuffers = required("alDeleteBuffers");
    bufferData = required("alBufferData");
    bufferDataStatic = find("alBufferDataStatic");
    genSources = required("alGenSources");
    deleteSources = required("alDeleteSources");
    sourcei = required("alSourcei");
    sourcefv = required("alSourcefv");
    sourcef = required("alSourcef");
    getSourcei = required("alGetSourcei");
    sourceQueueBuffers = required("alSourceQueueBuffers");
    sourceUnqueueBuffers = required("alSourceUnqueueBuffers");
    sourcePlayv = required("alSourcePlayv");
    sourceRewind = required("alSourceRewind");
  }

  private long required(String function) throws NoSoundException {
    long address = find(function);
    if (address == 0) {
      throw new NoSoundException("the OpenAL library is not OpenAL Soft");
    }
    return address;
  }

  private long find(String function) {
    long exported = exports.getFunctionAddress(function);
    long lookUp = exports.getFunctionAddress("alcGetProcAddress");
    if (exported != 0 || lookUp == 0) {
      return exported;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return invokePPP(0, memAddress(stack.UTF8(function)), lookUp);
    }
  }

  /** Such as "1.23.1"; empty if it cannot say. */
  String version() {
    long function = exports.getFunctionAddress("alsoft_get_version");
    return function == 0 ? "" : memUTF8(invokeP(function));
  }

  /** One at a time, because OpenAL rewrites one shared string for every caller. */
  List<String> deviceNames() throws NoSoundException {
    return blocking.ask(this::readDeviceNames, PATIENCE, late -> {});
  }

  private List<String> readDeviceNames() {
    List<String> names = new ArrayList<>();
    long at = invokePP(0L, ALC11.ALC_ALL_DEVICES_SPECIFIER, getDeviceString);
    while (at != 0) {
      ByteBuffer name = memByteBufferNT1(at);
      if (!name.hasRemaining()) {
        break;
      }
      names.add(memUTF8(name));
      at += name.remaining() + 1;
    }
    return List.copyOf(names);
  }

  String deviceName(long device) {
    long name = invokePP(device, ALC11.ALC_ALL_DEVICES_SPECIFIER, getDeviceString);
    return name == 0 ? "" : memUTF8(name);
  }

  long openDevice(@Nullable String name) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return invokePP(name == null ? 0L : memAddress(stack.UTF8(name)), openDevice);
    }
  }

  long loopbackOpenDevice() {
    return invokePP(0L, loopbackOpenDevice);
  }

  boolean resetDevice(long device, int[] attributes) {
    return invokePPZ(device, attributes, resetDevice);
  }

  void closeDevice(long device) {
    invokePZ(device, closeDevice);
  }

  long createContext(long device, int[] attributes) {
    return invokePPP(device, attributes, createContext);
  }

  void destroyContext(long context) {
    invokePV(context, destroyContext);
  }

  void setThreadContext(long context) {
    invokePZ(context, setThreadContext);
  }

  int getDeviceInteger(long device, int property) {
    int[] result = new int[1];
    invokePPV(device, property, 1, result, getDeviceIntegers);
    return result[0];
  }

  /** Needs {@code ALC_SOFT_device_clock}. */
  long getDeviceLong(long device, int property) {
    long[] result = new long[1];
    invokePPV(device, property, 1, result, getDeviceLongs);
    return result[0];
  }

  boolean isDeviceExtensionPresent(long device, String extension) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return invokePPZ(device, memAddress(stack.UTF8(extension)), isDeviceExtensionPresent);
    }
  }

  void renderSamples(long device, float[] interleaved, int frames) {
    invokePPV(device, interleaved, frames, renderSamples);
  }

  boolean isExtensionPresent(String extension) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return invokePZ(memAddress(stack.UTF8(extension)), isExtensionPresent);
    }
  }

  int getInteger(int property) {
    return invokeI(property, getInteger);
  }

  void genBuffers(int[] buffers) {
    invokePV(buffers.length, buffers, genBuffers);
  }

  void deleteBuffers(int[] buffers) {
    invokePV(buffers.length, buffers, deleteBuffers);
  }

  void bufferData(int buffer, int format, long samples, int bytes, int sampleRate) {
    invokePV(buffer, format, samples, bytes, sampleRate, bufferData);
  }

  /** Needs {@code AL_EXT_STATIC_BUFFER}. */
  void bufferDataStatic(int buffer, int format, long samples, int bytes, int sampleRate) {
    invokePV(buffer, format, samples, bytes, sampleRate, bufferDataStatic);
  }

  int genSource() {
    int[] source = new int[1];
    invokePV(1, source, genSources);
    return source[0];
  }

  void deleteSource(int source) {
    invokePV(1, new int[] {source}, deleteSources);
  }

  void sourcei(int source, int property, int value) {
    invokeV(source, property, value, sourcei);
  }

  void sourcefv(int source, int property, float[] values) {
    invokePV(source, property, values, sourcefv);
  }

  void sourcef(int source, int property, float value) {
    invokeV(source, property, value, sourcef);
  }

  void getSourcei(int source, int property, long result) {
    invokePV(source, property, result, getSourcei);
  }

  void sourceQueueBuffer(int source, long buffer) {
    invokePV(source, 1, buffer, sourceQueueBuffers);
  }

  void sourceUnqueueBuffer(int source, long result) {
    invokePV(source, 1, result, sourceUnqueueBuffers);
  }

  void sourcePlayv(int count, long sources) {
    invokePV(count, sources, sourcePlayv);
  }

  void sourceRewind(int source) {
    invokeV(source, sourceRewind);
  }
}
