root: true
extends: eslint:recommended
parserOptions: {ecmaVersion: 2020}
env: {es2020: true, node: true}
globals: {globalThis: readonly}
overrides:
  - files: [judge/report/page/assets/*.js]
    env: {browser: true, node: false}
