// Makes a worker's functions callable from the page.

type Functions = Record<string, (...values: never[]) => Promise<unknown>>;

interface Call {
  name: string;
  values: never[];
}

export function serve(functions: Functions): void {
  self.addEventListener("message", ({ data, ports: [port] }: MessageEvent<Call>) => {
    functions[data.name]?.(...data.values).then(
      (value) => port?.postMessage({ value }),
      // Safari 16 can't clone an Error.
      (error: unknown) =>
        port?.postMessage({ error: error instanceof Error ? error.message : String(error) }),
    );
  });
}

/** The worker starts with the first call. */
export function connect<T extends Functions>(start: () => Worker): T {
  let worker: Worker | undefined;
  let isBroken = false;
  const call = (name: string, values: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const fail = (): void => {
        isBroken = true;
        reject(new Error("the page did not load fully; reload it"));
      };
      if (isBroken) return fail();
      const { port1, port2 } = new MessageChannel();
      (worker ??= start()).addEventListener("error", fail);
      port1.addEventListener(
        "message",
        ({ data }: MessageEvent<{ value: unknown; error?: string }>) => {
          port1.close();
          worker?.removeEventListener("error", fail);
          if (data.error !== undefined) reject(new Error(data.error));
          else resolve(data.value);
        },
      );
      port1.start();
      worker.postMessage({ name, values }, [port2]);
    });
  const get =
    (_: T, name: string) =>
    (...values: unknown[]) =>
      call(name, values);
  return new Proxy({} as T, { get });
}
