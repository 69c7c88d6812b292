import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const page = ["src/view/page/*.js"];

export default [
    js.configs.recommended,
    ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.ts"] })),
    { rules: { "curly": "error", "eqeqeq": "error", "no-var": "error", "prefer-const": "error" } },
    {
        files: [...page, "web/**/*.ts"],
        languageOptions: { globals: globals.browser },
        rules: {
            "max-len": ["error", { code: 100, ignorePattern: "^import " }],
            "no-shadow": "error",
            // A scene's text must never be read as markup or code.
            "no-eval": "error",
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
            ],
        },
    },
    {
        files: ["**/*.js"],
        ignores: page,
        languageOptions: { sourceType: "commonjs", globals: globals.node },
    },
    { files: ["**/*.mjs"], ignores: ["tests/web/**"], languageOptions: { globals: globals.node } },
    {
        // These hand functions to the page.
        files: ["tests/web/*.mjs", "bench/*.mjs"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
    {
        files: ["tests/**/*.js", "src/**/*_starter.js"],
        rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] },
    },
];
