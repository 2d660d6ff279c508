import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The real binary, on a free loopback port and a data folder of its own. */
export class Server {
  #folder = mkdtempSync(join(tmpdir(), "casino-e2e-"));
  #port = "0";
  #process;

  async start() {
    const flags = ["--addr", `127.0.0.1:${this.#port}`, "--data", this.#folder];
    this.#process = spawn(join(import.meta.dirname, ".build/casino"), flags, { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface({ input: this.#process.stdout })) {
      const link = line.match(/:(\d+)(\/teach\?key=\w+)/);
      if (link) {
        [, this.#port, this.teacherLink] = link;
        this.origin = `http://classroom.test:${this.#port}`;
        this.loopback = `http://127.0.0.1:${this.#port}`;
        return;
      }
    }
    throw new Error("the casino did not start");
  }

  async stop() {
    if (this.#process.kill()) await once(this.#process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }
}
