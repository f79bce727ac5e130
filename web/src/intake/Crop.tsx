// Cuts a picture down to a frame, which is dragged over it.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { takePicture } from ".";
import { notifyFailure } from "../app/notices";
import { contextOf } from "../engine/pixels";
import type { Point, Source } from "../engine/types";

/** The preview's longer side, in pixels. */
const SHOWN_SIDE = 800;
/** As a share of the picture's side. Anything less was a tap. */
const LEAST_SPAN = 0.05;

export function Crop({ source }: { source: Source }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [from, to] = [useSignal<Point>([0.1, 0.1]), useSignal<Point>([0.9, 0.9])];
  const span = (axis: 0 | 1): Point => [
    Math.min(from.value[axis], to.value[axis]),
    Math.abs(from.value[axis] - to.value[axis]),
  ];
  const [[x, width], [y, height]] = [span(0), span(1)];

  useEffect(() => {
    const draw = (whole: ImageBitmap): void => {
      const [shown, scale] = [canvas.current, SHOWN_SIDE / Math.max(whole.width, whole.height)];
      if (!shown) return;
      [shown.width, shown.height] = [whole.width * scale, whole.height * scale];
      shown.getContext("2d")?.drawImage(whole, 0, 0, shown.width, shown.height);
    };
    createImageBitmap(source).then(draw, notifyFailure);
  }, [source]);

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const box = canvas.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const within = (share: number): number => Math.min(1, Math.max(0, share));
    return [within((clientX - box.x) / box.width), within((clientY - box.y) / box.height)];
  };
  const cut = async (): Promise<ImageBitmap> => {
    const whole = await createImageBitmap(source);
    const [across, down] = [whole.width, whole.height];
    // Chromium would cut a part out of the bitmap as it is stored, before its EXIF orientation.
    const context = contextOf(Math.ceil(width * across), Math.ceil(height * down));
    context.drawImage(whole, -Math.round(x * across), -Math.round(y * down));
    return context.canvas.transferToImageBitmap();
  };
  const share = (value: number): string => `${100 * value}%`;
  return (
    <>
      <p>Drag from one corner of the grid to the opposite one.</p>
      <div
        class="crop"
        onPointerDown={(event) => (from.value = to.value = pointOf(event))}
        onPointerMove={(event) => event.buttons && (to.value = pointOf(event))}
      >
        <canvas ref={canvas} role="img" aria-label="Your picture" />
        <i style={{ left: share(x), top: share(y), width: share(width), height: share(height) }} />
      </div>
      <button
        class="primary"
        disabled={Math.min(width, height) < LEAST_SPAN}
        onClick={() => takePicture(cut())}
      >
        Read this part
      </button>
    </>
  );
}
