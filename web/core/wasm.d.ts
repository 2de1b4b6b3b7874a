declare module "#wasm/*.mjs" {
  const createModule: import("./instantiate").ModuleFactory<import("./module").CoreModule>;
  export default createModule;
}
