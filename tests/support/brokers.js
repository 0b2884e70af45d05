// Real MQTT brokers, each started on a loopback port.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const cargo = (...words) => execFileSync('cargo', words, { cwd: ROOT, stdio: 'pipe' });

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Resolves once the program has printed `ready`. Stopping it gives it no time to tidy up. */
async function start(program, parameters, ready) {
  // Debian puts Mosquitto in a folder that only root has on PATH.
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const child = spawn(program, parameters, { env });
  const ended = once(child, 'exit');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => ready.test((output += text)) && resolve());
    }
    ended.then(() => reject(new Error(`${program} has ended: ${output}`)), reject);
  });
  return { pid: child.pid, stop: () => (child.kill('SIGKILL'), ended) };
}

/** Mosquitto, set up as the manual says. */
export async function mosquitto(port) {
  const folder = mkdtempSync(join(tmpdir(), 'pipopipette-mosquitto-'));
  // Started by root, Mosquitto reads its files as a user of its own.
  chmodSync(folder, 0o755);
  copyFileSync(join(ROOT, 'broker/pipopipette.acl'), join(folder, 'pipopipette.acl'));
  const settings = readFileSync(join(ROOT, 'broker/mosquitto.conf'), 'utf8')
    .replace(/^listener 1883 /m, `listener ${await freePort()} `)
    .replace(/^listener 8180 /m, `listener ${port} `)
    .replace('/etc/mosquitto', folder);
  writeFileSync(join(folder, 'mosquitto.conf'), settings);
  const program = process.env.MOSQUITTO ?? 'mosquitto';
  const parameters = ['-c', join(folder, 'mosquitto.conf')];
  return start(program, parameters, /running/).finally(() => rmSync(folder, { recursive: true }));
}

/** `cargo xtask test` has done this already. */
export const compileEmbedded = () =>
  cargo('build', '--locked', '--manifest-path=broker/Cargo.toml', '--target-dir=target/broker');

/** The broker of `cargo xtask serve --live`. */
export const embedded = (port) =>
  start(join(ROOT, 'target/broker/debug/broker'), [`127.0.0.1:${port}`], /127\.0\.0\.1:\d+\n/);
