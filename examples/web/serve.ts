// Serves the page to this machine alone. It sets no special headers, since the module needs none.
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { stripTypeScriptTypes } from 'node:module';
import type { AddressInfo } from 'node:net';
import { courtyard } from './level.ts';

const folders: Record<string, string | undefined> = {
  '/': './',
  '/plinth/': '../../js/dist/',
  '/three/': '../../js/node_modules/three/build/',
  '/addons/loaders/': '../../js/node_modules/three/examples/jsm/loaders/',
  '/addons/utils/': '../../js/node_modules/three/examples/jsm/utils/',
};

async function contentOf(path: string) {
  if (path === '/courtyard.gltf') return { type: 'model/gltf+json', body: courtyard };
  const [, prefix, name, extension] = /^(\/(?:\w+\/)*)([\w-][\w.-]*\.(\w+))$/.exec(path) ?? [];
  const folder = folders[prefix];
  if (folder === undefined) throw new Error('no such folder');
  const bytes = await readFile(new URL(folder + name, import.meta.url));
  return {
    type: extension === 'html' ? 'text/html' : 'text/javascript',
    body: extension === 'ts' ? stripTypeScriptTypes(bytes.toString()) : bytes,
  };
}

export async function serve(port: number): Promise<{ server: Server; address: string }> {
  const server = createServer((request, response) => {
    contentOf(request.url === '/' ? '/index.html' : (request.url ?? '')).then(
      ({ type, body }) => response.writeHead(200, { 'Content-Type': type, Connection: 'close' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

if (import.meta.main) console.log(`Open ${(await serve(Number(process.argv.at(2) ?? 8080))).address}`);
