import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig, type Plugin } from "vite";

const SERVICE_WORKER = "service-worker.js";

/** Tells the service worker every file to keep, and a version that changes with any of them. */
const offline: Plugin = {
  name: "offline",
  writeBundle({ dir = "dist" }) {
    const entries = readdirSync(dir, { recursive: true, withFileTypes: true });
    const paths = entries
      .filter((entry) => entry.isFile())
      .map((e) => join(e.parentPath, e.name))
      .toSorted();
    const hash = paths.reduce((sum, path) => sum.update(readFileSync(path)), createHash("sha256"));
    const files = paths.map((path) => relative(dir, path).replaceAll(sep, "/"));
    const release = {
      version: hash.digest("hex").slice(0, 16),
      files: files.filter((f) => f !== SERVICE_WORKER),
    };
    const worker = join(dir, SERVICE_WORKER);
    writeFileSync(
      worker,
      `const RELEASE = ${JSON.stringify(release)};\n${readFileSync(worker, "utf8")}`,
    );
  },
};

export default defineConfig({
  base: "./",
  plugins: [offline],
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      input: { index: "index.html", "service-worker": "src/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
      },
    },
  },
});
