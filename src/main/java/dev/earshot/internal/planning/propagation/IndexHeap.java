package dev.earshot.internal.planning.propagation;

/** A queue of an array's indices, that of the least value first. It allocates nothing. */
final class IndexHeap {
  private final double[] values;
  private final int[] heap;

  /** Where each index is in the heap, if it is there at all. */
  private final int[] places;

  private int size;

  IndexHeap(double[] values) {
    this.values = values;
    heap = new int[values.length];
    places = new int[values.length];
  }

  void clear() {
    size = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  int peek() {
    return heap[0];
  }

  /** Adds an index, or moves it up because its value has fallen. */
  void offer(int index) {
    int place = places[index] < size && heap[places[index]] == index ? places[index] : size++;
    while (place > 0 && values[heap[(place - 1) / 2]] > values[index]) {
      put(place, heap[(place - 1) / 2]);
      place = (place - 1) / 2;
    }
    put(place, index);
  }

  int poll() {
    int least = heap[0];
    int moved = heap[--size];
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && values[heap[child + 1]] < values[heap[child]]) {
        child++;
      }
      if (values[heap[child]] >= values[moved]) {
        break;
      }
      put(place, heap[child]);
      place = child;
    }
    put(place, moved);
    return least;
  }

  private void put(int place, int index) {
    heap[place] = index;
    places[index] = place;
  }
}
