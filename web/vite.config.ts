import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** A test builds a second release elsewhere. */
const outDir = process.env.OUT_DIR ?? "dist";

/** The licence of the fonts in the PDF reader asks for its notice to go with them. */
const notice: Plugin = {
  name: "font-notice",
  generateBundle() {
    const source = readFileSync("../assets/PDF-FONTS-LICENSE");
    this.emitFile({ type: "asset", fileName: "pdf-fonts-licence.txt", source });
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
    maximumFileSizeToCacheInBytes: 8 << 20,
    // With these hashes, a stale file from the host can't become part of a release.
    manifestTransforms: [
      (files) => ({ manifest: files.map((file) => ({ ...file, integrity: hashOf(file.url) })) }),
    ],
  },
});

export default defineConfig({
  base: "./",
  plugins: [notice, offline],
  build: {
    outDir,
    target: ["safari16.4", "chrome110", "firefox115"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
