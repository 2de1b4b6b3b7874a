declare module "#wasm/*.mjs" {
  const createModule: import("./module").ModuleFactory<import("./module").CoreModule>;
  export default createModule;
}

declare module "#wasm/*.wasm" {
  /** Split as in streams.ts, deflated, and in base64. */
  const packed: string;
  export default packed;
}
