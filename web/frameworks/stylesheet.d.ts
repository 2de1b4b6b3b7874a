// Lets TypeScript resolve `import "frostpane/frostpane.css"`.
export {};
