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

function inflate(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(
    new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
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
