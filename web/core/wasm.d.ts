declare module "#wasm/*.cjs" {
  const createModule: import("./instantiate").ModuleFactory<import("./module").CoreModule>;
  export default createModule;
}

declare module "#wasm/*.wasm" {
  /** Deflated by scripts/bundle/plugins.js. */
  const deflatedWasm: Uint8Array<ArrayBuffer>;
  export default deflatedWasm;
}
