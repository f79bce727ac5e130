import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** A test builds a second release elsewhere. */
const outDir = process.env.OUT_DIR ?? "dist";

/** PDF.js fetches these by name, for the pictures in scanned pages. */
const pdfDecoders: Plugin = {
  name: "pdf-decoders",
  generateBundle() {
    for (const name of ["jbig2.wasm", "openjpeg.wasm"]) {
      const source = readFileSync(`node_modules/pdfjs-dist/wasm/${name}`);
      this.emitFile({ type: "asset", fileName: `assets/pdf/${name}`, source });
    }
  },
};

const hashOf = (url: string): string =>
  `sha256-${createHash("sha256")
    .update(readFileSync(`${outDir}/${url}`))
    .digest("base64")}`;

const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "src",
  filename: "service-worker.ts",
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["**/*"],
    globIgnores: ["assets/pdf*", "assets/pdf/*"],
    maximumFileSizeToCacheInBytes: 8 << 20,
    // With these hashes, a stale file from the host can't become part of a release.
    manifestTransforms: [
      (files) => ({ manifest: files.map((file) => ({ ...file, integrity: hashOf(file.url) })) }),
    ],
  },
});

export default defineConfig({
  base: "./",
  plugins: [pdfDecoders, offline],
  build: {
    outDir,
    target: ["safari16.4", "chrome110", "firefox115"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
