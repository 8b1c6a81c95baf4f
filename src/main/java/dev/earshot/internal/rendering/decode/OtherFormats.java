package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.util.List;

/** Says what a file is when it is none of the formats that Earshot reads. */
final class OtherFormats {
  private record Signature(int offset, String text, String format) {}

  private static final List<Signature> SIGNATURES =
      List.of(
          new Signature(4, "ftyp", "AAC or other audio in an MP4 (M4A) container"),
          new Signature(0, "\377\361", "AAC"),
          new Signature(0, "\377\371", "AAC"),
          new Signature(0, "\377\375", "MPEG Layer II (MP2)"),
          new Signature(0, "\377\374", "MPEG Layer II (MP2)"),
          new Signature(0, "\377\365", "MPEG Layer II (MP2)"),
          new Signature(0, "\032E\337\243", "Matroska or WebM"),
          new Signature(0, "0&\262u", "Windows Media Audio"),
          new Signature(0, "caff", "Core Audio Format (CAF)"),
          new Signature(0, ".snd", "Sun audio (AU)"),
          new Signature(0, "riff.", "Wave64"),
          new Signature(0, "wvpk", "WavPack"),
          new Signature(0, "MAC ", "Monkey's Audio"),
          new Signature(0, "#!AMR", "AMR"),
          new Signature(8, "AVI ", "AVI"));

  private OtherFormats() {}

  static void refuseIfKnown(ByteSource source) throws IOException {
    for (Signature signature : SIGNATURES) {
      if (source.at(signature.offset(), signature.text())) {
        throw Faults.unsupported(signature.format());
      }
    }
    if (source.at(0, "version https://git-lfs")) {
      throw new IOException("the file is a Git LFS pointer, not audio; run `git lfs pull`");
    }
    if (source.at(0, "MThd")) {
      throw new IOException("the file is MIDI, which holds notes and no recorded sound");
    }
    if (source.at(0, "PK\3\4")) {
      throw new IOException("the file is a ZIP archive, not audio; unpack it");
    }
    if (source.at(0, "<")) {
      throw new IOException("the file is a web page or XML, not audio; download it again");
    }
  }

  static IOException unknown(ByteSource source, boolean tagged) throws IOException {
    if (!source.has(1)) {
      return new IOException(
          tagged ? "the file ends inside its ID3 tag, before any audio" : "the file is empty");
    }
    if (Mp3Header.at(source, 0) != null && !source.has(Mp3Header.MAX_FRAME_BYTES)) {
      return Faults.cutHeader("MP3");
    }
    if (!source.has(12)) {
      return new IOException("the file ends inside its header");
    }
    return new UnsupportedAudioException(
        "the file is not WAV, AIFF, Ogg Vorbis, Opus, FLAC or MP3; if it is other audio,"
            + " `earshot convert` can turn it into Ogg Vorbis");
  }
}
