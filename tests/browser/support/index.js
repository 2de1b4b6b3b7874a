export * from "./page.js";
export * from "./pixels.js";
export * from "./server.js";
