// The live camera: shows the answer on the paper, until a tap keeps the puzzle.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { job } from "../../app/jobs";
import { notifyFailure, sentence } from "../../app/notices";
import { lastGoal } from "../../app/settings";
import { follower, scanner } from "../../engine";
import { takeFiles, takeFrame, takePicture } from "../../intake";
import { inWords } from "../../parts/cells";
import { FileButton, Goals, IconButton, TopBar } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Live, type Shot, type Target } from "./live";
import { paint } from "./paint";
import { frames, refusal, start, torchOf } from "./stream";

function keep({ frame, seen }: Shot): void {
  if (seen) takeFrame({ ...seen.target.found, placement: seen.placement }, frame);
  else takePicture(frame);
}

function verdictOn(views: Target["views"]): string | undefined {
  if (!views) return undefined;
  const checked = inWords(views.check.screen.progress ?? "");
  return `${lastGoal.value === "check" ? checked : "Solved."} Tap to keep it.`;
}

function Viewfinder({ stop }: { stop: (reason: string) => void }) {
  const [video, canvas] = [useRef<HTMLVideoElement>(null), useRef<HTMLCanvasElement>(null)];
  const [live, isAsked] = [useMemo(() => new Live(), []), useSignal(false)];
  const [stream, isLit] = [useSignal<MediaStream | null>(null), useSignal(false)];
  const views = useSignal<Target["views"]>(undefined);

  /** Gives the reason why it has ended. */
  const watch = async (shown: HTMLVideoElement, signal: AbortSignal): Promise<string> => {
    const nextFrame = frames(shown);
    while (stream.value?.active) {
      const shot = await live.look(await createImageBitmap(shown));
      if (signal.aborted || job.value) return "The camera is off.";
      if (canvas.current) paint(canvas.current, shot, lastGoal.value);
      views.value = shot.seen?.target.views;
      const staysLive = lastGoal.value === "solve" || lastGoal.value === "check";
      if (isAsked.value || (views.value && !staysLive)) {
        keep(shot);
        return "The camera took a picture, and is off.";
      }
      shot.frame.close();
      await nextFrame();
    }
    return "The camera has stopped. Another app may be using it.";
  };
  useEffect(() => {
    const leaving = new AbortController();
    // Both load while the camera starts. If that fails, the first frame says so.
    for (const worker of [scanner, follower]) worker.restartCamera().catch(() => {});
    const run = async (shown: HTMLVideoElement): Promise<string> => {
      stream.value = await start(shown, leaving.signal);
      return watch(shown, leaving.signal).catch(sentence);
    };
    if (video.current)
      void run(video.current)
        .catch(refusal)
        .then((reason) => leaving.signal.aborted || stop(reason));
    return () => leaving.abort();
  }, []);

  const torch = stream.value && torchOf(stream.value);
  const toggleTorch = (): void =>
    void torch?.(!isLit.value).then(() => (isLit.value = !isLit.value), notifyFailure);
  const solution = lastGoal.value === "solve" && views.value?.solve.solution;
  return (
    <>
      <div class="stage">
        <video ref={video} playsInline aria-label="Camera" onClick={() => (isAsked.value = true)} />
        <canvas
          ref={canvas}
          hidden
          role="img"
          aria-label={solution ? `The solution: ${solution}` : "The grid"}
        />
        {torch && <IconButton icon="torch" label="Torch" isOn={isLit.value} run={toggleTorch} />}
      </div>
      <p role="status">
        {stream.value ? (verdictOn(views.value) ?? live.advice.value) : "Starting the camera…"}
      </p>
      <Goals goal={lastGoal} />
      <button class="primary" onClick={() => (isAsked.value = true)}>
        {views.value ? "Keep it" : "Take it now"}
      </button>
    </>
  );
}

export function Camera() {
  const stopped = useSignal("");
  const stop = (reason = "The camera is off."): void => void (stopped.value = reason);
  const choose = (files: File[]): void => {
    stop();
    takeFiles(files);
  };
  return (
    <div class="camera">
      <TopBar title="Scan a puzzle">
        <FileButton class="plain" accept="image/*" onOpen={() => stop()} onFiles={choose}>
          Choose a photo
        </FileButton>
      </TopBar>
      {stopped.value ? (
        <>
          <div class="stage">
            <Icon name="camera" />
          </div>
          <p role="status">{stopped}</p>
          <button
            class="primary"
            disabled={job.value !== null}
            onClick={() => (stopped.value = "")}
          >
            Scan again
          </button>
        </>
      ) : (
        <Viewfinder stop={stop} />
      )}
    </div>
  );
}
