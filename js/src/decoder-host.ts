// For a bundler, the `browser` field of package.json puts decoder-host-bundled.ts in this file's place.
export * from './decoder-imports.js';
