// The camera itself: its frames and its torch.

const WANTED = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1440 } };

/** TypeScript's own types don't have this yet. */
type WithTorch = MediaTrackConstraintSet & { torch?: boolean };

export async function start(video: HTMLVideoElement, signal: AbortSignal): Promise<MediaStream> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
  const stop = (): void => stream.getTracks().forEach((track) => track.stop());
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  else await Object.assign(video, { srcObject: stream, muted: true }).play();
  return stream;
}

/** A camera that has stopped gives no further frame, so the wait ends after this long. */
const LONGEST_WAIT_MS = 250;

/** Gives a function that waits for a frame which it hasn't given yet. */
export function frames(video: HTMLVideoElement): () => Promise<void> {
  let [isNew, wake] = [true, (): void => {}];
  const onFrame = (): void => {
    isNew = true;
    wake();
    // Firefox 115 doesn't tell when a frame arrives.
    if (!video.isConnected) return;
    if (typeof video.requestVideoFrameCallback === "function")
      video.requestVideoFrameCallback(onFrame);
    else requestAnimationFrame(onFrame);
  };
  onFrame();
  return async () => {
    if (!isNew)
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, LONGEST_WAIT_MS);
      });
    isNew = false;
  };
}

/** Gives the torch's switch, if the camera has a torch. */
export function torchOf(stream: MediaStream): ((isOn: boolean) => Promise<void>) | null {
  const [track] = stream.getVideoTracks();
  if (!(track?.getCapabilities?.() as WithTorch | undefined)?.torch) return null;
  return async (torch) => track?.applyConstraints({ advanced: [{ torch } as WithTorch] });
}

export function refusal(error: unknown): string {
  const isDenied = error instanceof DOMException && error.name === "NotAllowedError";
  const cause = isDenied
    ? "The camera is blocked for this page. To allow it, tap the icon beside the page's address, and change its camera setting."
    : "The camera can't be used here.";
  return `${cause} A photo works just as well.`;
}
