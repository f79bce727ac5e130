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
    call: object | string,
    bytes: ArrayLike<number> = [],
  ): Promise<[T, Uint8Array<ArrayBuffer>]> {
    const [json, payload] = this.exchange(
      [new TextEncoder().encode(JSON.stringify(call)), bytes],
      await this.loaded(),
    );
    const reply = JSON.parse(new TextDecoder().decode(json)) as { value: T; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return [reply.value, payload];
  }

  private exchange(
    parts: ArrayLike<number>[],
    wasm: Exports,
  ): [Uint8Array, Uint8Array<ArrayBuffer>] {
    try {
      parts.forEach((part, index) => {
        const address = wasm.reserve(index, part.length) >>> 0;
        new Uint8Array(wasm.memory.buffer, address, part.length).set(part);
      });
      wasm.call();
    } catch (cause) {
      // A trap leaves the memory in disorder.
      this.exports = undefined;
      throw new Error("it is damaged, or needs more memory than this browser allows", { cause });
    }
    const part = (index: number) =>
      new Uint8Array(wasm.memory.buffer, wasm.address(index) >>> 0, wasm.length(index)).slice();
    return [part(0), part(1)];
  }

  private async loaded(): Promise<Exports> {
    return (this.exports ??= this.load()).catch((cause: unknown) => {
      // A failed download may work next time.
      this.exports = undefined;
      throw new Error("the reader could not be loaded; check the connection, and try again", {
        cause,
      });
    });
  }

  private async load(): Promise<Exports> {
    // Not streamed, since some servers send the wrong type for that.
    const { instance } = await WebAssembly.instantiate(await (await fetch(this.url)).arrayBuffer());
    return instance.exports as unknown as Exports;
  }
}
