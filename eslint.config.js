import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const CLIENT = "src/tablewright/server/static";

export default defineConfig([
  globalIgnores([".*/", "build/", "dist/"]),
  {
    files: [`${CLIENT}/**/*.js`],
    extends: [js.configs.recommended],
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-warning-comments": ["error", { terms: ["@ts-ignore", "@ts-nocheck", "@ts-expect-error"], location: "anywhere" }],
    },
  },
  { files: [`${CLIENT}/**/*.js`], ignores: ["**/service_worker.js"], languageOptions: { globals: globals.browser } },
  { files: [`${CLIENT}/**/service_worker.js`], languageOptions: { globals: globals.serviceworker } },
]);
