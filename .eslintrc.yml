root: true
extends: eslint:recommended
env: {es6: true}
parserOptions: {ecmaVersion: 2018}
rules:
  curly: [error, multi-line]
  eqeqeq: error
  max-len: [error, 100]
  max-lines-per-function: [error, 50]
  no-eval: error
  no-shadow: error
  no-var: error
  prefer-const: error
  quotes: [error, single]
  semi: error
overrides:
  - files: cli/**/*.js
    env: {browser: true}
    globals: {DecompressionStream: readonly}
  - files: tests/**/*.js
    env: {node: true}
