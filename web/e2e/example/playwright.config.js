import { defineConfig } from "@playwright/test";

export default defineConfig({
  webServer: {
    command: "casino --addr 127.0.0.1:8181 --data test-results/casino --max-rate 0",
    url: "http://127.0.0.1:8181/healthz",
  },
  use: {
    baseURL: "http://127.0.0.1:8181",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
