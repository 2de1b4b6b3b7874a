/** The part of Emscripten's runtime that gives GL objects their names. */
interface GlNames {
  readonly syncs?: (WebGLSync | null)[];
  getNewId(table: unknown[]): number;
}

/** A module's header is a module by itself. */
const EMPTY_MODULE_BYTES = 8;

export type ModuleFactory<Module> = (options: { wasm: WebAssembly.Module }) => Promise<Module>;

/** Emscripten never uses a name twice, so a fence a frame would grow its tables for as long as the page lives. */
function reuseFenceNames(names: GlNames): void {
  const { getNewId } = names;
  names.getNewId = (table) => {
    const free = table === names.syncs ? table.indexOf(null, 1) : -1;
    return free > 0 ? free : getNewId(table);
  };
}

/** A `Response` would read the stream in later tasks, which lets a paint come before the first shader. */
async function inflate(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  writer.close();
  const reader = readable.getReader();
  let bytes = new Uint8Array();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const longer = new Uint8Array(bytes.length + chunk.value.length);
    longer.set(bytes);
    longer.set(chunk.value, bytes.length);
    bytes = longer;
  }
  return bytes;
}

/** Starts one of Emscripten's modules. Rejects if the page's policy blocks WebAssembly. */
export async function instantiate<Module extends { readonly GL: GlNames }>(
  createModule: ModuleFactory<Module>,
  deflatedWasm: string,
): Promise<Module> {
  const wasm = await inflate(deflatedWasm);
  // WebKit enforces a policy only on instantiation, whose failure Emscripten does not pass on.
  new WebAssembly.Instance(new WebAssembly.Module(wasm.slice(0, EMPTY_MODULE_BYTES)));
  const module = await createModule({ wasm: new WebAssembly.Module(wasm) });
  reuseFenceNames(module.GL);
  return module;
}
