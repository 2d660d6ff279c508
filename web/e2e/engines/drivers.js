// Each driver opens one window, and returns the few things that a test does with it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";

export async function firefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
      encoding: "utf8",
    }).trim(),
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "app.update.enabled": false,
      "toolkit.telemetry.enabled": false,
    },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1024, height: 768 });
  return {
    goto: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";
  async function send(path, body, method = body ? "POST" : "GET") {
    const signal = AbortSignal.timeout(path === "/execute/sync" ? 3_000 : 30_000); // a navigation can swallow a script
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => send("/status")).toPass({ timeout: 15_000 });
  session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send("/window/rect", { width: 1024, height: 800 });
  return {
    goto: (url) => send("/url", { url }),
    run: (script) => send("/execute/sync", { script: `return ${script}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(await send("/element", { using: "css selector", value: selector }));
      await send(`/element/${id}/click`, {});
    },
    async close() {
      await send("", undefined, "DELETE").finally(() => driver.kill());
    },
  };
}
