// ESLint runs from the repository's root, so that it reaches the benchmarks and examples too.
import javascript from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['js/dist'] },
  javascript.configs.recommended,
  { languageOptions: { globals: { console: 'readonly', performance: 'readonly', process: 'readonly' } } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-floating-promises': [
        'error',
        {
          allowForKnownSafeCalls: [
            { from: 'package', package: 'node:test', name: ['describe', 'it', 'test', 'suite'] },
          ],
        },
      ],
    },
  },
  {
    files: ['js/assembly/**/*.ts', 'js/test/assembly-probe.ts', 'examples/guest_ts/*.ts'],
    languageOptions: { parserOptions: { project: 'assembly/tsconfig.json' } },
    rules: {
      // In AssemblyScript a cast converts a number, and a type parameter selects code.
      '@typescript-eslint/no-unnecessary-type-assertion': 'off',
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
      // The rule does not know AssemblyScript's own `Error`.
      '@typescript-eslint/only-throw-error': ['error', { allow: ['Error'] }],
    },
  },
);
