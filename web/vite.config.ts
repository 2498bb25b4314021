import { defineConfig } from "vite";

import { LICENCES_FILE, otherLicences } from "./licences.ts";

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 600, license: { fileName: LICENCES_FILE } },
  plugins: [otherLicences()],
});
