// Runs the real program on loopback, with no display and a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = process.env.SCOUNDRELS ?? "build/scoundrels";
export const ANY_PORT = "127.0.0.1:0";
export const NEW_GAME = ["--players", "human,human", "--days", "2", "--seed", "5"];

/**
 * Phones keep step with the shared screen, so that is set to its fastest.
 * @param {import("node:test").TestContext} test
 */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "scoundrels-"));
  const data = join(folder, "frontier-scoundrels");

  mkdirSync(data);
  writeFileSync(join(data, "settings.json"), JSON.stringify({ version: 1, speed: 400 }));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/**
 * Resolves once the program has printed the link for phones.
 * @param {import("node:test").TestContext} test
 * @param {string} folder
 * @param {string[]} options
 */
export async function startGame(test, folder, options, program = PROGRAM) {
  const child = spawn(program, ["--size", "640x360", ...options], {
    env: {
      ...process.env,
      XDG_DATA_HOME: folder,
      SDL_VIDEODRIVER: "dummy",
      SDL_AUDIODRIVER: "none",
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");

  test.after(() => child.kill("SIGKILL"));
  for await (const link of createInterface({ input: child.stdout })) {
    const quit = async () => {
      child.kill();
      return (await exit)[0];
    };
    return { link: new URL(link), quit };
  }
  throw new Error(`${program} printed no link`);
}
