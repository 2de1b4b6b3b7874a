declare module "#wasm/*.mjs" {
  const createModule: import("./instantiate").ModuleFactory<import("./module").CoreModule>;
  export default createModule;
}

declare module "#wasm/*.wasm" {
  /** Deflated and in base64, by scripts/bundle/plugins.js. */
  const deflatedWasm: string;
  export default deflatedWasm;
}
