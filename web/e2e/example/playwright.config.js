import { defineConfig } from "@playwright/test";

export default defineConfig({
  webServer: {
    command: "casino --addr 127.0.0.1:8181 --data test-results/casino --max-rate 0",
    // Waits for the teacher's link, and puts it in process.env.TEACHER_LINK.
    wait: { stdout: /(?<teacher_link>http\S+key=\w+)/ },
  },
  use: {
    baseURL: "http://127.0.0.1:8181",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
