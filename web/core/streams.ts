// The bundled wasm has its code sorted into streams: opcodes, locals, offsets and so on. Each stream then gets
// its own Huffman code, and the whole deflates a tenth smaller.

const Stream = { outside: 0, opcodes: 1, locals: 2, offsets: 3, integers: 4, floats: 5, callees: 6 } as const;
export const STREAM_COUNT = 7;

/**
 * Calls `move` once for each byte of a module, in order, with that byte's stream; `move` gives the byte. Splitting
 * and joining share this walk, so bytes that it misreads, such as a function's header, only deflate less well.
 */
export function walkModule(
  length: number,
  codeStart: number,
  codeEnd: number,
  move: (stream: number, position: number) => number,
): void {
  let position = 0;
  const byte = (stream: number) => (position < codeEnd ? move(stream, position++) : 0);
  const leb128 = (stream: number) => {
    while (byte(stream) > 127);
  };

  while (position < codeStart) byte(Stream.outside);
  while (position < codeEnd) {
    const opcode = byte(Stream.opcodes);
    if (opcode >= 0x20 && opcode <= 0x24) {
      leb128(Stream.locals);
    } else if (opcode >= 0x28 && opcode <= 0x3e) {
      // A load or store. Its alignment follows from its opcode.
      byte(Stream.opcodes);
      leb128(Stream.offsets);
    } else if (opcode === 0x41 || opcode === 0x42) {
      leb128(Stream.integers);
    } else if (opcode === 0x10) {
      leb128(Stream.callees);
    } else if (opcode === 0x43 || opcode === 0x44) {
      for (let left = opcode === 0x43 ? 4 : 8; left > 0; left--) byte(Stream.floats);
    } else if ((opcode >= 0x02 && opcode <= 0x04) || opcode === 0x0c || opcode === 0x0d) {
      // A block's type or a branch's depth.
      byte(Stream.opcodes);
    }
  }
  while (position < length) move(Stream.outside, position++);
}

/** Undoes the bundler's `splitStreams`. The header holds the module's length, its code's range and each stream's start. */
export function joinStreams(split: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const [length, codeStart, codeEnd, ...next] = new Uint32Array(split, 0, 3 + STREAM_COUNT);
  const bytes = new Uint8Array(split);
  const module = new Uint8Array(length);
  walkModule(length, codeStart, codeEnd, (stream, position) => {
    module[position] = bytes[next[stream]++];
    return module[position];
  });
  return module;
}
