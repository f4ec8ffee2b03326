// Spares Pyodide's start some compiling, by standing in for the browser's own functions while it lasts.
import { address } from "./address.js";

export const WASM = address("pyodide/pyodide.asm.wasm");

// Pyodide takes no ready-made module, so its download and compilation are answered here. `module` may be a promise.
export function useCompiled(module) {
  const { fetch: others } = self;
  self.fetch = async (resource, options) => (String(resource) === WASM ? new Response() : others(resource, options));
  WebAssembly.instantiateStreaming = async (_, imports) =>
    ({ module: await module, instance: await WebAssembly.instantiate(await module, imports) });
}

// As it starts, Pyodide compiles a tiny module for each of 260 functions, and most are the same.
export function compileOnce() {
  const { Module } = WebAssembly, known = new Map();
  const construct = (_, [bytes]) => {
    const key = String(new Uint8Array(bytes));
    if (!known.has(key)) known.set(key, new Module(bytes));
    return known.get(key);
  };
  WebAssembly.Module = new Proxy(Module, { construct });
}
