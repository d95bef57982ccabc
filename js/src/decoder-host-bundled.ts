// The `imports` field of package.json chooses decoder-imports-vite.ts for a build by Vite, which sets the condition
// "production" and not "webpack". Every other bundler gets decoder-imports.ts.
export * from '#decoder-imports';
