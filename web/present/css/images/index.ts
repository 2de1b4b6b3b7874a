// The parts of CSS glass that are made of images. A bundler puts them in a chunk of their own.

export { opticsFilter, zoomFilter } from "./filter";
export { grainCss } from "./grain";
export { onMapLoaded } from "./stain-maps";
