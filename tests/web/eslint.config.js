import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { files: ["**/page/*.js"], languageOptions: { globals: globals.browser } },
    { files: ["resources/packaging/web/*.js"], languageOptions: { globals: globals.node } },
    { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
