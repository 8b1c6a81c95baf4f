package dev.earshot.samples.dungeon;

import dev.earshot.wire.Message;
import dev.earshot.wire.OtherCommand;
import dev.earshot.wire.WireDecoder;
import dev.earshot.wire.WireException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;

/** One end of a TCP connection. Earshot makes and reads the bytes; the game owns the socket. */
final class Link implements Closeable {
  private static final int PATIENCE_MILLIS = 60_000;

  private final Socket socket;
  private final OutputStream out;
  private final WireDecoder decoder = WireDecoder.create();
  private final byte[] bytes = new byte[4096];

  Link(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(PATIENCE_MILLIS);
    out = new BufferedOutputStream(socket.getOutputStream());
  }

  void send(Message message) {
    try {
      out.write(message.toBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends a command of the game's own, which ends this side's part of the tick. */
  void finishTick(String command, String text) throws IOException {
    send(OtherCommand.of(command, text.getBytes(StandardCharsets.UTF_8)));
    out.flush();
  }

  /** Passes on what the other side sent in this tick, and gives the text that ended it. */
  String readTick(Consumer<Message> handler) throws IOException {
    while (true) {
      Message message = read();
      if (message instanceof OtherCommand) {
        return new String(message.payload(), StandardCharsets.UTF_8);
      }
      handler.accept(message);
    }
  }

  private Message read() throws IOException {
    while (true) {
      try {
        Optional<Message> message = decoder.next();
        if (message.isPresent()) {
          return message.get();
        }
        int count = socket.getInputStream().read(bytes);
        if (count < 0) {
          throw new EOFException("the connection was closed");
        }
        decoder.feed(bytes, 0, count);
      } catch (WireException e) {
        System.err.println(e.getMessage());
      }
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
