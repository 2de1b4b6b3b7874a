// The package's types. Those for React and Vue take effect where the framework is installed.
import "./react.js";
import "./vue.js";

export * from "../frostpane.js";
