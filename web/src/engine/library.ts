// Calls one of the library's WebAssembly modules, as web/wasm/src/lib.rs describes.

interface Exports {
  memory: WebAssembly.Memory;
  reserve(part: number, length: number): number;
  address(part: number): number;
  length(part: number): number;
  call(): void;
}

export class Library {
  private exports?: Promise<Exports>;

  constructor(private readonly url: string) {}

  async call<T>(
    call: object,
    bytes: ArrayLike<number> = [],
  ): Promise<[T, Uint8Array<ArrayBuffer>]> {
    const [json, payload] = await this.exchange([
      new TextEncoder().encode(JSON.stringify(call)),
      bytes,
    ]).catch((cause: unknown) => {
      // A failed download may work next time, and a trap leaves the memory in disorder.
      this.exports = undefined;
      throw new Error("the reader could not run; check the connection, and try again", { cause });
    });
    const reply = JSON.parse(new TextDecoder().decode(json)) as { value: T; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return [reply.value, payload];
  }

  private async exchange(
    parts: ArrayLike<number>[],
  ): Promise<[Uint8Array, Uint8Array<ArrayBuffer>]> {
    const wasm = await (this.exports ??= this.load());
    parts.forEach((part, index) => {
      const address = wasm.reserve(index, part.length) >>> 0;
      new Uint8Array(wasm.memory.buffer, address, part.length).set(part);
    });
    wasm.call();
    const part = (index: number) =>
      new Uint8Array(wasm.memory.buffer, wasm.address(index) >>> 0, wasm.length(index)).slice();
    return [part(0), part(1)];
  }

  private async load(): Promise<Exports> {
    // Not streamed, since some servers send the wrong type for that.
    const { instance } = await WebAssembly.instantiate(await (await fetch(this.url)).arrayBuffer());
    return instance.exports as unknown as Exports;
  }
}
