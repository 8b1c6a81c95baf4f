package dev.earshot.internal.live;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * One end of a connection. A message is its length in four bytes, and then UTF-8.
 *
 * <p>The game begins with {@link #GREETING}, a word for this run of it and a challenge, parted by
 * spaces. The room sends the challenge's {@link LiveAddress#proof proof}, and gets {@link
 * #WELCOME}, {@link #WRONG_SECRET} or {@link #TAKEN}. From then on the game answers each request.
 */
public final class LiveSocket {
  public static final String GREETING = "earshot-live-1";
  public static final String WELCOME = "welcome";
  public static final String WRONG_SECRET = "secret";
  public static final String TAKEN = "taken";

  private final Socket socket;
  private final DataInputStream in;

  public LiveSocket(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
  }

  public void send(String message) throws IOException {
    byte[] text = message.getBytes(StandardCharsets.UTF_8);
    socket
        .getOutputStream()
        .write(ByteBuffer.allocate(4 + text.length).putInt(text.length).put(text).array());
  }

  /** If the socket's timeout runs out, the message can still be received by the next call. */
  public String receive(int mostBytes) throws IOException {
    in.mark(4 + mostBytes);
    try {
      int length = in.readInt();
      if (length < 0 || length > mostBytes) {
        throw new ProtocolException("a message is longer than " + mostBytes + " bytes");
      }
      byte[] text = new byte[length];
      in.readFully(text);
      return new String(text, StandardCharsets.UTF_8);
    } catch (SocketTimeoutException e) {
      in.reset();
      throw e;
    }
  }

  /** Ends any wait in another thread. */
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      // Nothing was left to send.
    }
  }
}
